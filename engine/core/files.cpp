#include "engine/core/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/core.h>

#include "engine/core/errors.hpp"
#include "engine/core/text.hpp"

namespace perennial {
namespace {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_in_place(const std::filesystem::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), std::ssize(bytes));
    file.close();
    return file ? std::error_code() : last_error();
}

std::error_code write_then_rename(const std::filesystem::path& path, std::string_view bytes) {
    std::filesystem::path draft = path;
    draft += ".unfinished";
    std::error_code error = write_in_place(draft, bytes);
    if (!error) std::filesystem::rename(draft, path, error);
    std::error_code ignored;
    if (error) std::filesystem::remove(draft, ignored);
    return error;
}

}  // namespace

std::string read_text_file(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::string text;
    std::array<char, 65536> chunk{};
    while (file) {
        file.read(chunk.data(), chunk.size());
        text.append(chunk.data(), file.gcount());
        if (std::ssize(text) > std::int64_t{max_file_megabytes} * 1024 * 1024) {
            throw BadInput(fmt::format("larger than the limit of {} MB", max_file_megabytes));
        }
    }
    if (!file.eof()) throw BadInput("cannot be read: " + last_error().message());
    if (!is_utf8(text)) throw BadInput("not UTF-8 text; save it again as UTF-8");
    return text;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    // Renaming onto a link, a pipe or a device would replace it instead of writing to it.
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::symlink_status(path, error);
    const bool plain = !exists(status) || is_regular_file(status);
    error = plain ? write_then_rename(path, bytes) : write_in_place(path, bytes);
    if (error) {
        throw BadInput(
            fmt::format("cannot write {}: {}", printable(path.string()), error.message()));
    }
}

}  // namespace perennial
