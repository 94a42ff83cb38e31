// MatchScreen: which panel is open, and what its buttons do.
#include <utility>

#include "engine/core/text.hpp"
#include "engine/ui/theme.hpp"
#include "game/screens/common/text_panel.hpp"
#include "game/screens/match/match_screen.hpp"
#include "game/screens/play/play_panels.hpp"

namespace perennial {

void MatchScreen::show(Panel panel, PanelPlan plan) {
    panel_ = panel;
    held_ = HeldControls();
    overlay_.open(std::move(plan));
}

void MatchScreen::close_panel() {
    panel_ = Panel::none;
    overlay_.close();
}

SeatLooks MatchScreen::looks() const {
    SeatLooks looks{};
    for (int seat = 0; seat < most_seats; ++seat) looks[seat] = session_->view().seat_look(seat);
    return looks;
}

MatchScreen::LobbyState MatchScreen::lobby_state() const {
    return {match_.is_running(), match_.guest().is_ready(),
            uses_.match.profile.settings().streamer && !has_revealed_};
}

// What a streamer has revealed is hidden again the next time.
void MatchScreen::show_lobby() {
    has_revealed_ = false;
    show(Panel::lobby, lobby());
}

void MatchScreen::refresh_lobby() {
    if (!overlay_.is_stacked() && shown_lobby_ != lobby_state()) overlay_.refresh(lobby());
}

PanelPlan MatchScreen::lobby() {
    shown_lobby_ = lobby_state();
    LobbyActions actions{
        .go_on = [this] { go_on(); },
        .rename =
            [this] {
                ask(overlay_, {"Your name", "The others see it, and it goes on your results.",
                               match_.name(), net::max_name_characters,
                               [this](const std::string& name) { match_.rename(name); }});
            },
        .new_level = {},
        .help =
            [this] {
                overlay_.push(rules_panel(*mode_ui_, session_->play().any_level().code(),
                                          [this] { overlay_.pop(); }));
            },
        .reveal = {},
        .copy =
            [this](const std::string& link) { ui_.copy(link, "Link copied. It holds the secret"); },
        .leave = [this] { ask_to_leave(); }};
    const std::optional<Code>& hosted = match_.request().hosted;
    if (hosted && !hosted->carries_level())
        actions.new_level = [this] { match_.change_seed(uses_.seeds.next()); };
    if (shown_lobby_.hides_invitation) actions.reveal = [this] { has_revealed_ = true; };
    return lobby_panel(*mode_ui_, looks(), match_, actions);
}

void MatchScreen::go_on() {
    if (match_.is_running()) return close_panel();
    match_.hosting() ? match_.start() : match_.set_ready(!match_.guest().is_ready());
}

void MatchScreen::ask_to_leave() {
    const char* words = "You can join again with the same secret.";
    if (match_.is_running()) words = "A bot takes over, and your seat is kept for a minute.";
    if (match_.hosting()) words = "That ends it for everyone, and closes the port.";
    PanelPlan plan = question_panel("Leave the match?", words, mode_ui_->accent,
                                    {{"Leave now", [this] { ui_.navigator.go(ScreenId::home); }},
                                     {"Stay", [this] { overlay_.pop(); }}});
    plan.focus = "Stay";
    overlay_.push(std::move(plan));
}

void MatchScreen::show_standings() {
    const AnyPlaythrough& play = round_->log().play();
    bool has_won = true;
    for (int seat = 0; seat < most_seats; ++seat)
        has_won = has_won && play.seat_score(seat) <= play.seat_score(round_->seat());
    ui_.audio.play(has_won ? "ui/win" : "ui/lose");

    const auto rematch = [this] {
        match_.set_ready(true);
        show_lobby();
    };
    std::vector<Labelled> answers{{"Rematch", rematch}};
    if (ui_.system.is_browser()) {
        answers.emplace_back("Download",
                             [this, attempt = Attempt{play.any_level().code(), play.replay(), ""}] {
                                 uses_.sharing.save_replay(attempt);
                             });
    }
    answers.emplace_back("Leave", [this] { ask_to_leave(); });
    show(Panel::standings, standings_panel(*mode_ui_, looks(), seats_in_round_, play, answers));
}

void MatchScreen::show_ending(net::Ending ending) {
    MatchRequest again = match_.request();
    if (!session_ && !again.hosted) {
        again.fault = net::message_for(ending);
        return ui_.navigator.open_match(std::move(again));
    }
    std::vector<Labelled> answers{{"Home", [this] { ui_.navigator.go(ScreenId::home); }}};
    if (!again.hosted)
        answers.insert(answers.begin(),
                       {"Join again", [=, this] { ui_.navigator.open_match(again); }});
    PanelPlan plan =
        question_panel(capitalised(net::message_for(ending)),
                       std::exchange(are_standings_due_, false)
                           ? "If it is still hosting, you can join again. If not, the match ends "
                             "unranked. The replay so far is in your Collection."
                           : "If it is still hosting, you can join again.",
                       theme::leaf, answers);
    plan.interrupts = true;
    // A stray tap must not lose the secret.
    plan.shortcuts.clear();
    show(Panel::ending, std::move(plan));
}

}  // namespace perennial
