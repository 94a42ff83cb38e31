// A networked match, from joining or hosting it until leaving. Nothing on it pauses.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "game/screens/common/sharing.hpp"
#include "game/screens/match/match_panels.hpp"
#include "game/screens/play/play_hud.hpp"
#include "game/session/lesson_picker.hpp"

namespace perennial {

class MatchScreen final : public Screen {
public:
    struct Uses {
        NetworkMatch::Uses match;
        Sharing& sharing;
        Rng& seeds;
    };

    // Throws BadInput if it can neither listen nor connect.
    MatchScreen(const Ui& ui, const Uses& uses, MatchRequest request);

    void lay_out() override;
    void follow_device() override { lay_out(); }
    void handle(const InputEvent& event) override;
    void update(Time elapsed) override;
    void draw(Canvas& canvas) override;
    bool type_text(const std::string& text) override { return overlay_.type_text(text); }
    [[nodiscard]] bool asks_before_leaving() const override {
        return session_ && !match_.guest().ending();
    }
    void leave() override;
    [[nodiscard]] Rect message_room() const override {
        return overlay_.message_room(hud_ ? hud_->layout().message : ui_.frame.inner());
    }
    [[nodiscard]] std::optional<Rect> text_field() const override { return overlay_.text_field(); }
    [[nodiscard]] const Menu* prompt_menu() const override {
        return hud_ ? &hud_->prompt_menu() : nullptr;
    }
    [[nodiscard]] bool is_animating() const override { return true; }
    [[nodiscard]] const Menu* menu() const override {
        return overlay_.is_open() ? &overlay_.menu() : nullptr;
    }
    [[nodiscard]] const PlaySession* session() const override { return session_.get(); }
    [[nodiscard]] const NetworkMatch& match() const { return match_; }

private:
    enum class Panel : std::uint8_t { none, waiting, lobby, standings, ending };

    // What the lobby's buttons depend on.
    struct LobbyState {
        bool is_running = false;
        bool is_ready = false;
        bool hides_invitation = false;

        bool operator==(const LobbyState&) const = default;
    };

    // match_screen.cpp
    void follow_level();
    void follow_outcome();
    void draw_level(Canvas& canvas, PlayHud& hud);
    [[nodiscard]] std::optional<Banner> message() const;

    // match_menus.cpp
    void show(Panel panel, PanelPlan plan);
    void show_lobby();
    void refresh_lobby();
    void show_standings();
    void show_ending(net::Ending ending);
    void close_panel();
    void go_on();
    void ask_to_leave();
    [[nodiscard]] LobbyState lobby_state() const;
    [[nodiscard]] PanelPlan lobby();
    [[nodiscard]] SeatLooks looks() const;

    Ui ui_;
    Uses uses_;
    NetworkMatch match_;
    // These stay null or empty until the first level has come.
    const ModeUi* mode_ui_ = nullptr;
    std::shared_ptr<net::GuestRound> round_;  // That is shown, if one is.
    std::unique_ptr<PlaySession> session_;
    std::optional<PlayHud> hud_;
    std::optional<LessonPicker> lessons_;
    MatchSeats seats_in_round_;  // With those who have left it since.
    HeldControls held_;
    Overlay overlay_;
    Panel panel_ = Panel::none;
    LobbyState shown_lobby_;
    bool has_revealed_ = false;
    bool are_standings_due_ = false;
    Layer backdrop_;
};

}  // namespace perennial
