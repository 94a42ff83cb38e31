#include "game/disk/files.hpp"

#include <atomic>
#include <thread>

#include "tests/support/catch.hpp"
#include "tests/support/file_size_limit.hpp"
#include "tests/support/places.hpp"

namespace perennial {
namespace {

std::int64_t files_in(const Scratch& scratch) {
    return std::distance(std::filesystem::directory_iterator(scratch.folder()), {});
}

}  // namespace

TEST_CASE("a file that cannot be read says why") {
    const Scratch scratch;
    CHECK_THROWS_WITH(read_text_file(scratch.path("absent")), mentions("No such file"));
    CHECK_THROWS_WITH(read_text_file(scratch.folder()), mentions("directory"));
    CHECK_THROWS_WITH(read_text_file(scratch.write("wide", std::string("\xFF\xFE{\0", 4))),
                      mentions("UTF-8"));
    const std::string huge = scratch.write("huge", "");
    std::filesystem::resize_file(huge, 1U << 30U);
    CHECK_THROWS_WITH(read_text_file(huge), mentions("limit of 16 MB"));
}

TEST_CASE("a file is read without its byte-order mark and with stray bytes replaced") {
    const Scratch scratch;
    CHECK(read_text_file(scratch.write("marked", "\xEF\xBB\xBFRen\xE9!")) == "Ren\uFFFD!");
}

TEST_CASE("a write that fails leaves the old file and no other") {
    const Scratch scratch;
    const std::string file = scratch.write("kept", "old");
    std::string message;
    try {
        const FileSizeLimit limit(100);
        write_file(file, std::string(101, 'n'));
    } catch (const BadInput& error) {
        message = without_folder(error);
    }

    CHECK(message == "cannot write kept: File too large");
    CHECK(bytes_in(file) == "old");
    CHECK(files_in(scratch) == 1);
}

TEST_CASE("a write keeps the file's permissions and refuses one that is read-only") {
    using std::filesystem::perms;
    const Scratch scratch;
    const std::string file = scratch.write("kept", "old");
    const perms unusual = perms::owner_all | perms::group_write;
    std::filesystem::permissions(file, unusual);
    write_file(file, "new");
    CHECK(std::filesystem::status(file).permissions() == unusual);

    std::filesystem::permissions(file, perms::owner_read);
    std::filesystem::create_symlink(file, scratch.path("link"));
    CHECK_THROWS_WITH(write_file(file, "newer"), mentions(file + ": the file is read-only"));
    CHECK_THROWS_WITH(write_file(scratch.path("link"), "newer"), mentions("read-only"));
    CHECK(bytes_in(file) == "new");
}

TEST_CASE("two writers of one file both succeed and it is always whole") {
    constexpr std::size_t size = 200'000;
    const Scratch scratch;
    const std::string file = scratch.write("shared", std::string(size, 'a'));
    std::filesystem::create_symlink("shared", scratch.path("link"));
    std::atomic<int> faults = 0;
    const auto write_often = [&](const std::string& path, char letter) {
        for (int round = 0; round < 100; ++round) {
            try {
                write_file(path, std::string(size, letter));
                const std::string seen = bytes_in(file);
                if (seen.empty() || seen != std::string(size, seen.front())) ++faults;
            } catch (const BadInput&) {
                ++faults;
            }
        }
    };
    {
        const std::jthread first(write_often, file, 'a');
        const std::jthread second(write_often, file, 'b');
        const std::jthread through_link(write_often, scratch.path("link"), 'c');
    }
    CHECK(faults == 0);
    CHECK(std::filesystem::is_symlink(scratch.path("link")));
    CHECK(files_in(scratch) == 2);
}

}  // namespace perennial
