// What the help, the results and the Lab say.
#include <nlohmann/json.hpp>

#include "engine/formats/code_reader.hpp"
#include "engine/formats/record.hpp"
#include "engine/rules/playback.hpp"
#include "engine/rules/stars.hpp"
#include "game/screens/lab/lab_screen.hpp"
#include "game/screens/play/play_panels.hpp"
#include "game/session/collection.hpp"
#include "tests/game/app/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/places.hpp"
#include "tests/support/typed_level.hpp"

namespace perennial {
namespace {

std::string lesson_ids(const Code& code) {
    std::string ids;
    for (const Lesson& lesson : lessons_for(real_modes().ui_of(*code.mode), code))
        ids.append(ids.empty() ? "" : " ").append(lesson.id);
    return ids;
}

std::string summary_of_win(const Code& code) {
    Audio silence(Audio::Output::none);
    const std::shared_ptr<const LoadedLevel> loaded =
        real_modes().ui_of(*code.mode).load(make_level(code));
    const std::unique_ptr<PlaySession> session = loaded->show(loaded->level().start(0), silence);
    Playback(loaded->level().solve({}).plan).finish(session->play());
    return result_summary(*session);
}

std::string stars_missed_in_lab(const Code& code) {
    Player player(real_modes(), {}, {.code = code, .in_lab = true});
    return missed_stars_text(player.app->lab().check());
}

}  // namespace

TEST_CASE("help has the rules of its own variant and no other") {
    CHECK(lesson_ids(code_of("sum", 1, 1, 1)) == "rush candle addends times");
    CHECK(lesson_ids(code_of("dash", 1, 1, 1)) == "slide trail arrow pad gate");
    Code cellar = code_of("delve", 1, 1, 3);
    CHECK(lesson_ids(cellar) ==
          "sword fireball roll aim floors vault forge shop bargain slime hound bomber knight mimic "
          "necromancer wasp warden lich hive skeleton potions treasure mask gargoyle cellar spikes "
          "pits mire");
    cellar.version = 1;
    CHECK(lesson_ids(cellar) ==
          "sword fireball skeleton potions treasure mask gargoyle cellar spikes pits mire");
    const Mode& atom = mode_named(catalog(), "atom");
    CHECK(lesson_ids(code_of("atom", 1, 1, variant_named(atom, "waves"))) ==
          "steer square straight sine spring circular");
}

TEST_CASE("help fits the window and has every lesson that play calls for and no false one") {
    for (const Mode& mode : catalog()) {
        for (const Lesson& lesson : real_modes().ui_of(mode).lessons) {
            CHECK_THAT(std::string(lesson.text), !mentions("ndo is free"));
            for (const std::string_view variant : lesson.variants)
                CHECK_NOTHROW(variant_named(mode, variant));
        }
        for (int variant = 0; variant < std::ssize(mode.variants); ++variant) {
            CAPTURE(mode.id, variant);
            const Code code = Code::latest(mode, variant, 3, 1);
            Player player(real_modes(), {}, {.code = code});
            for (const std::string_view id : player.app->screen().session()->view().lessons())
                CHECK_THAT(lesson_ids(code), mentions(std::string(id)));
            player.press(Control::help);
            REQUIRE(player.sees("Got it"));
            CHECK(player.app->screen().menu()->find("Got it")->box.bottom() < usual_window.y - 40);
        }
    }
}

TEST_CASE("long help scrolls by keys and by the wheel") {
    Player player(real_modes(), {}, {.code = code_of("delve", 1, 1, 2)});
    player.resize({800, 600});
    player.press(Control::help);
    player.wait(1);
    const std::string top = player.app->draw().png();
    player.press(Control::down);
    CHECK((player.app->draw().png() != top));
    player.send({{.type = InputEvent::Type::wheel, .notches = 5}});
    CHECK((player.app->draw().png() == top));
}

TEST_CASE("a result gives the figure that par is measured in") {
    const Code lane = typed_level("crates", R"("rows": ["########", "#@ $  .#", "########"])");
    CHECK_THAT(summary_of_win(lane), mentions("4 moves · 3 pushes, par 3"));
    CHECK_THAT(summary_of_win(code_of("pairs", 1, 1)), mentions("swipes, par "));
    CHECK_THAT(summary_of_win(code_of("dash", 1, 1)), mentions("slides, par "));
}

TEST_CASE("a Crates level too hard to grade says that its par is unknown") {
    // More boxes than the solver takes on, all but one of them home.
    const std::string wall = '"' + std::string(54, '#') + "\",";
    const std::string home = "\"#" + std::string(52, '*') + "#\",";
    const Code code = typed_level("crates", R"("rows": [)" + wall + home + home + "\"#@$." +
                                                std::string(49, ' ') + "#\"," + wall + R"("#"])");
    Player player(real_modes(), {}, {.code = code});
    player.press(Control::right);
    const Status status = player.play().status();
    CHECK(status.stars_won() == 3);
    CHECK(star_slots(code.descriptor(), status)[2].label == "Par unknown");
    CHECK(player.app->screen().session()->view().readout(Device::keyboard).result ==
          "1 move · 1 push, par unknown");
}

TEST_CASE("the Lab says when a star is out of reach") {
    const auto record =
        std::make_shared<Json>(to_record(*make_level(read_code("HOP-1502-81KP-JT8C", catalog()))));
    record->erase("code");
    CHECK(stars_missed_in_lab(read_record({record, ""}, catalog())).empty());
    (*record)["level"]["cherries"].push_back(Json::array({-2, -1}));
    CHECK(stars_missed_in_lab(read_record({record, ""}, catalog())) ==
          "Star 3 (Every cherry) is out of reach");
}

TEST_CASE("a dropped collection names its bad level and keeps its titles") {
    const auto file = source_folder() / "tests/content/crates/collections/one-bad-level.sok";
    Player player;
    player.drop_file(file.string());
    CHECK(player.is_playing());
    CHECK(player.notice() == "Left out: level 2, at line 7, has 2 boxes but 1 goal");
    CollectionList rows(player.app->profile(), catalog(), player.jobs, player.files);
    REQUIRE(rows.size() == 2);
    CHECK(rows.item(1)->title == "Two Pots");
}

}  // namespace perennial
