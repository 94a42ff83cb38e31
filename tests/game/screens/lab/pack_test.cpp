// Making packs, reading them and playing them.
#include "engine/formats/code_list.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/sdl/system.hpp"
#include "game/disk/files.hpp"
#include "game/disk/level_files.hpp"
#include "game/screens/common/sharing.hpp"
#include "tests/game/app/virtual_device.hpp"
#include "tests/game/screens/lab/lab_player.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/places.hpp"

namespace perennial {
namespace {

Pack draft_of(Player& player) {
    return pack_of(player.app->profile().draft().levels());
}

}  // namespace

TEST_CASE("a pack is picked and ordered and titled and saved as one file") {
    const Scratch scratch;
    const Pack expected =
        Pack::of({code_of("hop", 1, 1), code_of("atom", 2, 3), code_of("sum", 1, 2)}, "../Öl =1");
    {
        LabPlayer player(expected.codes()[0], scratch.folder());
        player.choose("Add to pack");
        player.choose("Add to pack");
        CHECK(player.notice() == "Already in the Lab's pack");
        player.turn_to("Pack");
        set_clipboard_text(to_text(expected.codes()[2]) + "\n" + to_text(expected.codes()[1]) +
                           "\n" + to_text(code_of("dash", 1, 1)));
        player.press(Control::paste);
        player.choose("Remove");
        player.choose("Earlier");
        player.choose("Title");
        player.type(expected.title);
        player.choose("Done");
        player.app->draw();
    }
    LabPlayer player(expected.codes()[0], scratch.folder());
    CHECK(draft_of(player) == expected);
    player.turn_to("Pack");
    player.choose("Copy");
    CHECK(read_code_list(clipboard_text(), real_modes().catalog) == expected);

    for (const char* const button : {"Save", "Done", "New"}) player.choose(button);
    CHECK(draft_of(player).codes().empty());
    const auto files = player.files.list("packs");
    REQUIRE(files.size() == 1);
    CHECK(Pack(read_level_file(files.front(), real_modes().catalog)) == expected);
    player.choose("Open");
    player.press(Control::confirm);
    CHECK(draft_of(player) == expected);
}

TEST_CASE("an empty pack keeps its title and every removal is undone after a restart") {
    const Scratch scratch;
    const Pack whole =
        Pack::of({code_of("hop", 1, 1), code_of("sum", 1, 2), code_of("dash", 1, 3)}, "Drafts");
    const auto in_new_game = [&](const std::function<void(LabPlayer&)>& act) {
        LabPlayer player(code_of("hop", 1, 1), scratch.folder());
        player.turn_to("Pack");
        act(player);
        player.app->draw();
        return draft_of(player);
    };
    in_new_game([](LabPlayer& player) {
        player.choose("Title");
        player.type("Drafts");
        player.choose("Done");
    });
    CHECK(in_new_game([](LabPlayer& /*player*/) {}) == Pack{"Drafts"});
    CHECK(in_new_game([&](LabPlayer& player) {
              player.app->sharing().add_to_pack(CodeList(whole));
              player.turn_to("Pack");
              for (const char* const button : {"Later", "Earlier", "Remove", "Remove", "New"})
                  player.choose(button);
          }) == Pack{});
    CHECK(in_new_game([](LabPlayer& player) { player.choose("Undo"); }) ==
          Pack::of({code_of("dash", 1, 3)}, "Drafts"));
    CHECK(in_new_game([](LabPlayer& player) {
              player.press(Control::undo);
              player.choose("Undo");
              CHECK_FALSE(player.sees("Undo"));
          }) == whole);
}

TEST_CASE("a saved pack is named after its title and stays in the packs folder") {
    const auto [title, file] =
        GENERATE(table<std::string, std::string>({{"Summer 2026", "Summer 2026.json"},
                                                  {"../../Öl: a/b?", "Öl a b.json"},
                                                  {"con", "con_.json"},
                                                  {"...", "_.json"},
                                                  {"", "Untitled pack.json"}}));
    const Scratch scratch;
    LabPlayer player(code_of("hop", 1, 1), scratch.folder());
    player.app->profile().draft().add(CodeList(Pack::of({code_of("hop", 1, 1)}, title)));
    player.turn_to("Pack");
    player.choose("Save");
    CHECK(player.sees("Open folder"));
    CHECK(
        read_level_file(scratch.folder() / "packs" / path_from(file), real_modes().catalog).title ==
        title);
}

TEST_CASE("a dropped pack is played in order and taken up again at its first level not won") {
    const Scratch scratch;
    const Pack pack =
        Pack::of({code_of("hop", 1, 1), code_of("dash", 1, 2), code_of("sum", 1, 3)}, "Three");
    const std::string file = scratch.write("three.json", to_json_text(CodeList(pack)));
    Player player;
    VirtualDevice input(player, Device::keyboard);
    const auto win_and_go_on = [&](int level) {
        CHECK(player.code() == pack.codes()[level]);
        input.win();
        player.wait(5);
        input.choose("Next level");
    };
    player.drop_file(file);
    win_and_go_on(0);
    input.press(Control::skip);
    win_and_go_on(2);
    REQUIRE_FALSE(player.is_playing());
    player.app->draw();
    input.press(Control::confirm);
    CHECK(player.code() == pack.codes()[1]);

    player.app->navigator().go(ScreenId::home);
    player.drop_file(file);
    CHECK(player.code() == pack.codes()[1]);
}

TEST_CASE("a list of codes is a pack however it was saved") {
    const Scratch scratch;
    const std::string hop = to_text(code_of("hop", 1, 1));
    const std::string sum = to_text(code_of("sum", 1, 2));
    const auto read = [&](const std::string& text) -> Pack {
        return read_level_file(scratch.write("list.txt", text), real_modes().catalog);
    };
    const Pack expected = Pack::of({code_of("hop", 1, 1), code_of("sum", 1, 2)}, "Week 3");
    CHECK(read("Week 3\n" + hop + "\n" + sum + "\n") == expected);
    CHECK(read("\xEF\xBB\xBF# Week 3\r\n\r\n1. " + hop + " (easy)\r\n2. `" + sum + "`") ==
          expected);
    CHECK(read(hop + "\r" + sum).codes() == expected.codes());

    std::string mistyped = sum;
    mistyped.back() = mistyped.back() == '1' ? '2' : '1';
    CHECK_THROWS_WITH(read(hop + "\n\n" + mistyped), mentions("line 3: the code is mistyped"));
    CHECK_THROWS_WITH(read(R"({"format": 1, "levels": [")" + hop + R"(", ")" + mistyped + "\"]}"),
                      mentions("level 2: the code is mistyped"));
    CHECK_THROWS_WITH(read(R"({"format": 2, "levels": []})"), mentions("newer release"));
    CHECK_THROWS_WITH(read(R"({"format": 1, "levels": []})"), mentions("holds no level"));
}

}  // namespace perennial
