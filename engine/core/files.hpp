// Whole files in and out, with errors that name the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace perennial {

inline constexpr int max_file_megabytes = 16;

// All our text is UTF-8, which a path made straight from a string is not taken to be on Windows.
inline std::filesystem::path path_from(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

// Throws BadInput for a file that is missing, past the size limit or not UTF-8. The message does
// not repeat the path.
std::string read_text_file(const std::filesystem::path& path);

// A failure throws BadInput and leaves what was there before.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace perennial
