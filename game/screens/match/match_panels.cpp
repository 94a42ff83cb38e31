#include "game/screens/match/match_panels.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/layout.hpp"
#include "engine/ui/paint.hpp"
#include "engine/ui/theme.hpp"
#include "engine/ui/widgets.hpp"
#include "game/screens/common/qr_picture.hpp"

namespace perennial {
namespace {

// Returns what is left of the row, for its right end.
Rect paint_seat_row(Canvas& canvas, Rect row, const SeatLook& look, const MatchSeats& seats,
                    int seat, float end_width) {
    const std::optional<MatchSeats::Person>& person = seats.people[seat];
    canvas.rounded(row, theme::button_radius, theme::background);
    if (seat == seats.own_seat) canvas.outline(row, theme::button_radius, 2, look.color);
    row = {row.x + 6, row.y, row.width - 18, row.height};
    const float side = row.height - 8;
    canvas.sprite(look.art, take_left(row, side, 8).centre(), side,
                  {Color{}.faded(person ? 1 : 0.45F)});
    const Rect end = take_right(row, end_width, 6);
    paint_fitted(canvas, person ? person->name : "Bot", left_of(row), row.width,
                 person ? theme::label(look.color) : theme::body(theme::quiet));
    return end;
}

void paint_lobby_row(Canvas& canvas, Rect row, const SeatLook& look, const NetworkMatch& match,
                     int seat) {
    const MatchSeats seats = match.seats();
    Rect end = paint_seat_row(canvas, row, look, seats, seat, 128);
    const std::optional<MatchSeats::Person>& person = seats.people[seat];
    if (!person) return;
    const Vec2 mark = take_right(end, 26, 8).centre();
    if (!match.is_running()) {
        canvas.disc(mark, 13, person->is_ready ? theme::leaf : theme::line);
        if (person->is_ready) canvas.sprite("ui/tick", mark, 18, {theme::background});
    }
    paint_delay(canvas, take_right(end, 16, 6).centre(), person->delay_ms);
    paint_fitted(canvas, person->delay_ms ? fmt::format("{} ms", *person->delay_ms) : "away",
                 right_of(end), end.width, theme::note(theme::quiet, Align::right));
}

std::string lobby_news(const NetworkMatch& match) {
    if (match.is_running()) return "The match goes on meanwhile";
    if (!match.hosting())
        return match.guest().is_ready() ? "Waiting for the host to start"
                                        : "Say when you are ready";
    int guests = -1;
    int ready = -1;
    for (const std::optional<MatchSeats::Person>& person : match.seats().people) {
        guests += person ? 1 : 0;
        ready += person && person->is_ready ? 1 : 0;
    }
    if (guests <= 0) return "Bots take the free seats";
    return ready == guests ? "Everyone is ready"
                           : fmt::format("{} of {} ready", ready, counted(guests, "guest"));
}

float seat_row_height(const Frame& frame) {
    return frame.is_wide() ? 56 : 40;
}

void add_seats(Form& form, const SeatLooks& looks, const NetworkMatch& match) {
    for (int seat = 0; seat < most_seats; ++seat) {
        form.paint(form.take(seat_row_height(form.frame())),
                   [&match, look = looks[seat], seat](Canvas& canvas, Rect row) {
                       paint_lobby_row(canvas, row, look, match, seat);
                   });
    }
    form.paint(form.take(24), [&match](Canvas& canvas, Rect box) {
        paint_fitted(canvas, lobby_news(match), box.centre(), box.width,
                     theme::note(theme::quiet, Align::centre));
    });
}

void add_invitation(Form& form, const NetworkMatch::Hosting& hosting, const LobbyActions& actions) {
    const TextStyle remark = theme::note(theme::quiet, Align::centre);
    const auto& [host, secret] = hosting.invitation;
    const std::string link = net::invitation_link(host, secret);
    const Widget copy = small_button("Copy link", "ui/link", [=] { actions.copy(link); });
    if (actions.reveal) {
        form.text("Streamer mode hides the address, the secret and the QR code.", remark);
        return form.row({small_button("Show them", "ui/eye", actions.reveal), copy});
    }
    const auto squares = hosting.serves_site ? qr_code_of(link) : std::nullopt;
    if (squares) {
        form.paint(form.take(form.frame().is_compact() ? 130 : 200),
                   [squares = *squares](Canvas& canvas, Rect box) {
                       paint_qr_code(canvas, squares, box);
                   });
    }
    form.text(net::address_text(host), theme::label(theme::text, Align::centre));
    form.skip(-form.gap());
    form.text(secret.text(), theme::heading(theme::gold, Align::centre));
    form.skip(-form.gap() / 2);
    form.text(squares ? "Phones on this Wi-Fi scan the code"
                      : "Only desktops can join: this copy was built without the site",
              remark);
    form.row({copy});
}

std::string go_on_label(const NetworkMatch& match) {
    if (match.is_running()) return "Play on";
    if (match.hosting()) return "Start";
    return match.guest().is_ready() ? "Not ready" : "Ready";
}

}  // namespace

PanelPlan lobby_panel(const ModeUi& mode_ui, const SeatLooks& looks, const NetworkMatch& match,
                      const LobbyActions& actions) {
    const std::optional<NetworkMatch::Hosting>& hosting = match.hosting();
    PanelPlan plan{.width = hosting ? 900.F : 600.F, .focus = go_on_label(match), .dimming = 0.6F};
    plan.parts.head = [=, &mode_ui](Form& form) {
        form.text(hosting ? fmt::format("Hosting {} on port {}", mode_ui.title,
                                        hosting->invitation.host.port)
                          : fmt::format("{} with friends", mode_ui.title),
                  theme::heading(mode_ui.accent));
    };
    plan.parts.body = [=, &match](Form& form) {
        const Form::Build seats = [&](Form& column) { add_seats(column, looks, match); };
        if (!hosting) return seats(form);
        const Form::Build invitation = [&](Form& column) {
            add_invitation(column, *hosting, actions);
        };
        if (form.frame().is_tall()) {
            invitation(form);
            return seats(form);
        }
        constexpr float invitation_width = 320;
        Rect both = form.take(std::max(Form::height_of(form.frame(), invitation_width, invitation),
                                       Form::height_of(form.frame(), form.width(), seats)));
        form.column(take_right(both, invitation_width, 2 * form.gap()), invitation);
        form.column(both, seats);
    };
    plan.parts.foot = [=, &mode_ui, &match](Form& form) {
        std::vector<Widget> buttons{main_button(go_on_label(match), mode_ui.accent, actions.go_on),
                                    button("Name", actions.rename)};
        if (actions.new_level && !match.is_running())
            buttons.push_back(button("New level", actions.new_level));
        buttons.push_back(button("Help", actions.help));
        buttons.push_back(button("Leave", actions.leave));
        form.row(buttons);
    };
    plan.shortcuts = {{Control::back, match.is_running() ? actions.go_on : actions.leave},
                      {Control::menu, actions.go_on},
                      {Control::help, actions.help}};
    return plan;
}

PanelPlan standings_panel(const ModeUi& mode_ui, const SeatLooks& looks, const MatchSeats& seats,
                          const AnyPlaythrough& play, const std::vector<Labelled>& answers) {
    std::array<int, most_seats> order{};
    std::iota(order.begin(), order.end(), 0);
    std::array<std::int64_t, most_seats> scores{};
    for (const int seat : order) scores[seat] = play.seat_score(seat);
    std::ranges::stable_sort(order, std::greater(), [&](int seat) { return scores[seat]; });

    const std::int64_t best = scores[order[0]];
    const std::optional<MatchSeats::Person>& first = seats.people[order[0]];
    std::string heading = (first ? first->name : "A bot") + " wins";
    if (order[0] == seats.own_seat) heading = "You win!";
    if (scores[order[1]] == best) heading = "A draw";

    PanelPlan plan{.width = 560, .dimming = 0.5F, .interrupts = true};
    plan.parts.body = [=, &mode_ui](Form& form) {
        form.text(heading, form.frame().is_compact() ? theme::heading(mode_ui.accent, Align::centre)
                                                     : theme::title(mode_ui.accent, Align::centre));
        for (const int seat : order) {
            form.paint(form.take(seat_row_height(form.frame())), [=](Canvas& canvas, Rect row) {
                Rect end = paint_seat_row(canvas, row, looks[seat], seats, seat, 96);
                canvas.text(std::to_string(scores[seat]), right_of(take_right(end, 60)),
                            theme::heading(theme::text, Align::right));
                if (scores[seat] == best) canvas.sprite("ui/cup", end.centre(), 28, {theme::gold});
            });
        }
        form.text("The replay is in your Collection", theme::note(theme::quiet, Align::centre));
    };
    plan.parts.foot = [=, &mode_ui](Form& form) { form.row(buttons_for(mode_ui.accent, answers)); };
    // The key that jumps also confirms, and someone may still be pressing it.
    const auto age = std::make_shared<float>(0);
    plan.on_time = [age](float /*from*/, float to) { *age = to; };
    plan.intercept = [age](const InputEvent& event) {
        return event.presses(Control::confirm) && *age < 1.5F;
    };
    return plan;
}

}  // namespace perennial
