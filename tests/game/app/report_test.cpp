// A tester reports a seed, and someone else looks into it.
#include <nlohmann/json.hpp>

#include "engine/rules/code_symbols.hpp"
#include "engine/sdl/system.hpp"
#include "game/disk/level_files.hpp"
#include "game/sharing/build_commit.hpp"
#include "tests/game/app/virtual_device.hpp"
#include "tests/game/views/dash/winning_keys.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/places.hpp"

namespace perennial {
namespace {

std::string only_report_in(const Scratch& data) {
    std::vector<std::string> files = DiskFiles(data.folder()).list("reports");
    std::erase_if(files, [](const std::string& file) { return !file.ends_with(".json"); });
    REQUIRE(files.size() == 1);
    return files.front();
}

LaunchRequest opening_of(const std::string& path) {
    const LevelFile file = read_level_file(path, catalog());
    return {.code = file.codes().front(), .replay = file.replay, .report = file.report};
}

void slide_twice(Player& player) {
    const std::vector<Control> keys = dash::winning_keys(player.code());
    for (const Control key : {keys[0], keys[1]}) {
        player.press(key);
        player.wait(0.5F);
    }
}

}  // namespace

TEST_CASE("a report from level 12 of a Dash run reopens that moment on an empty profile") {
    const Scratch data;
    Replay moment;
    {
        Player tester(real_modes(), data.folder(), {.mode = &mode_named(catalog(), "dash")});
        tester.app->profile().set(&Settings::name, "wren");
        for (int level = 1; level < 12; ++level) {
            VirtualDevice(tester, Device::keyboard).win();
            tester.wait(0.5F);
        }
        slide_twice(tester);
        tester.press(Control::report);
        moment = tester.play().replay();
        tester.choose("Add a note");
        tester.type("a wall ``` flickers");
        tester.press(Control::confirm);
        CHECK_THAT(clipboard_text(), mentions(moment.code) &&
                                         mentions("````text\na wall ``` flickers\n````") &&
                                         mentions("Level 12") && mentions("Build: Perennial"));
        CHECK_THAT(clipboard_text(), !mentions("wren") && !mentions(data.folder().string()));
    }
    const std::string file = only_report_in(data);
    Json json = Json::parse(bytes_in(file));
    CHECK(json["screenshot"].get<std::string>().starts_with("data:image/png;base64,iVBORw0KGgo"));
    json.erase("screenshot");
    CHECK_THAT(json.dump(),
               !mentions("wren") && !mentions(data.folder().string()) && mentions("\"rows\""));
    CHECK(moment.carried_in > 0);
    CHECK_THAT(run_program({"verify", file}).out, mentions("valid: " + moment.code + " playing"));

    Player reader(real_modes(), {}, opening_of(file));
    reader.wait(2);
    CHECK(reader.play().replay() == moment);
    reader.choose("Step back");
    reader.send();
    CHECK(reader.play().ticks() == moment.final_tick - 1);
    reader.choose("Step");
    CHECK(reader.play().replay() == moment);
    reader.click(left_of(reader.menu_with("Moment").find("Moment")->box, 2));
    CHECK(reader.play().moves() == 0);
    for (const char* const button : {"1×", "Play"}) reader.choose(button);
    reader.wait(0.3F);
    CHECK(reader.play().ticks() == 2 * (300 + 16) * 60 / 1000);
    reader.wait(1);

    reader.choose("Take over from here");
    reader.choose("Resume");
    const std::vector<Control> keys = dash::winning_keys(reader.code());
    for (const Control key : std::span(keys).subspan(2)) {
        reader.press(key);
        reader.wait(0.1F);
    }
    CHECK(reader.play().status().outcome == Outcome::won);
    CHECK(reader.play().tally().assists == 1);
}

TEST_CASE(
    "a report can be of the previous attempt and opens its own level where the code gives "
    "another") {
    const Scratch data;
    const Code code = code_of("dash", 4, 1);
    Replay before;
    {
        Player tester(real_modes(), data.folder(), {.code = code});
        slide_twice(tester);
        before = tester.play().replay();
        tester.press(Control::restart);
        tester.press(Control::report);
        tester.choose("Previous attempt");
    }
    // As if this build's generator had changed: the report's code now names another level.
    Json json = Json::parse(bytes_in(only_report_in(data)));
    json["record"]["code"] = json["replay"]["code"] = to_text(Code::latest(*code.mode, 0, 4, 2));
    const std::string file = data.write("other.json", json.dump());
    CHECK_THAT(run_program({"verify", file}).out, mentions("another level"));
    Player reader(real_modes(), {}, opening_of(file));
    reader.send();
    CHECK(reader.play().replay().checkpoints == before.checkpoints);
    CHECK(reader.play().any_level().fingerprint().text() == before.fingerprint);
    CHECK_THAT(reader.notice(), mentions("different level"));
}

TEST_CASE(
    "a crash is offered for report once and neither a quit nor a second copy is taken for one") {
    const Scratch data;
    const LaunchRequest launch{.code = code_of("dash", 4, 1, 1)};
    const auto offers = [&] { return Player(real_modes(), data.folder()).sees("Save a report"); };
    {
        Player first(real_modes(), data.folder(), launch);
        CHECK_FALSE(offers());
        first.quit();
    }
    CHECK_FALSE(offers());
    {
        Player doomed(real_modes(), data.folder(), launch);
        slide_twice(doomed);
        doomed.wait(2);
    }
    Player(real_modes(), data.folder()).choose("Save a report");
    CHECK(Json::parse(bytes_in(only_report_in(data)))["replay"]["actions"].size() == 2);
    CHECK_FALSE(offers());
}

TEST_CASE("a report has a picture and a clip beside it and a summary that fits Discord") {
    const Scratch data;
    Player tester(real_modes(), data.folder(), {.code = code_of("dash", 4, 1)});
    tester.press(Control::restart);
    tester.press(Control::report);
    tester.choose("Add a note");
    tester.type(std::string(1990, 'x') + "the end");
    tester.press(Control::confirm);
    CHECK(clipboard_text().size() <= 2000);
    CHECK_THAT(clipboard_text(), mentions("xxx…") && mentions(to_text(tester.code()) + ".json") &&
                                     mentions(std::string("commit ") + build_commit()));
    const std::filesystem::path file = only_report_in(data);
    CHECK_THAT(bytes_in(file), mentions("xthe end"));
    CHECK(bytes_in(std::filesystem::path(file).replace_extension("png")).starts_with("\x89PNG"));
    CHECK(bytes_in(std::filesystem::path(file).replace_extension("gif")).starts_with("GIF89a"));
    tester.choose("Open folder");
    CHECK(clipboard_text() == data.path("reports"));  // There is no file manager here.
}

TEST_CASE("a run goes on past a code that gives no level and reports it") {
    const Scratch data;
    std::vector<Mode> faulty(toy_modes().catalog.begin(), toy_modes().catalog.end());
    static std::uint32_t bad_seed = 0;
    faulty[0].variants[0].editions[0].make_level = [](const Code& code, const std::stop_token& stop,
                                                      const StageObserver& observer) {
        if (code.seed == bad_seed) throw GenerationFailed("out of stones");
        return toy_modes().catalog[0].variants[0].editions[0].make_level(code, stop, observer);
    };
    Player player({faulty, toy_modes().mode_uis}, data.folder());
    const Run second = player.run_of(faulty[0], 0).after_skip();
    bad_seed = second.code().seed;
    player.press(Control::confirm);
    player.press(Control::skip);
    CHECK(player.code() == second.past_failure().code());
    CHECK_THAT(player.notice(), mentions(to_text(second.code())) && mentions("out of stones"));
    CHECK(Json::parse(bytes_in(only_report_in(data)))["record"]["code"] == to_text(second.code()));
}

}  // namespace perennial
