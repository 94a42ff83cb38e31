// No frame waits for a generator, a solver or a replay: with the jobs held up, or each time slice
// spent at once, the game goes on and finishes later. `bench freezes` has the times.

#include <fmt/core.h>

#include "content/catalog.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/sdl/system.hpp"
#include "game/screens/contest/board_screen.hpp"
#include "game/screens/play/waiting_screen.hpp"
#include "game/session/collection.hpp"
#include "tests/compatibility/fixtures.hpp"
#include "tests/game/app/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/places.hpp"
#include "tests/support/wins.hpp"

namespace perennial {
namespace {

template <typename Kind>
std::vector<Kind> jobs_done(const Player& player) {
    std::vector<Kind> found;
    for (const Job& job : player.jobs.done) {
        if (const auto* const typed = std::get_if<Kind>(&job)) found.push_back(*typed);
    }
    return found;
}

template <typename Kind>
bool shows(const Player& player) {
    return dynamic_cast<const Kind*>(&player.app->screen()) != nullptr;
}

int frames_until_done(Player& player) {
    int frames = 0;
    for (player.send(); player.app->is_working(); player.send()) REQUIRE(++frames < 100'000);
    return frames;
}

}  // namespace

TEST_CASE("a pasted result with broken letters is refused before its level is made") {
    Player player;
    player.jobs.done.clear();
    set_clipboard_text("Perennial | a | HOP-1500-0000-0180 | 3 stars | replay=1aaaa");
    player.press(Control::paste);
    CHECK_THAT(player.notice(), mentions("cut short or altered"));
    CHECK(jobs_done<MakeJob>(player).empty());
}

TEST_CASE("a board whose level is slow to make is waited for and can be left") {
    Player player;
    player.jobs.is_held = true;
    player.app->navigator().open_board(
        {code_of("hop", 2, 1), Win(code_of("hop", 2, 1)).line("wren")});
    player.wait(1);
    CHECK(shows<WaitingScreen>(player));
    const bool leaves = GENERATE(false, true);
    if (leaves) player.press(Control::back);
    player.jobs.is_held = false;
    player.wait(1);
    CHECK(shows<BoardScreen>(player) != leaves);
    if (!leaves) CHECK(player.app->contests().viewed()->entries().standings().size() == 1);
}

TEST_CASE("results are played out by jobs and the same letters only once") {
    const Win win(code_of("orbit", 2, 1));
    std::string chat;
    for (int sender = 0; sender < 600; ++sender)
        chat += fmt::format("[12:00:00] p{}: {}\n", sender, win.line(""));
    Player player;
    player.app->navigator().open_board({win.level->code()});
    player.send();
    player.app->contests().viewed()->take_text(chat);
    player.jobs.is_held = true;
    player.wait(1);
    const Leaderboard& entries = player.app->contests().viewed()->entries();
    CHECK(entries.results_played() == 0);
    player.jobs.is_held = false;
    frames_until_done(player);
    CHECK(entries.standings().size() + entries.rejections().size() == 600);
    CHECK(entries.results_played() == 1);
    CHECK(jobs_done<VerifyJob>(player).size() == 1);
}

TEST_CASE("a hint is found while play goes on and is dropped if the player moves first") {
    Player player(real_modes(), {}, {.code = code_of("hop", 2, 1)});
    player.jobs.is_held = true;
    player.press(Control::hint);
    player.wait(1);
    player.app->draw();
    CHECK(player.play().tally().hints == 0);
    const bool moves = GENERATE(false, true);
    if (moves) player.play().apply(player.play().legal_actions().front());
    player.jobs.is_held = false;
    player.wait(1);
    CHECK(player.play().tally().hints == (moves ? 0 : 1));
}

TEST_CASE("a long attempt resumes over several frames to the same state") {
    const Replay replay =
        read_replay(parse_json(bytes_in(fixture("v1-hard/delve-halls-5-won-3.json"))));
    const Code code = read_code(replay.code, catalog());
    const std::shared_ptr<const AnyLevel> level = make_level(code);
    const std::unique_ptr<AnyPlaythrough> half = level->start(0);
    Plan<ActionNumber> plan{replay.actions};
    plan.steps.resize(plan.steps.size() / 2);
    plan.final_tick = plan.steps.back().tick + 100;
    Playback(plan).finish(*half);

    Player player;
    player.app->profile().attempts().begin(AttemptRecord::of(*half, player.date));
    player.clock.step = std::chrono::milliseconds(1);
    player.app->navigator().play({code});
    CHECK(frames_until_done(player) > 10);
    CHECK(player.play().replay() == half->replay());
}

TEST_CASE("a pack of 100,000 levels is listed by reading only the rows in view") {
    std::string text = "Vast";
    for (std::uint32_t seed = 0; seed < 100'000; ++seed)
        text += '\n' + to_text(Code::latest(catalog().front(), 0, 1, seed)) + '\t';
    Player player;
    player.app->profile().set_played_pack(CodeList(text));
    player.app->profile().finish({}, *Win(Code::latest(catalog().front(), 0, 1, 0)).play);
    CollectionList list(player.app->profile(), catalog(), player.jobs, player.files);
    list.open(CollectionTab::pack);
    CHECK(list.size() == 100'000);
    CHECK(list.pack_progress().won == 1);
    CHECK(list.pack_progress().first_not_won == 1);
    REQUIRE(list.item(99'999) != nullptr);
    CHECK(list.item(99'999)->code.seed == 99'999);
}

TEST_CASE("a long list is added to the Lab's pack over several frames") {
    std::vector<Code> codes(1000, code_of("hop", 2, 1));
    for (std::uint32_t seed = 0; Code & code : codes) code.seed = seed++;
    Player player;
    player.clock.step = std::chrono::milliseconds(5);
    player.app->sharing().add_to_pack(CodeList(Pack::of(codes, "Many")));
    CHECK(frames_until_done(player) > 1);
    CHECK(player.app->profile().draft().levels() == CodeList(Pack::of(codes, "Many")));
}

}  // namespace perennial
