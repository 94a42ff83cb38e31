#include "game/screens/match/match_screen.hpp"

#include <utility>

#include "engine/ui/paint.hpp"
#include "engine/ui/theme.hpp"
#include "game/screens/common/hud.hpp"

namespace perennial {

MatchScreen::MatchScreen(const Ui& ui, const Uses& uses, MatchRequest request)
    : ui_(ui), uses_(uses), match_(uses.match, std::move(request)), overlay_(ui) {
    const std::optional<NetworkMatch::Hosting>& hosting = match_.hosting();
    show(Panel::waiting,
         question_panel(hosting ? hosting->caption() : "Joining",
                        hosting ? "Growing a level…" : "Calling the host…", theme::leaf,
                        {{"Cancel", [this] { ui_.navigator.go(ScreenId::home); }}}));
}

void MatchScreen::lay_out() {
    if (hud_) {
        hud_->lay_out(session_->view().touch_scheme());
        session_->lay_out(hud_->layout().room);
    }
    overlay_.lay_out();
}

void MatchScreen::handle(const InputEvent& event) {
    using enum InputEvent::Type;
    if (overlay_.is_open() || !hud_) {
        // What is let go behind a panel must not stay on the pad.
        if (hud_ && event.type != press && event.type != pointer_down) hud_->through_pad(event);
        overlay_.handle(event);
        return;
    }
    const std::optional<InputEvent> left = hud_->through_prompts(event);
    if (!left) return;
    if (left->taps(Control::back) || left->taps(Control::menu) || left->taps(Control::help))
        return show_lobby();
    if (left->taps(Control::copy)) return ui_.copy(session_->play().any_level().code());
    for (const InputEvent& each : hud_->through_pad(event)) held_.notice(each);
}

void MatchScreen::leave() {
    ui_.notices.try_to([&] { match_.save_round(); });
}

void MatchScreen::update(Time elapsed) {
    const auto next_input = [this] {
        const SeatInput input = session_ ? session_->view().seat_input(held_) : SeatInput{0};
        held_.end_tick();
        return input;
    };
    overlay_.update(seconds_in(elapsed));
    if (!ui_.notices.try_to([&] { match_.update(elapsed, next_input); }))
        return ui_.navigator.go(ScreenId::home);
    follow_level();
    if (hud_) {
        hud_->update(seconds_in(elapsed));
        session_->view().show_match(match_.seats());
        session_->follow(elapsed, round_ ? round_->between_ticks() : 1);
        if (round_) round_->show_in(session_->play());
    }
    if (lessons_ && !overlay_.is_open()) lessons_->teach(session_->view().lessons(), elapsed);
    follow_outcome();
}

// A new round, or a new level in the lobby, gets a new view.
void MatchScreen::follow_level() {
    const net::Guest& guest = match_.guest();
    const bool begins_round = guest.round() != round_ && match_.is_running();
    const bool is_shown = session_ && &session_->play().any_level() == guest.level().get();
    if (!guest.level() || (!begins_round && (is_shown || are_standings_due_))) return;

    const ModeUi& mode_ui = uses_.match.modes.ui_of(*guest.level()->code().mode);
    session_ = mode_ui.load(guest.level())->show(guest.level()->start(0), ui_.audio);
    round_ = begins_round ? guest.round() : nullptr;
    if (std::exchange(mode_ui_, &mode_ui) != &mode_ui) hud_.emplace(ui_, mode_ui);
    lay_out();
    if (begins_round) {
        are_standings_due_ = true;
        seats_in_round_ = {};
        lessons_.emplace(uses_.match.profile, mode_ui, guest.level()->code());
        close_panel();
    } else if (panel_ == Panel::waiting) {
        show_lobby();
    }
}

void MatchScreen::follow_outcome() {
    ui_.notices.try_to([&] { match_.save_ended_round(); });
    if (match_.is_running()) {
        const MatchSeats now = match_.seats();
        seats_in_round_.own_seat = now.own_seat;
        for (int seat = 0; seat < most_seats; ++seat) {
            if (now.people[seat]) seats_in_round_.people[seat] = now.people[seat];
        }
    }
    if (are_standings_due_ && round_->log().is_over()) {
        if (session_->view().is_acting()) return;
        are_standings_due_ = false;
        if (lessons_) lessons_->note_learnt();
        show_standings();
    }
    const std::optional<net::Ending> ending = match_.guest().ending();
    if (ending && panel_ != Panel::standings && panel_ != Panel::ending) show_ending(*ending);
    if (panel_ == Panel::lobby) refresh_lobby();
}

void MatchScreen::draw(Canvas& canvas) {
    if (hud_) {
        draw_level(canvas, *hud_);
    } else {
        canvas.show(backdrop_, canvas.viewport().whole(), [&] { paint_backdrop(canvas); });
    }
    overlay_.draw(canvas);
}

void MatchScreen::draw_level(Canvas& canvas, PlayHud& hud) {
    const PlayLayout& layout = hud.layout();
    const Readout readout = session_->view().readout(ui_.device);
    const std::optional<NetworkMatch::Hosting>& hosting = match_.hosting();
    session_->draw(canvas, [&] {
        paint_title(canvas, layout, *mode_ui_, hosting ? hosting->caption() : "With friends");
        paint_code_box(canvas, layout.code, session_->play().any_level(),
                       code_visibility(uses_.match.profile.settings()));
    });
    paint_headline(canvas, layout, readout.headline);
    if (overlay_.is_open()) return;
    const std::optional<Banner> banner = message();
    hud.set_prompts(*session_, readout, {.is_match = true});
    hud.draw_footnote(canvas, readout.footnote, banner || ui_.notices.is_showing());
    hud.draw_controls(canvas);
    if (banner && !ui_.notices.is_showing()) paint_banner(canvas, *banner, message_room());
}

std::optional<Banner> MatchScreen::message() const {
    if (match_.guest().is_host_silent())
        return Banner{"Waiting for the host…", "ui/network", theme::amber};
    // At first there is only the footnote, which says who the player is.
    const Lesson* const lesson =
        lessons_ && session_->play().ticks() > 2 * ticks_per_second ? lessons_->lesson() : nullptr;
    if (lesson == nullptr) return std::nullopt;
    return Banner{std::string(lesson->text), std::string(lesson->icon)};
}

}  // namespace perennial
