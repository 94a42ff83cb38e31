#include "game/disk/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/core.h>

#include "engine/core/decode.hpp"
#include "engine/core/text.hpp"

namespace perennial {
namespace {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_and_close(std::ofstream& file, std::string_view bytes) {
    file.write(bytes.data(), std::ssize(bytes));
    file.close();
    return file ? std::error_code() : last_error();
}

// Only one process can create a folder of a given name, so no two ever share a draft.
std::filesystem::path new_draft_folder(const std::filesystem::path& beside,
                                       std::error_code& error) {
    for (int number = 0;; ++number) {
        std::filesystem::path folder = beside.parent_path() / fmt::format(".{}.unfinished", number);
        if (create_directory(folder, error) || (error && error != std::errc::file_exists))
            return folder;
    }
}

// The draft's permissions are set while it is empty, so that private bytes are never open to
// others.
std::error_code write_then_rename(const std::filesystem::path& path, std::string_view bytes,
                                  std::filesystem::file_status old) {
    std::error_code error;
    const std::filesystem::path folder = new_draft_folder(path, error);
    if (error) return error;
    const std::filesystem::path draft = folder / "draft";
    std::ofstream file(draft, std::ios::binary);
    // Some file systems have no permissions to set.
    std::error_code ignored;
    if (file && exists(old)) std::filesystem::permissions(draft, old.permissions(), ignored);
    error = write_and_close(file, bytes);
    if (!error) std::filesystem::rename(draft, path, error);
    std::filesystem::remove_all(folder, ignored);
    return error;
}

// The bits are tested too, since the system lets an administrator write any file.
bool is_read_only(const std::filesystem::path& path, std::filesystem::file_status status) {
    using std::filesystem::perms;
    constexpr perms any_write = perms::owner_write | perms::group_write | perms::others_write;
    if ((status.permissions() & any_write) == perms::none) return true;
    return !std::ofstream(path, std::ios::app) && errno == EACCES;
}

// Such as /dev/stdout, which is a link to whatever file the output goes to.
bool names_open_stream(const std::filesystem::path& path) {
    const std::string name = path.generic_string();
    return name.starts_with("/dev/std") || name.starts_with("/dev/fd/") ||
           name.starts_with("/proc/");
}

}  // namespace

FileError::FileError(const std::filesystem::path& path, std::string_view cause,
                     std::string_view lead)
    : BadInput(fmt::format("{}{}: {}", lead, printable(path.string()), cause)),
      without_folder_(fmt::format(
          "{}{}: {}", lead,
          printable((path.has_filename() ? path : path.parent_path()).filename().string()),
          cause)) {}

std::string without_folder(const std::exception& error) {
    const auto* const about_file = dynamic_cast<const FileError*>(&error);
    return about_file != nullptr ? about_file->without_folder() : error.what();
}

void check_size(std::uintmax_t bytes, int most_megabytes) {
    if (bytes <= static_cast<std::uintmax_t>(most_megabytes) * 1024 * 1024) return;
    throw BadInput(fmt::format("larger than the limit of {} MB", with_commas(most_megabytes)));
}

std::string read_text_file(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::string text;
    std::array<char, 65536> chunk{};
    while (file) {
        file.read(chunk.data(), chunk.size());
        text.append(chunk.data(), file.gcount());
        check_size(text.size(), max_file_megabytes);
    }
    if (!file.eof()) throw BadInput("cannot be read: " + last_error().message());
    return decode_text(text);
}

std::string read_bytes(const std::filesystem::path& path) {
    std::string bytes(static_cast<std::size_t>(file_size(path)), '\0');
    std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    constexpr std::string_view lead = "cannot write ";
    std::error_code error;
    const std::filesystem::file_status old = std::filesystem::status(path, error);
    if (is_regular_file(old) && is_read_only(path, old))
        throw FileError(path, "the file is read-only", lead);
    if (is_regular_file(old) && !names_open_stream(path)) {
        const std::filesystem::path target =
            is_symlink(path, error) ? canonical(path, error) : path;
        if (!error) error = write_then_rename(target, bytes, old);
    } else if (!exists(std::filesystem::symlink_status(path, error))) {
        error = write_then_rename(path, bytes, old);
    } else {
        // Renaming would replace a pipe, a device or a link to nothing, instead of writing to it.
        std::ofstream file(path, std::ios::binary);
        error = write_and_close(file, bytes);
    }
    if (error) throw FileError(path, error.message(), lead);
}

}  // namespace perennial
