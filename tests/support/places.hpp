// Where tests find the project, and where they may write.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace perennial {

std::filesystem::path source_folder();
std::filesystem::path program_path();

// A new, empty folder that goes when this does.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] std::string path(std::string_view name) const {
        return (folder_ / name).string();
    }
    // Returns the file's path.
    [[nodiscard]] std::string write(std::string_view name, std::string_view contents) const;

private:
    std::filesystem::path folder_;
};

// Whatever the file holds, text or not.
std::string bytes_in(const std::filesystem::path& file);

}  // namespace perennial
