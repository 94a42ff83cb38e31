// The player's record: the garden, its statistics, tours, In progress and clearing the history.
#include <numeric>

#include "content/catalog.hpp"
#include "engine/formats/code_reader.hpp"
#include "game/screens/garden/garden_screen.hpp"
#include "game/session/periods.hpp"
#include "game/session/statistics.hpp"
#include "game/views/tours.hpp"
#include "tests/compatibility/fixtures.hpp"
#include "tests/game/app/player.hpp"
#include "tests/game/screens/layout_faults.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/places.hpp"
#include "tests/support/time_zone.hpp"

namespace perennial {
namespace {

ByDifficulty stars_on_hop_plant(Player& player) {
    player.app->navigator().go(ScreenId::garden);
    player.send();
    return dynamic_cast<const GardenScreen&>(player.app->screen()).plantings().front().plant.stars;
}

void record_win(Profile& profile, const Code& code, const Merit& merit) {
    profile.store().write([=](Database& database) {
        History::add(
            database,
            {code, {.code = to_text(code), .fingerprint = "", .outcome = Outcome::won}, merit});
    });
}

void make_first_move(Player& player) {
    REQUIRE(player.play().apply(player.play().any_level().solve({}).plan.steps.front().action));
    player.send();
}

}  // namespace

TEST_CASE("a plant grows by each level's best stars at its difficulty") {
    Player player;
    CHECK(stars_on_hop_plant(player) == ByDifficulty{});
    for (const Code& code :
         {code_of("hop", 1, 1), code_of("hop", 1, 1), code_of("hop", 1, 2), code_of("hop", 4, 1)}) {
        player.start({code});
        player.win_at_once();
    }
    CHECK(stars_on_hop_plant(player) == ByDifficulty{6, 0, 0, 3});
    CHECK(growth_from(0) == Growth::none);
    CHECK(growth_from(3) == Growth::leaf);
    CHECK(growth_from(6) == Growth::bud);
    CHECK(growth_from(9) == Growth::flower);
    player.choose("Hop");
    CHECK_THAT(words_on_screen(player), mentions("4 wins · 9 stars") && mentions("3 wins"));
    CHECK(player.app->profile().history().most_stars(*code_of("hop", 1, 1).mode, 0) ==
          ByDifficulty{3, 0, 0, 3});
}

TEST_CASE("statistics set late times against earlier ones and leave out help and old editions") {
    Profile profile{Store()};
    const Mode& spin = mode_named(catalog(), "spin");
    record_win(profile, {&spin, 0, 1, 2, 0}, {.stars = 3, .score = 9000});
    record_win(profile, {&spin, 0, 2, 2, 0}, {.stars = 1, .score = 100});
    CHECK(records_of(profile, spin, 0).at(0).best.score == 100);

    for (const int ticks : {900, 1100, 800, 700})
        record_win(profile, code_of("hop", 5, ticks), {.stars = 3, .ticks = ticks});
    record_win(profile, code_of("hop", 5, 1), {.had_help = true, .stars = 2, .ticks = 10});
    const DifficultyRecord record = records_of(profile, *code_of("hop", 5, 1).mode, 0).at(0);
    CHECK(record.wins == 5);
    CHECK(record.best.ticks == 700);
    CHECK(record.recent == std::vector<std::int64_t>{900, 1100, 800, 700});
    CHECK(record.trend == "25% faster lately");
}

TEST_CASE("the first release's profile fills the garden and the calendar at once") {
    const TimeZone zone("UTC0");
    const Scratch scratch;
    std::filesystem::copy_file(fixture("v1/profile.sqlite"), scratch.path(profile_file_name));
    // A daily of 28 December, won on that day, in the columns that release 1.0 wrote.
    const Period day = Period::holding(Cadence::daily, Day(std::chrono::December / 28 / 2026));
    Database(scratch.folder() / profile_file_name)
        .run(
            "INSERT INTO history (ended_at, mode, variant, difficulty, code, outcome, stars) "
            "VALUES (?, 'sum', 'puzzle', 4, ?, 'won', 3)",
            {Moment(day.first_day()).time_since_epoch().count() + 100,
             to_text(levels_of_period(day, "owls", catalog()).codes.at(1))});
    Player player(real_modes(), scratch.folder());
    const ByDifficulty stars = stars_on_hop_plant(player);
    CHECK(std::accumulate(stars.begin(), stars.end(), 0) == 10);
    CHECK(player.app->profile().streaks(catalog()).has_kept(day));
    player.choose("Today");
    player.choose("2026-12-28");
    CHECK_THAT(words_on_screen(player), mentions("1 of 9 won"));
}

TEST_CASE("every mode has a tour of 12 to 20 titled levels that can all be made") {
    for (const Mode& mode : catalog()) {
        CAPTURE(mode.id);
        const std::shared_ptr<const CodeList> tour = tour_of(mode, catalog());
        REQUIRE(tour != nullptr);
        CHECK(tour->size() >= 12);
        CHECK(tour->size() <= 20);
        for (int index = 0; index < tour->size(); ++index) {
            const Code code = read_code(tour->code_text(index), catalog());
            CHECK(code.mode == &mode);
            CHECK_FALSE(tour->level_title(index).empty());
            CHECK_NOTHROW(make_level(code));
        }
    }
}

TEST_CASE("a tour goes on from its first level not yet won and leaves the player's pack alone") {
    Player player;
    const CodeList own(Pack::of({code_of("hop", 1, 1), code_of("hop", 1, 2)}, "Mine"));
    player.app->profile().set_played_pack(own);
    const std::shared_ptr<const CodeList> tour = tour_of(*code_of("hop", 1, 1).mode, catalog());
    player.choose("Set up Hop");
    player.choose("Take the tour");
    CHECK(to_text(player.code()) == tour->code_text(0));
    player.win_at_once();
    player.choose("Next level");
    CHECK(to_text(player.code()) == tour->code_text(1));
    stars_on_hop_plant(player);
    player.choose("Hop");
    player.choose("Tour: 1 of " + std::to_string(tour->size()));
    CHECK(to_text(player.code()) == tour->code_text(1));
    CHECK(player.app->profile().played_pack() == own);
}

TEST_CASE("In progress lists each level that was begun and resumes it inside its run") {
    Player player;
    player.start({code_of("hop", 5, 1)});
    make_first_move(player);
    player.start({code_of("hop", 5, 2)});  // Only looked at.
    const Run run = player.run_of(*code_of("hop", 1, 1).mode, 0).on_rung(5);
    player.app->profile().runs().change(run, [&run](const Run& /*stored*/) { return run; });
    player.date += std::chrono::hours(1);
    player.start(PlayRequest::of(run));
    make_first_move(player);

    player.app->navigator().go(ScreenId::collection);
    player.send();
    player.choose("In progress");
    CHECK(player.app->profile().attempts().unfinished().size() == 2);
    CHECK_THAT(words_on_screen(player), mentions("1 move made") && mentions("1 hour ago"));
    player.choose("Play");
    CHECK(player.code() == run.code());
    CHECK(player.play().moves() == 1);
    player.press(Control::undo);
    player.win_at_once();
    CHECK(player.run_of(*run.mode, 0).level == 2);
    CHECK(player.app->profile().attempts().unfinished().size() == 1);
}

TEST_CASE("clearing the history keeps the garden unless that is erased too") {
    Player player;
    player.start({code_of("hop", 1, 1)});
    player.win_at_once();
    const auto choose_in_collection = [&](const std::vector<std::string_view>& names) {
        player.app->navigator().go(ScreenId::collection);
        player.send();
        for (const std::string_view name : names) player.choose(name);
    };
    choose_in_collection({"Clear history", "Clear the list"});
    CHECK(player.app->profile().history().latest(10).empty());
    CHECK(stars_on_hop_plant(player) == ByDifficulty{3});

    choose_in_collection({"Clear history", "Erase those too"});
    player.press(Control::confirm);  // One press too many must not do it.
    CHECK(stars_on_hop_plant(player) == ByDifficulty{3});
    choose_in_collection({"Clear history", "Erase those too", "Erase for good"});
    CHECK(stars_on_hop_plant(player) == ByDifficulty{});
}

TEST_CASE("a medley can be limited to puzzles or to action") {
    const bool wants_puzzles = GENERATE(true, false);
    const char* const name = wants_puzzles ? "Puzzles" : "Action";
    const auto is_wanted = [&](const ModeUi& ui) {
        return (ui.group == ModeGroup::puzzles) == wants_puzzles;
    };
    Player player;
    for (const char* const button : {"Set up Medley", name, "Play"}) player.choose(button);
    std::set<std::string_view> met;
    const auto modes = std::ranges::count_if(mode_uis(), is_wanted);
    for (int level = 0; level <= modes; ++level) {
        CHECK(is_wanted(real_modes().ui_of(*player.code().mode)));
        met.insert(player.code().mode->id);
        player.press(Control::skip);
    }
    CHECK(std::ssize(met) == modes);
}

}  // namespace perennial
