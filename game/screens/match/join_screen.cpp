#include "game/screens/match/join_screen.hpp"

#include <utility>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/paint.hpp"
#include "engine/ui/theme.hpp"
#include "engine/ui/widgets.hpp"
#include "game/net/invitation.hpp"
#include "game/screens/common/text_panel.hpp"

namespace perennial {

bool can_join_matches(const SystemServices& system) {
    return !system.is_browser() || system.page_address().starts_with("http://");
}

JoinScreen::JoinScreen(const Ui& ui, const Uses& uses, MatchRequest request)
    : ui_(ui),
      hides_addresses_(uses.profile.settings().streamer),
      request_(std::move(request)),
      finder_(uses.network),
      overlay_(ui) {
    overlay_.open(panel());
    if (!request_.fault.empty()) ui_.audio.play("ui/refuse");
}

PanelPlan JoinScreen::panel() {
    const auto leave = [this] { ui_.navigator.go(ScreenId::home); };
    PanelPlan plan{.width = 640};
    plan.parts.body = [this](Form& form) {
        form.text("Join a match", theme::title());
        if (!request_.fault.empty())
            form.text(capitalised(request_.fault) + '.', theme::body(theme::coral));
        if (!ui_.system.is_browser()) return add_hosts(form);
        form.text(
            "A friend hosts from the desktop game. Get on the same Wi-Fi, and scan the QR code "
            "on their screen with your camera.",
            theme::body(theme::quiet));
    };
    plan.parts.foot = [=, this](Form& form) {
        std::vector<Widget> buttons;
        if (can_join_matches(ui_.system) && !request_.address.empty()) {
            if (!request_.secret.empty())
                buttons.push_back(main_button("Try again", theme::leaf, [this] { join(); }));
            buttons.push_back(button("Type the secret", [this] { ask_for_secret(); }));
        }
        if (!ui_.system.is_browser())
            buttons.push_back(button("Type an address", [this] { ask_for_address(); }));
        buttons.push_back(button("Back", leave));
        form.row(buttons, buttons.size() == 4 ? 2 : 3);
    };
    plan.shortcuts = {{Control::back, leave},
                      {Control::paste, [this] { ui_.clipboard.request_paste(); }}};
    return plan;
}

void JoinScreen::add_hosts(Form& form) {
    const std::vector<FoundHost> hosts = finder_.hosts();
    form.text(hosts.empty() ? "Looking for matches on this network…" : "On this network",
              theme::body(theme::quiet));
    for (int index = 0; index < std::ssize(hosts); ++index) {
        const std::string address = net::address_text(hosts[index].endpoint);
        const auto& [title, free_seats] = hosts[index].advert;
        const std::string label =
            fmt::format("{} {} · {}", title, hides_addresses_ ? std::to_string(index + 1) : address,
                        free_seats == 0 ? "full" : fmt::format("{} free", free_seats));
        form.row({small_button(
            label, "ui/network",
            [=, this] {
                if (std::exchange(request_.address, address) != address) request_.secret.clear();
                ask_for_secret();
            },
            theme::leaf)});
    }
    form.skip(form.gap());
}

void JoinScreen::ask_for_address() {
    constexpr int longest = 300;
    ask(overlay_, {.heading = "The host's address",
                   .remark = "It is on the host's screen. A link will do too.",
                   .text = request_.address,
                   .longest = longest,
                   .answer =
                       [this](const std::string& address) {
                           request_.address = address;
                           if (!ui_.notices.try_to([&] { net::read_endpoint(address); })) return;
                           const std::optional<std::string> secret = net::secret_in_link(address);
                           if (!secret) return ask_for_secret();
                           request_.secret = *secret;
                           join();
                       },
                   .is_secret = hides_addresses_});
}

void JoinScreen::ask_for_secret() {
    constexpr int longest = 40;
    ask(overlay_, {.heading = "The secret",
                   .remark = "Twelve symbols, on the host's screen.",
                   .text = request_.secret,
                   .longest = longest,
                   .answer =
                       [this](const std::string& secret) {
                           request_.secret = secret;
                           if (!secret.empty()) join();
                       },
                   .is_secret = hides_addresses_});
}

void JoinScreen::join() {
    MatchRequest request = request_;
    request.fault.clear();
    ui_.navigator.open_match(std::move(request));
}

void JoinScreen::update(Time elapsed) {
    overlay_.update(seconds_in(elapsed));
    is_list_stale_ = finder_.update(elapsed) || is_list_stale_;
    if (!overlay_.is_stacked() && std::exchange(is_list_stale_, false)) overlay_.refresh(panel());
}

void JoinScreen::draw(Canvas& canvas) {
    canvas.show(backdrop_, canvas.viewport().whole(), [&] { paint_backdrop(canvas); });
    overlay_.draw(canvas);
}

}  // namespace perennial
