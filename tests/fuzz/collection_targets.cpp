#include "tests/fuzz/collection_targets.hpp"

#include <algorithm>

#include "content/catalog.hpp"
#include "content/crates/collection_reader.hpp"
#include "content/crates/xsb.hpp"
#include "engine/core/decode.hpp"
#include "engine/rules/any_level.hpp"
#include "tests/fuzz/targets.hpp"

namespace perennial::fuzz {

namespace {

// Whether it gives a level.
bool check_collection(const crates::YardCollection& collection) {
    bool has_level = false;
    for (const auto& [title, yard, fault] : collection.entries) {
        insist(yard.has_value() == fault.empty(), "an entry is not either a level or a fault");
        if (!yard) continue;
        has_level = true;
        const std::vector<std::string> rows = rows_of(*yard);
        insist(rows_of(crates::yard_from(rows)) == rows, "a yard's rows do not read back");
        // In a file, a row with no wall may part two levels.
        if (std::ranges::any_of(
                rows, [](const std::string& row) { return row.find('#') == std::string::npos; }))
            continue;
        std::string text;
        for (const std::string& row : rows) text += row + '\n';
        const auto again = crates::read_collection(text).entries;
        const auto read_back = again.size() == 1 ? again.front().yard : std::nullopt;
        insist(read_back && rows_of(*read_back) == rows, "a yard does not read back");
    }
    return has_level;
}

}  // namespace

std::vector<std::string> xsb_samples() {
    const std::string level =
        make_level(Code::latest(mode_named(catalog(), "crates"), 0, 4, 1))->describe();
    const std::string with_everything =
        "Collection: Set\n\nOne\n\n7#|#2(1(-b)).|#P3-B#|7#\n-\n2(*-)\nComment:\n#$#\nComment-End:"
        "\n\nSolution\n2(rR)\n";
    return {level, "Title: Two\r\n\r\n; 1\r\n" + level + "\n; 2\n" + level + "Author: us\n",
            ":: counted\n6#|#@$-.#|6#\n", "\t#####\n\t#+*$#\n\t#_ _#\n\t#####\n", with_everything};
}

std::vector<std::string> slc_samples() {
    const std::string level = "<Level Id=\"A &amp; B\"><L>#####</L><L>#@$.#</L><L>5#</L></Level>";
    return {"<SokobanLevels>" + level + "</SokobanLevels>",
            "<?xml version=\"1.0\"?>\n<SokobanLevels><Title><![CDATA[Set]]></Title>\n<!-- two -->"
            "<LevelCollection>\n" +
                level + '\n' + level + "</LevelCollection></SokobanLevels>"};
}

bool read_any_xsb(std::string_view input) {
    return check_collection(crates::read_sok(decode_text(input)));
}

bool read_any_slc(std::string_view input) {
    return check_collection(crates::read_slc(decode_text(input)));
}

}  // namespace perennial::fuzz
