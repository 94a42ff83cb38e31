// The Lab's editor.
#include <algorithm>

#include "engine/formats/code_reader.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/sdl/system.hpp"
#include "game/disk/level_files.hpp"
#include "game/screens/lab/edit_page.hpp"
#include "tests/conformance/subjects.hpp"
#include "tests/game/app/virtual_device.hpp"
#include "tests/game/screens/lab/lab_player.hpp"
#include "tests/support/places.hpp"

namespace perennial {
namespace {

Code carried_code(std::string_view record) {
    const Scratch scratch;
    return read_level_file(scratch.write("level.json", record), real_modes().catalog)
        .codes()
        .front();
}

Vec2 place_of(const LabPlayer& player, Spot spot) {
    const std::vector<EditTarget>& targets = player.page<EditPage>().targets();
    const auto target = std::ranges::find(targets, spot, &EditTarget::spot);
    REQUIRE(target != targets.end());
    return target->box.centre();
}

void drag(LabPlayer& player, Spot from, Spot to) {
    using enum InputEvent::Type;
    const Vec2 end = place_of(player, to);
    player.send({{.type = pointer_down, .device = Device::mouse, .at = place_of(player, from)}});
    for (const auto type : {pointer_move, pointer_up})
        player.send({{.type = type, .device = Device::mouse, .at = end}});
}

}  // namespace

TEST_CASE("any edits give a level that its code carries whole or are refused") {
    int editable = 0;
    for (Code code : editions_in(real_modes().catalog)) {
        code.difficulty = GENERATE(2, 10);
        const ModeUi& mode_ui = real_modes().ui_of(*code.mode);
        std::shared_ptr<const EditableLevel> work = mode_ui.load(make_level(code))->editable();
        if (!work) continue;
        ++editable;
        CAPTURE(to_text(code));
        Rng rng(7);
        int allowed = 0;
        for (int count = 1; count <= 120; ++count) {
            const std::vector<EditTarget> targets = work->targets({478, 184, 734, 354});
            const Edit edit{rng.below(static_cast<int>(work->tools().size())),
                            rng.pick(targets).spot, rng.pick(targets).spot};
            try {
                work = work->edited(edit);
                ++allowed;
            } catch (const BadInput& refusal) {
                CHECK(std::string_view(refusal.what()).size() > 10);
            }
            if (count % 60 != 0) continue;
            Code carrier{code.mode, code.variant_index, code.version};
            carrier.carried = work->packed();
            CHECK(mode_ui.load(make_level(carrier))->editable()->packed() == work->packed());
        }
        CHECK(allowed > 20);
    }
    CHECK(editable == 26);
}

TEST_CASE("each editable mode is edited in the Lab and undone and its code opens elsewhere") {
    const auto [mode, tool] = GENERATE(std::pair("hop", "Cherry"), std::pair("sum", "Sign"),
                                       std::pair("dash", "Wall"), std::pair("orbit", "Stardust"));
    const Code start = code_of(mode, 2, 3);
    std::string copied;
    Fingerprint edited;
    {
        LabPlayer player(start);
        const Fingerprint generated = player.level().fingerprint();
        VirtualDevice input(player, Device::keyboard);
        for (int page = 0; page < 3; ++page) input.press(Control::options);
        input.press(Control::back);
        input.choose(tool);
        CHECK(player.focused() == "Board");
        for (int step = 0; step < 3 && !player.lab().code().carries_level(); ++step) {
            input.press(Control::left);
            input.press(Control::confirm);
        }
        edited = player.level().fingerprint();
        CHECK(edited != generated);
        player.app->draw();
        input.press(Control::undo);
        CHECK(player.lab().code() == start);
        input.press(Control::redo);
        input.press(Control::copy);
        copied = clipboard_text();
    }
    const Player other(real_modes(), {}, {.code = read_code(copied, real_modes().catalog)});
    CHECK(other.play().any_level().fingerprint() == edited);
}

TEST_CASE("a stroke builds a whole wall and the solver says what that did") {
    const Code open = carried_code(R"({"mode": "dash", "variant": "trail",
        "level": {"rows": ["#######", "#S....#", "#.....#", "#.....#", "#....G#", "#######"]}})");
    const Scratch scratch;
    {
        LabPlayer player(open, scratch.folder());
        player.turn_to("Edit");
        CHECK(player.level().metric("par") == 2);
        drag(player, {3, 1}, {3, 4});
        CHECK_THAT(player.level().describe(), mentions("#S.#..#\n#..#..#\n#..#..#\n#..#.G#"));
        CHECK(player.lab().check().verdict == Verdict::impossible);
        player.press(Control::undo);
        CHECK(player.lab().code() == open);

        player.choose("Move");
        drag(player, {5, 4}, {5, 1});
        CHECK(player.level().metric("par") == 1);
        CHECK(player.lab().check().verdict == Verdict::solved);
    }
    Player later(real_modes(), scratch.folder(), {.in_lab = true});
    later.choose("Play");
    CHECK(later.play().any_level().metric("par") == 1);
}

TEST_CASE("a level that the bot cannot win is unknown and not unsolvable") {
    LabPlayer player(carried_code(R"({"mode": "orbit", "level": {"hole": 1, "bodies": [
        {"at": [0,0], "radius": 100, "range": 400, "pull": 1400},
        {"at": [9000,0], "radius": 100, "range": 400, "pull": 1400}]}})"));
    player.turn_to("Edit");
    CHECK(player.lab().check().verdict == Verdict::out_of_budget);
}

}  // namespace perennial
