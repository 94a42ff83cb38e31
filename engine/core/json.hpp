// Reading JSON that people wrote, with errors that say where the fault is. Only files that build
// JSON need <nlohmann/json.hpp>, which is slow to compile.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace perennial {

using Json = nlohmann::ordered_json;

inline constexpr int max_json_depth = 32;
inline constexpr int max_json_keys = 256;
inline constexpr int max_json_values_in_a_row = 100'000;

// A value and the path that leads to it. Every accessor throws BadInput that names the path.
class JsonField {
public:
    JsonField(std::shared_ptr<const Json> value, std::string path);

    [[nodiscard]] JsonField operator[](std::string_view key) const;
    // A member that is null counts as absent.
    [[nodiscard]] std::optional<JsonField> find(std::string_view key) const;
    // Refuses other members, so that a misspelt one is never silently ignored.
    void allow_only(const std::vector<std::string_view>& keys) const;

    [[nodiscard]] bool equals(const Json& value) const;
    [[nodiscard]] bool is_list() const;
    [[nodiscard]] std::vector<JsonField> items(int most) const;
    [[nodiscard]] std::vector<JsonField> exactly(int count) const;
    // The items of a member; an absent list is empty.
    [[nodiscard]] std::vector<JsonField> list(std::string_view key, int most) const;

    [[nodiscard]] std::int64_t wide_integer(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] int integer(int least, int most) const;
    [[nodiscard]] double number(double least, double most) const;
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] std::string text() const;
    // The index of this text among the names, in any letter case.
    [[nodiscard]] int choice(std::span<const std::string_view> names) const;

    [[noreturn]] void refuse(std::string_view complaint) const;

private:
    std::shared_ptr<const Json> value_;
    std::string path_;
};

// Every value in the text: one, or several in a row as in JSON Lines. Comments and Markdown
// fences are passed over.
std::vector<JsonField> parse_json_values(std::string_view given);

// The one value in the text.
JsonField parse_json(std::string_view text);

}  // namespace perennial
