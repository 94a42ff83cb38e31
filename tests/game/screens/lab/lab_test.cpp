// Tuning, watching and browsing.
#include <algorithm>

#include "engine/rules/code_symbols.hpp"
#include "engine/sdl/system.hpp"
#include "game/screens/lab/stages_page.hpp"
#include "tests/conformance/subjects.hpp"
#include "tests/game/app/virtual_device.hpp"
#include "tests/game/screens/lab/lab_player.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/places.hpp"

namespace perennial {
namespace {

int times_in(std::string_view text, std::string_view part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
        ++count;
    return count;
}

}  // namespace

TEST_CASE("every variant is tuned and watched and played in the Lab and its code opens anywhere") {
    for (Code start : editions_in(real_modes().catalog)) {
        CAPTURE(start.mode->id, start.variant().name);
        start.seed = 1;
        Fingerprint seen;
        std::string copied;
        {
            LabPlayer player(start);
            const Parameter& first = start.descriptor().parameters.front();
            const bool can_rise = first.presets[0] < first.most;
            player.press(Control::down);
            player.press(can_rise ? Control::right : Control::left);
            REQUIRE(player.lab().code().generator_input()[first.name] ==
                    first.presets[0] + (can_rise ? 1 : -1));
            seen = player.level().fingerprint();
            player.app->draw();

            player.turn_to("Stages");
            player.turn_to("Watch");
            const auto& stages = player.page<StagesPage>();
            REQUIRE(stages.on_show() != nullptr);
            player.app->draw();
            player.wait(25);
            CHECK(stages.on_show() == &stages.stage_lists().front().stages.back());
            player.app->draw();

            player.choose("Play");
            CHECK(player.play().any_level().fingerprint() == seen);
            player.press(Control::menu);
            player.choose("Back");
            player.press(Control::copy);
            copied = clipboard_text();
        }
        Player other;
        other.send({{.type = InputEvent::Type::dropped_text, .text = copied}});
        CHECK(other.play().any_level().fingerprint() == seen);
        CHECK_FALSE(other.play().tally().had_help());
    }
}

TEST_CASE("a slider is dragged to its ends and one undo takes the whole drag back") {
    using enum InputEvent::Type;
    LabPlayer player(code_of("dash", 3, 1));
    constexpr float width_row = 240 + 2.5F * 42;
    player.send({{.type = pointer_down, .at = {270, width_row}}});
    player.send({{.type = pointer_move, .at = {0, width_row}}});
    CHECK(player.lab().code().generator_input()["width"] == 5);
    player.send({{.type = pointer_move, .at = {900, width_row}}});
    player.send({{.type = pointer_up, .at = {900, width_row}}});
    CHECK(player.lab().code().generator_input()["width"] == 31);
    CHECK(to_text(player.lab().code()) ==
          run_program({"new", "dash", "--difficulty", "3", "--seed", "1", "--set", "width=31"})
              .first_line());

    player.choose("Reroll");
    CHECK(player.lab().code().seed != 1);
    player.choose("Back");
    CHECK(player.lab().code().seed == 1);
    player.press(Control::undo);
    CHECK(player.lab().code() == code_of("dash", 3, 1));
}

TEST_CASE("a seed is typed as a number or a phrase") {
    LabPlayer player(code_of("hop", 1, 1));
    const auto seed_for = [&](std::string_view text) {
        player.choose("Seed");
        player.type(text);
        player.choose("Done");
        return player.lab().code().seed;
    };
    CHECK(seed_for(" 4,294,967,295") == 4'294'967'295);
    CHECK(seed_for("Wren") == seed_of_phrase("wren"));
    CHECK(seed_for("4294967296") == seed_of_phrase("wren"));
    CHECK(player.notice() == "A seed runs from 0 to 4,294,967,295");
}

TEST_CASE("parameters that give no level name one to loosen and the rejections can be watched") {
    Code code = code_of("dash", 1, 1);
    code.tune("par", 30);
    code.tune("width", 5);
    code.tune("height", 5);
    LabPlayer player(code);
    player.send();
    CHECK_FALSE(player.lab().check().loaded);
    CHECK_THAT(player.lab().check().failure, mentions("par"));
    player.app->draw();
    player.turn_to("Stages");
    CHECK(player.page<StagesPage>().stage_lists().size() > 1);
}

TEST_CASE(
    "the dropped candidates are counted as the command prints them and left out of the main "
    "stages") {
    Code code = code_of("hop", 6, 2);
    code.version = 1;  // Its last candidate is kept.
    const std::string steps = run_program({"show", to_text(code), "--steps"}).out;
    const std::vector<StageList> stage_lists = record_stages(code, {});
    REQUIRE(stage_lists.size() > 2);
    int dropped = 0;
    for (const StageList& stage_list : stage_lists | std::views::drop(1)) {
        CHECK(stage_list.count == times_in(steps, ": " + stage_list.rejection + "\n"));
        dropped += stage_list.count;
    }
    CHECK(dropped == times_in(steps, "Drop the candidate"));

    // Every candidate that begins in the main list is also kept.
    std::string main_stages;
    for (const Stage<AnySnapshot>& seen : stage_lists.front().stages)
        main_stages += seen.caption + '\n';
    CHECK(times_in(main_stages, "Lay the terrain") == times_in(main_stages, "Keep it"));
    CHECK(times_in(main_stages, "Keep it") == times_in(steps, "Keep it"));
}

TEST_CASE("a last candidate that was dropped is left out of the main stages too") {
    const auto drops_last = [](const Code& code) {
        const std::string steps = run_program({"show", to_text(code), "--steps"}).out;
        return steps.find("Keep it", steps.rfind("Drop the candidate")) == std::string::npos &&
               steps.find("Drop the candidate") != std::string::npos;
    };
    Code code = code_of("hop", 8, 6);
    while (!drops_last(code)) REQUIRE(++code.seed < 100);
    const StageList main_stages = record_stages(code, {}).front();
    CHECK(main_stages.count == std::ssize(main_stages.stages));
    CHECK_THAT(main_stages.stages.back().caption, mentions("Keep the candidate"));
    CHECK_THAT(main_stages.stages.rbegin()[1].caption, mentions("Keep it"));
}

TEST_CASE("a level whose stages were watched is assisted for good and no other is") {
    const Scratch scratch;
    const Code code = code_of(GENERATE("hop", "orbit"), 1, 1);
    {
        LabPlayer player(code, scratch.folder());
        player.turn_to("Stages");
        player.choose("Play");
        CHECK_FALSE(player.play().tally().had_help());
        player.press(Control::menu);
        player.choose("Back");
        player.turn_to("Watch");
    }
    Player player(real_modes(), scratch.folder(), {.code = code});
    CHECK(player.play().tally().assists == 1);
    player.press(Control::restart);
    CHECK(player.play().replay().tally.assists == 1);
    player.press(Control::skip);
    CHECK_FALSE(player.play().tally().had_help());
}

TEST_CASE("the seed browser's filter gives the seeds that scan finds") {
    LabPlayer player(code_of("dash", 2, 100));
    player.turn_to("Browse");
    player.wait(4);
    const SeedBrowser& browser = player.lab().browser();
    CHECK(browser.seeds_tried() == 120);
    CHECK(browser.on_page().back()->level().code().seed == 111);

    VirtualDevice input(player, Device::keyboard);
    input.choose("At least");
    input.press(Control::right);
    CHECK(browser.filter().least == 6);
    const std::string found = run_program({"scan", "dash", "--difficulty", "2", "--seeds",
                                           "100..219", "--where", "par>=6"})
                                  .out;
    CHECK(std::ssize(browser.matches()) == times_in(found, "DASH-"));
    player.choose("Later seeds");
    player.choose("Level 1");
    CHECK(player.lab().code() == browser.matches()[12]->level().code());
    CHECK(times_in(found, to_text(player.lab().code())) == 1);
    player.app->draw();
}

TEST_CASE("a histogram gives each whole figure its bar while they are few") {
    const auto counts = [](const std::vector<double>& figures, int most) {
        std::vector<int> all;
        for (const Bin& bin : bins_of(figures, most)) all.push_back(bin.count);
        return all;
    };
    CHECK(counts({3, 3, 4, 6}, 14) == std::vector{2, 1, 0, 1});
    CHECK(counts({1, 2, 3, 4, 5, 6, 7}, 3) == std::vector{3, 3, 1});
    CHECK(counts({0.5, 0.6, 1.5}, 2) == std::vector{2, 1});
    CHECK(counts({2.5, 2.5}, 4) == std::vector{2});
}

TEST_CASE("keys alone or a controller alone browse the Lab and play and leave") {
    const Device device = GENERATE(Device::keyboard, Device::controller);
    Player player;
    VirtualDevice input(player, device);
    for (const char* const button : {"Lab", "Generator", "Dash trail", "Browse"})
        input.choose(button);
    player.wait(1);
    const Code first = player.app->lab().code();
    input.choose("Level 6");
    input.press(Control::confirm);
    CHECK(player.code() == code_of("dash", first.difficulty, first.seed + 5, 1));
    input.press(Control::menu);
    input.choose("Back");
    CHECK(player.focused() == "Level 6");
    input.press(Control::back);
    CHECK(player.sees("Medley"));
}

}  // namespace perennial
