// The files that the game makes for its player, each kind in a folder of its own beside the
// profile.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/play/code.hpp"

namespace perennial {

// Places are relative to the data folder, so they can be shown on a stream. Failures throw
// BadInput.
class Outbox {
public:
    explicit Outbox(std::filesystem::path folder) : folder_(std::move(folder)) {}

    // "cards/CODE.png", or with a number if that is taken. It is named by the code alone, so that
    // nothing that a person wrote ever becomes a path.
    [[nodiscard]] std::string free_place(std::string_view kind, const Code& code,
                                         std::string_view extension) const;
    void write(const std::string& place, std::string_view bytes) const;

    // In full, for another program.
    [[nodiscard]] std::string path_text(std::string_view place) const;

    // The newest first.
    [[nodiscard]] std::vector<std::filesystem::path> files(std::string_view kind) const;
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

private:
    std::filesystem::path folder_;
};

}  // namespace perennial
