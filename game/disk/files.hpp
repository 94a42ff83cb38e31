// Whole files in and out, with errors that name the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "engine/core/decode.hpp"
#include "engine/core/errors.hpp"

namespace perennial {

// All our text is UTF-8, which a path made straight from a string is not taken to be on Windows.
inline std::filesystem::path path_from(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

// Bad input whose message, "PATH: cause", names a file by the path that was given.
class FileError : public BadInput {
public:
    // `lead` goes before the path.
    FileError(const std::filesystem::path& path, std::string_view cause,
              std::string_view lead = {});

    [[nodiscard]] const char* without_folder() const { return without_folder_.what(); }

private:
    BadInput without_folder_;  // Unlike a string, it is copied without throwing.
};

// The error's message as the window may show it: a file is named without its folder.
std::string without_folder(const std::exception& error);

// Throws BadInput that names the limit, if a file of this size is past it.
void check_size(std::uintmax_t bytes, int most_megabytes);

// The file's bytes, through `decode_text`. Throws BadInput for a file that is missing, past the
// size limit or not text. The message does not repeat the path.
std::string read_text_file(const std::filesystem::path& path);

// For a file that the game itself has written.
std::string read_bytes(const std::filesystem::path& path);

// Replaces the file whole, and keeps its permissions. A read-only file is refused. A failure throws
// FileError and leaves what was there before.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace perennial
