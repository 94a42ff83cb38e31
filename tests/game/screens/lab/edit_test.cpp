// The editor, and each mode's tools.
#include <algorithm>

#include "content/dash/rules.hpp"
#include "content/hop/rules.hpp"
#include "content/orbit/rules.hpp"
#include "content/sum/puzzle_rules.hpp"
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

template <Editable R>
struct Edited {
    typename R::Level level;

    explicit Edited(std::string_view json) : level(R::read_level(parse_json(json))) {}

    void use(std::string_view tool, Spot at, Spot to = {}) {
        level = edited_with<R>(level, tool, at, to);
    }

    [[nodiscard]] bool is(std::string_view json) const {
        Packer made;
        Packer expected;
        R::pack(level, made);
        R::pack(R::read_level(parse_json(json)), expected);
        return made.numbers() == expected.numbers();
    }
};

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

TEST_CASE("Hop's tools place and move and remove creatures and terrain") {
    Edited<hop::Rules> hop(
        R"({"cells": [[0,0],[1,0],[2,0]], "creatures": [{"at": [0,0], "kind": "blue"}]})");
    hop.use("Green", {1, 0});
    hop.use("Freeze", {1, 0});
    hop.use("Ice", {3, 0});
    hop.use("Cherry", {3, 0});
    hop.use("Move", {0, 0}, {2, 0});
    hop.use("Platform", {0, 0}, {1, 0});
    hop.use("Wells", {2, 0}, {4, 0});
    hop.use("Move", {4, 0}, {5, 0});
    hop.use("Remove", {4, 0});
    CHECK(hop.is(
        R"({"cells": [[0,0],[1,0],[2,0],[3,0],[5,0],[0,1]], "ice": [[3,0]], "cherries": [[3,0]],
        "creatures": [{"at": [2,0], "kind": "blue"}, {"at": [1,0], "kind": "green", "frozen": true}],
        "wells": [[[2,0],[5,0]]], "platforms": [[[0,0],[1,0],[0,1]]]})"));
    CHECK_THROWS_WITH(hop.use("Rock", {2, 0}), mentions("stands on a rock"));
    CHECK_THROWS_WITH(hop.use("Platform", {0, 0}, {2, 0}), mentions("must touch"));
    hop.use("Remove", {1, 0});
    CHECK_THROWS_WITH(hop.use("Remove", {2, 0}), mentions("no creatures"));
}

TEST_CASE("a Sum lantern follows its chain as the tiles change") {
    Edited<sum::PuzzleRules> sum(
        R"({"tiles": [["+3","x2"]], "targets": [{"value": 6, "length": 2}]})");
    sum.use("Raise", {0, 0});
    sum.use("Sign", {0, 0});
    sum.use("Add row", {0, 0});
    CHECK(sum.is(R"({"tiles": [["-4","x2"],["+3","+4"]],
        "targets": [{"value": -8, "length": 2}, {"value": 7, "length": 2}]})"));
    sum.use("Move", {0, 0}, {0, 1});
    sum.use("Cut row", {1, 1});
    sum.use("Lower", {0, sum::lantern_row});
    CHECK(sum.is(R"({"tiles": [["+3","x2"]], "targets": [{"value": 5, "length": 2}]})"));
    CHECK_THROWS_WITH(sum.use("Lower", {1, 0}), mentions("multiply by 2 or 3"));
    CHECK_THROWS_WITH(sum.use("Longer", {1, 0}), mentions("takes a lantern"));
    CHECK_THROWS_WITH(sum.use("Cut row", {0, 0}), mentions("1 to 8 tiles"));
}

TEST_CASE("a Dash clock is set anew when the par changes") {
    Edited<dash::RaceRules> dash(R"({"rows": ["S.G", "..."], "seconds": 30})");
    dash.use("Wall", {0, 0});
    dash.use("Wall", {1, 1});
    CHECK(dash.is(R"({"rows": ["S.G", ".#."], "seconds": 30})"));
    dash.use("Move", {1, 1}, {1, 0});
    CHECK(dash.is(R"({"rows": ["S#G", "..."], "seconds": 4})"));  // 1 s, and 0.8 for each of 3.
}

TEST_CASE("Orbit's tools keep a body's saws with it and the black hole in its place") {
    Edited<orbit::Rules> orbit(R"({"hole": 1, "bodies": [
        {"at": [0,0], "radius": 100, "range": 400, "pull": 1400, "spin": 1},
        {"at": [3000,0], "radius": 100, "range": 400, "pull": 1400}],
        "saws": [{"at": [0,0], "radius": 50, "track": 600, "period": 300}]})");
    orbit.use("Planet", {1500, 0});
    orbit.use("Wider", {1600, 100});
    orbit.use("Weaker", {1500, 0});
    orbit.use("Move", {10, 10}, {10, 210});
    CHECK(orbit.is(R"({"hole": 2, "bodies": [
        {"at": [0,200], "radius": 100, "range": 400, "pull": 1400, "spin": 1},
        {"at": [1500,0], "radius": 100, "range": 440, "pull": 1250},
        {"at": [3000,0], "radius": 100, "range": 400, "pull": 1400}],
        "saws": [{"at": [0,200], "radius": 50, "track": 600, "period": 300}]})"));
    CHECK_THROWS_WITH(orbit.use("Remove", {3000, 0}), mentions("must stay"));
    CHECK_THROWS_WITH(orbit.use("Repulsor", {1600, 0}), mentions("need a gap"));
    CHECK_THROWS_WITH(orbit.use("Wider", {800, 900}), mentions("point at a planet"));
    orbit.use("Remove", {1500, 0});
    CHECK(orbit.level.hole == 1);
}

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
