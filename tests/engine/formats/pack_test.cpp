// Packs as plain text and as JSON.
#include "content/catalog.hpp"
#include "engine/formats/code_list.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/formats/level_file.hpp"
#include "game/disk/files.hpp"
#include "game/disk/level_files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace perennial {
namespace {

const std::string first_code = "HOP-1500-0000-0180";
const std::string second_code = "DASH-1500-0000-03DT";
const std::string both_codes = first_code + '\n' + second_code + '\n';

Pack pack_in(const std::string& text) {
    return read_level_text(text, catalog());
}

Pack both_under(const std::string& title) {
    return Pack::of({read_code(first_code, catalog()), read_code(second_code, catalog())}, title);
}

}  // namespace

TEST_CASE("a text pack's title may look a little like a code or like JSON") {
    for (const std::string title :
         {"Summer 2026", "Crates 1", "Summer2026", "Dash 2026-12-29", "Hop 1-10", "Crates-2",
          "Atomic 100 challenge", "Spin 2 win", "Summer 2026 Cup 12", "2026-12-29 to 2027",
          "Best {of} 2026", "{Draft: 2}", "{}", "Smile :-{", "[Club] {A}"}) {
        CAPTURE(title);
        CHECK(pack_in(std::string(title).append("\n").append(both_codes)) == both_under(title));
    }
    CHECK(pack_in(first_code + "\n\nDash 2\n" + second_code + " {hard}") == both_under(""));
}

TEST_CASE("a mistyped code is refused with its line and never taken for a title") {
    for (const std::string mistyped :
         {"HOP-1500-0000-0181", "hop 1500 0000 0181", "HOP150000000181", "HOP-1500-0000-018",
          "HOP-1500", "HOP-15A0-0000-0180", "HPO-1500-0000-0180", "1500-0000-0180",
          "DASH-1500-0000-03DT HOP-1500-0000-0181"}) {
        CAPTURE(mistyped);
        CHECK_THROWS_WITH(pack_in(std::string(mistyped).append("\n").append(both_codes)),
                          mentions("line 1: "));
        CHECK_THROWS_WITH(pack_in(both_codes + mistyped), mentions("line 3: "));
    }
}

TEST_CASE("broken JSON is not read as a list of the codes in it") {
    for (const std::string& broken :
         {"{\n\"code\": \"" + first_code + "\",\n", "{'code': '" + first_code + "'} ok",
          "{\n code: " + first_code, "{“code”: “" + first_code + "”"}) {
        CHECK_THROWS_WITH(pack_in(broken), mentions("JSON"));
    }
}

TEST_CASE("two codes on one line give both") {
    for (const std::string gap : {" ", ", ", "\t", " and ", ";", " | "}) {
        const std::string line = std::string(first_code).append(gap).append(second_code);
        CHECK(pack_in(line) == both_under(""));
    }
    CHECK(pack_in(first_code + " (perennial://" + first_code + ")\n" + second_code) ==
          both_under(""));
}

TEST_CASE("a pack's levels have titles in a field that is written only if they do") {
    Pack pack = both_under("Two");
    CHECK(to_json_text(CodeList(pack)).find("titles") == std::string::npos);
    pack.levels.back().title = "Last";
    const std::string levels = R"({"format": 1, "title": "Two", "levels": [")" + first_code +
                               R"(", ")" + second_code + "\"], ";
    CHECK(pack_in(levels + R"("titles": ["", "Last"]})") == pack);
    CHECK(pack_in(to_json_text(CodeList(pack))) == pack);
    CHECK_THROWS_WITH(pack_in(levels + R"("titles": ["Last"]})"), mentions("1 title for 2 levels"));
}

TEST_CASE("a bad file is named by its path or by its name alone") {
    const Scratch scratch;
    const std::string path = scratch.write("empty.txt", "");
    try {
        read_level_file(path, catalog());
        FAIL("the file was read");
    } catch (const BadInput& error) {
        CHECK(error.what() == path + ": the file is empty");
        CHECK(without_folder(error) == "empty.txt: the file is empty");
    }
}

}  // namespace perennial
