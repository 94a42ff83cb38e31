// How the game goes from one screen to the next, and what each screen is handed.
#include <fmt/core.h>

#include "engine/core/errors.hpp"
#include "engine/ui/theme.hpp"
#include "game/app/app.hpp"
#include "game/screens/collection/collection_screen.hpp"
#include "game/screens/contest/awards_screen.hpp"
#include "game/screens/contest/board_screen.hpp"
#include "game/screens/contest/host_screen.hpp"
#include "game/screens/contest/season_screen.hpp"
#include "game/screens/garden/garden_screen.hpp"
#include "game/screens/home/home_screen.hpp"
#include "game/screens/lab/lab_screen.hpp"
#include "game/screens/match/join_screen.hpp"
#include "game/screens/match/match_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/play/replay_screen.hpp"
#include "game/screens/play/waiting_screen.hpp"
#include "game/screens/settings/settings_screen.hpp"
#include "game/screens/today/today_screen.hpp"

namespace perennial {
namespace {

// A run goes on past a level that fails, but not for ever if they all do.
constexpr int most_failures_in_a_row = 3;

}  // namespace

void App::navigate() {
    if (std::optional<Destination> destination = navigator_.take_destination()) {
        // The old screen saves first, since the new one may read what it saved.
        if (screen_) screen_->leave();
        loader_.reset();
        waits_for_board_ = false;
        std::visit([this](auto& each) { head_for(std::move(each)); }, *destination);
    }
    if (loader_) go_on_loading();
    if (waits_for_board_) go_on_waiting_for_board();
}

void App::head_for(ScreenId screen) {
    crash_marker_.set_code("");
    if (screen == ScreenId::contest) contests_.view_hosted();
    const bool is_secret =
        contests_.views_hosted() && contests_.stage() == Contests::Stage::counting;
    waits_for_board_ = (screen == ScreenId::contest || screen == ScreenId::board) &&
                       contests_.viewed() && !is_secret;
    if (!waits_for_board_) change_screen(screen_at(screen));
}

void App::head_for(PlayRequest request) {
    notices_.drop_old_reply();
    period_to_return_to_ =
        request.run || request.in_pack ? std::nullopt : period_of(profile_, request.code);
    if (period_to_return_to_ == present_period(Cadence::daily, profile_.now()))
        period_to_return_to_.reset();
    if (request.in_pack && !request.in_pack->is_tour &&
        std::exchange(stored_pack_, request.in_pack->pack) != request.in_pack->pack)
        profile_.set_played_pack(*stored_pack_);
    loader_.emplace(std::move(request), levels_, profile_);
}

void App::head_for(BoardRequest request) {
    LiveBoard& board = contests_.view(request.code);
    const bool brings_entries = !request.results.empty() || !request.replays.empty();
    if (brings_entries && contests_.refuses_entries()) {
        notices_.refuse(closed_contest_message);
    } else {
        if (!request.results.empty()) board.take_text(std::move(request.results));
        for (const Replay& replay : request.replays) board.take(replay);
    }
    head_for(ScreenId::board);
}

void App::head_for(const LabRequest& request) {
    notices_.try_to([&] { lab().open(request.code); });
    if (lab().page == Lab::Page::pack) lab().page = Lab::Page::tune;
    head_for(ScreenId::lab);
}

void App::head_for(MatchRequest request) {
    if (platform_.system.is_browser()) request.address = platform_.system.page_address();
    const bool can_connect = can_join_matches(platform_.system) && !request.address.empty() &&
                             !request.secret.empty() && request.fault.empty();
    try {
        if (request.hosted || can_connect) {
            const MatchScreen::Uses uses{
                {modes_, profile_, levels_, platform_.files, platform_.network}, sharing_, seeds_};
            return change_screen(std::make_unique<MatchScreen>(ui_, uses, request));
        }
    } catch (const BadInput& error) {
        if (request.hosted) return notices_.refuse(fmt::format("cannot host: {}", error.what()));
        request.fault = error.what();
    }
    change_screen(std::make_unique<JoinScreen>(ui_, JoinScreen::Uses{profile_, platform_.network},
                                               std::move(request)));
}

void App::go_on_loading() {
    if (!loader_) return;
    std::optional<PreparedLevel> prepared;
    try {
        prepared = loader_->advance(TimeSlice(platform_.clock));
    } catch (const BadInput& error) {
        const PlayRequest request = loader_->request();
        loader_.reset();
        return recover_from(request, error.what());
    }
    if (!prepared) return show_waiting();
    loader_.reset();
    failures_in_a_row_ = 0;
    crash_marker_.set_code(to_text(prepared->request.code));
    if (prepared->request.watch) {
        return change_screen(std::make_unique<ReplayScreen>(
            ui_, ReplayScreen::Uses{modes_, profile_, sharing_, platform_.clock},
            std::move(*prepared)));
    }
    if (!prepared->resumed.fault.empty())
        notices_.warn("your saved moves do not fit, so the level begins again: " +
                      prepared->resumed.fault);
    change_screen(
        std::make_unique<PlayScreen>(ui_,
                                     PlayScreen::Uses{modes_, profile_, levels_, sharing_,
                                                      platform_.jobs, seeds_, platform_.clock},
                                     std::move(*prepared)));
}

void App::go_on_waiting_for_board() {
    const std::shared_ptr<LiveBoard> board = contests_.viewed();
    bool is_ready = false;
    if (!board || !notices_.try_to([&] { is_ready = board->is_ready(); })) {
        contests_.view_hosted();
        return head_for(ScreenId::home);
    }
    if (!is_ready) return show_waiting();
    waits_for_board_ = false;
    change_screen(std::make_unique<BoardScreen>(
        ui_, BoardScreen::Uses{modes_, profile_, contests_, sharing_, platform_.files}));
}

void App::recover_from(const PlayRequest& request, const std::string& cause) {
    const std::string news = fmt::format("{} gives no level: {}", to_text(request.code), cause);
    if (!request.run) {
        notices_.warn(news);
        if (shows_waiting_ || !screen_) navigator_.go(request.back);
        return;
    }
    const std::optional<std::string> report = sharing_.report_failure(request.code, cause);
    notices_.announce(
        {report ? fmt::format("{}. The run goes on, and there is a report: {}", news, *report)
                : news,
         "ui/warning", theme::amber});
    profile_.runs().advance({*request.run, &Run::past_failure});
    if (++failures_in_a_row_ % most_failures_in_a_row == 0) return navigator_.go(ScreenId::home);
    navigator_.play(PlayRequest::of(request.run->past_failure()));
}

void App::show_waiting() {
    if (!shows_waiting_) change_screen(std::make_unique<WaitingScreen>(ui_), true);
}

std::unique_ptr<Screen> App::screen_at(ScreenId screen) {
    Jobs& jobs = platform_.jobs;
    Files& files = platform_.files;
    const std::optional<Period> period = std::exchange(period_to_return_to_, std::nullopt);
    switch (screen) {
        case ScreenId::today:
            return std::make_unique<TodayScreen>(
                ui_, TodayScreen::Uses{modes_, profile_, levels_, sharing_}, period);
        case ScreenId::garden:
            return std::make_unique<GardenScreen>(ui_, GardenScreen::Uses{modes_, profile_});
        case ScreenId::lab:
            return lab_screen(ui_,
                              {modes_, profile_, lab(), levels_, sharing_, jobs, files, seeds_});
        case ScreenId::collection:
            return std::make_unique<CollectionScreen>(
                ui_, CollectionScreen::Uses{modes_, profile_, levels_, sharing_, jobs, files});
        case ScreenId::settings:
            return std::make_unique<SettingsScreen>(
                ui_, SettingsScreen::Uses{profile_, files, sharing_, router_});
        case ScreenId::season:
            return std::make_unique<SeasonScreen>(
                ui_, SeasonScreen::Uses{modes_, profile_, contests_, sharing_});
        case ScreenId::awards:
            return std::make_unique<AwardsScreen>(ui_,
                                                  AwardsScreen::Uses{modes_, profile_, contests_});
        case ScreenId::contest:
        case ScreenId::board:
            return std::make_unique<HostScreen>(
                ui_, HostScreen::Uses{modes_, profile_, contests_, files, jobs, router_, seeds_,
                                      platform_.clock, [this] { return lab().code(); }});
        case ScreenId::home: break;
    }
    return std::make_unique<HomeScreen>(
        ui_, HomeScreen::Uses{modes_, profile_, levels_, sharing_, jobs, router_, seeds_},
        std::exchange(crashed_attempt_, std::nullopt));
}

// Most waits are so short that the screen before them can stay in view.
void App::change_screen(std::unique_ptr<Screen> screen, bool is_waiting) {
    const bool is_held = shows_waiting_ && transition_.is_under_way();
    if (std::exchange(has_presented_screen_, false) && !is_held)
        transition_.leave(window().begin_frame(), *screen_);
    screen_ = std::move(screen);
    shows_waiting_ = is_waiting;
    if (!is_waiting) transition_.arrive(*screen_);
}

}  // namespace perennial
