// What the views of Dash, Orbit, Atom and Spin tell the play screen.
#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "content/catalog.hpp"
#include "engine/formats/record.hpp"
#include "engine/rules/playback.hpp"
#include "tests/game/app/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"

namespace perennial {
namespace {

using LessonIds = std::set<std::string>;

// A level with its view, and no screen.
struct ShownLevel {
    ShownLevel(std::string_view mode, int variant, int difficulty, std::uint32_t seed)
        : code(code_of(mode, difficulty, seed, variant)),
          loaded(real_modes().ui_of(*code.mode).load(make_level(code))),
          session(loaded->show(loaded->level().start(0), audio)) {}

    [[nodiscard]] View& view() const { return session->view(); }
    [[nodiscard]] AnyPlaythrough& play() const { return session->play(); }

    // Adds what is said of every point of a fine grid over the board.
    void point_everywhere(LessonIds& said) const {
        for (int y = -260; y < 720; y += 6) {
            for (int x = -260; x < 1280; x += 6) said.emplace(view().lesson_at({real(x), real(y)}));
        }
        said.erase("");
    }

    // Plays the plan a tick at a time, and calls `look` after each.
    void play_plan(const std::function<void()>& look) const {
        for (Playback plan(loaded->level().solve({}).plan); !plan.is_finished(play());) {
            REQUIRE(plan.next_tick(play()));
            look();
            view().update(1.F / ticks_per_second);
        }
    }

    Player player;
    Audio& audio = player.app->audio();
    Code code;
    std::shared_ptr<const LoadedLevel> loaded;
    std::unique_ptr<PlaySession> session;
};

LessonIds lessons_on_maze(const Json& level) {
    LessonIds ids{"slide"};
    for (const auto& [letters, id] : {std::pair("^>v<", "arrow"), {"+", "pad"}, {"@", "gate"}}) {
        if (level["rows"].dump().find_first_of(letters) != std::string::npos) ids.insert(id);
    }
    return ids;
}

LessonIds lessons_in_space(const Json& level) {
    LessonIds ids;
    for (const Json& body : level["bodies"]) ids.insert(body["pull"] < 0 ? "repulsors" : "fly");
    for (const Json& saw : level["saws"]) ids.insert(saw["track"] == 0 ? "saws" : "sweepers");
    for (const char* const list : {"gates", "shields", "rockets", "dust"}) {
        if (!level[list].empty()) ids.insert(list);
    }
    return ids;
}

// Read from the level's JSON.
LessonIds lessons_on_board(std::string_view mode, const Json& level) {
    if (mode == "dash") return lessons_on_maze(level);
    if (mode == "orbit") return lessons_in_space(level);
    if (mode == "spin") return {"align", "health", "cues"};
    LessonIds ids{"steer", "square"};
    for (const Json& wave : level.value("waves", Json::array()))
        ids.insert(wave["path"].get<std::string>());
    if (level.contains("endless")) ids.insert({"straight", "sine", "spring", "circular"});
    return ids;
}

}  // namespace

TEST_CASE("the pieces of a hard action level or maze are all taught, each with a lesson",
          "[views]") {
    const std::string_view mode = GENERATE("dash", "orbit", "atom", "spin");
    for (int variant = 0; variant < std::ssize(mode_named(catalog(), mode).variants); ++variant) {
        CAPTURE(mode, variant);
        const ShownLevel shown(mode, variant, max_difficulty, 2);
        const std::vector<std::string_view> pieces = shown.view().pieces();
        for (const std::string& id :
             lessons_on_board(mode, to_record(shown.loaded->level())["level"]))
            CHECK(std::ranges::count(pieces, id) == 1);
        for (const std::string_view id : pieces)
            CHECK(std::ranges::count(real_modes().ui_of(*shown.code.mode).lessons, id,
                                     &Lesson::id) == 1);
    }
}

TEST_CASE("pointing finds every piece of a hard action level or maze as it comes by", "[views]") {
    const std::string_view mode = GENERATE("dash", "orbit", "atom", "spin");
    CAPTURE(mode);
    const ShownLevel shown(mode, 0, max_difficulty, 2);
    LessonIds said;
    shown.point_everywhere(said);
    const int period = mode == "orbit" ? 120 : 200;
    shown.play_plan([&] {
        if (shown.play().ticks() % period == period - 1 && mode != "spin")
            shown.point_everywhere(said);
    });
    CHECK(said == lessons_on_board(mode, to_record(shown.loaded->level())["level"]));
}

TEST_CASE("a plan for an action level or maze shows the buttons that it presses", "[views]") {
    using enum Control;
    const auto [mode, wanted] =
        GENERATE(std::pair("dash", std::set{up, right, down, left}),
                 std::pair("orbit", std::set{primary, secondary}),
                 std::pair("atom", std::set{primary}), std::pair("spin", std::set{left, right}));
    CAPTURE(mode);
    const ShownLevel shown(mode, 0, max_difficulty, 2);
    CHECK(shown.view().buttons_down().empty());
    std::set<Control> seen;
    int idle_ticks = 0;
    shown.play_plan([&] {
        const std::vector<Control> buttons = shown.view().buttons_down();
        seen.insert(buttons.begin(), buttons.end());
        idle_ticks += buttons.empty() ? 1 : 0;
    });
    CHECK(seen == wanted);
    CHECK(idle_ticks > 0);
    CHECK_FALSE(shown.view().readout(Device::keyboard).result.empty());
}

TEST_CASE("a lost Orbit flight can be practised from the last planet that it reached", "[views]") {
    constexpr ActionNumber hold = 0;
    const ShownLevel shown("orbit", 0, 5, 1);
    const Plan<ActionNumber> plan = shown.loaded->level().solve({}).plan;
    std::vector<int> launches;
    for (const auto& [tick, action] : plan.steps) {
        if (action == hold) launches.push_back(tick);
    }
    const auto fly_until = [&](int until) {
        shown.play().restart();
        for (Playback playback(plan); shown.play().ticks() < until;)
            playback.next_tick(shown.play());
    };
    // Holds from a little before a planned launch, and never lets go.
    const auto lose_at = [&](int launch) {
        fly_until(launch - 14);
        CHECK_FALSE(shown.view().practice_tick());
        shown.play().apply(hold);
        shown.play().pass(3600);
        REQUIRE(shown.play().status().outcome == Outcome::lost);
        return shown.view().practice_tick().value_or(0);
    };
    CHECK(lose_at(launches[0]) == 0);
    const int safe = lose_at(launches[2]);
    CHECK(safe > launches[1]);
    CHECK(safe <= launches[2]);
    fly_until(safe);
    shown.play().pass(3600);
    CHECK(shown.play().status().outcome == Outcome::playing);
}

}  // namespace perennial
