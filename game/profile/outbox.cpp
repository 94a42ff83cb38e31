#include "game/profile/outbox.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include <fmt/core.h>

#include "engine/core/files.hpp"
#include "engine/play/code_symbols.hpp"

namespace perennial {
namespace {

constexpr std::size_t longest_stem = 40;

}  // namespace

std::string Outbox::free_place(std::string_view kind, const Code& code,
                               std::string_view extension) const {
    const std::string stem = fmt::format("{}/{}", kind, to_text(code).substr(0, longest_stem));
    std::string place = fmt::format("{}.{}", stem, extension);
    std::error_code ignored;
    for (int number = 2; exists(folder_ / place, ignored); ++number)
        place = fmt::format("{}_{}.{}", stem, number, extension);
    return place;
}

void Outbox::write(const std::string& place, std::string_view bytes) const {
    if (folder_.empty())
        throw BadInput("there is no data folder to save in; set PERENNIAL_DATA_DIR");
    const std::filesystem::path file = folder_ / place;
    std::error_code ignored;  // Writing names the cause.
    create_directories(file.parent_path(), ignored);
    try {
        write_file(file, bytes);
    } catch (const BadInput& error) {
        const std::string_view message = error.what();
        throw BadInput(fmt::format("cannot save {}{}", place, message.substr(message.rfind(':'))));
    }
}

std::string Outbox::path_text(std::string_view place) const {
    std::error_code ignored;
    return absolute(folder_ / place, ignored).make_preferred().string();
}

std::vector<std::filesystem::path> Outbox::files(std::string_view kind) const {
    if (folder_.empty()) return {};
    std::multimap<std::filesystem::file_time_type, std::filesystem::path> by_age;
    std::error_code ignored;
    for (const auto& item : std::filesystem::directory_iterator(folder_ / kind, ignored)) {
        if (item.is_regular_file(ignored))
            by_age.emplace(item.last_write_time(ignored), item.path());
    }
    const auto paths = by_age | std::views::values | std::views::reverse;
    return {paths.begin(), paths.end()};
}

}  // namespace perennial
