// The game: one screen at a time, driven a frame at a time. It owns what the screens share.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "engine/graphics/window.hpp"
#include "engine/platform/network.hpp"
#include "game/app/soundtrack.hpp"
#include "game/app/transition.hpp"
#include "game/cli/window.hpp"
#include "game/profile/crash_marker.hpp"
#include "game/screens/common/sharing.hpp"
#include "game/session/contest/contests.hpp"
#include "game/session/lab/lab.hpp"
#include "game/session/router.hpp"

namespace perennial {

// All that the game needs of the system that it runs on.
struct Platform {
    Window& window;
    Audio& audio;
    Jobs& jobs;
    Files& files;
    Clipboard& clipboard;
    const Clock& clock;
    SystemServices& system;
    Network& network;
};

class App {
public:
    // The seeds of new runs come from `entropy`.
    App(const Platform& platform, const ModeRegistry& modes, Store store, std::uint64_t entropy,
        const LaunchRequest& launch);
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    // Advances, draws and presents. Returns how long the next frame may wait if no input comes.
    Time frame(std::span<const InputEvent> events, Time now);
    // Handles each event at its own time, so that play does not depend on the frame rate.
    void advance(std::span<const InputEvent> events, Time now);
    // Into the window, which then has it to present.
    Canvas& draw();
    void draw_and_present();
    // Whether anything that was asked for is still being made, read or played out.
    [[nodiscard]] bool is_working() const;
    [[nodiscard]] bool has_quit() const { return has_quit_; }

    // After the wide typeface has arrived, so that text in it is measured and drawn again.
    void follow_fonts() {
        window().forget_textures();
        follow_frame(true);
    }
    // For a Back button of the system's: it leaves a level, or else does what Esc does.
    void go_back();
    // Before the game is dropped without quitting.
    void leave_screen() { screen_->leave(); }
    // Whether there is nothing to go back from.
    [[nodiscard]] bool is_at_home() const;

    [[nodiscard]] const Screen& screen() const { return *screen_; }
    // The message on show; empty if there is none.
    [[nodiscard]] std::string_view notice() const { return notices_.text(); }
    // Shown for as long as progress does not reach the disk; otherwise empty.
    std::string unsaved_mark();

    [[nodiscard]] Window& window() const { return platform_.window; }
    [[nodiscard]] Audio& audio() const { return platform_.audio; }
    Profile& profile() { return profile_; }
    [[nodiscard]] const Ui& ui() const { return ui_; }
    Navigator& navigator() { return navigator_; }
    Router& router() { return router_; }
    LevelCache& levels() { return levels_; }
    Sharing& sharing() { return sharing_; }
    Contests& contests() { return contests_; }
    Lab& lab();

private:
    // app.cpp
    void apply_settings();
    void follow_frame(bool must_lay_out = false);
    void follow_profile(Time now);
    void ask_to_quit();
    void pass_time_until(Time moment);
    void handle(const InputEvent& event);
    void finish_long_press(Time now);
    void settle();
    [[nodiscard]] bool is_idle(Time now) const;

    // opening.cpp
    void begin_at(const LaunchRequest& launch);
    void begin_hosting(const Code& code, const HostRequest& request);
    void recall_crash();
    void route_text(const std::string& text);
    void route_contents();
    void open(Content content);
    void open_levels(Content content);
    void open_launch_link(const std::string& link);
    void merge_profile_in(const std::string& file);

    // navigation.cpp
    void navigate();
    void head_for(ScreenId screen);
    void head_for(PlayRequest request);
    void head_for(BoardRequest request);
    void head_for(const LabRequest& request);
    void head_for(MatchRequest request);
    void go_on_loading();
    void go_on_waiting_for_board();
    void recover_from(const PlayRequest& request, const std::string& cause);
    void show_waiting();
    std::unique_ptr<Screen> screen_at(ScreenId screen);
    void change_screen(std::unique_ptr<Screen> screen, bool is_waiting = false);

    Platform platform_;
    ModeRegistry modes_;
    Soundtrack soundtrack_;
    Profile profile_;
    CrashMarker crash_marker_;
    Rng seeds_;
    Device device_ = Device::keyboard;
    Frame frame_;
    LongPress long_press_;
    Navigator navigator_;
    Notices notices_{audio()};
    Ui ui_{navigator_, notices_, audio(), platform_.clipboard, platform_.system, device_, frame_};
    Router router_;
    LevelCache levels_;
    Sharing sharing_;
    Contests contests_;
    std::optional<Lab> lab_;  // From its first use.
    std::unique_ptr<Screen> screen_;

    Transition transition_;
    bool has_presented_screen_ = false;
    std::optional<LevelLoader> loader_;
    bool waits_for_board_ = false;
    bool shows_waiting_ = false;
    int failures_in_a_row_ = 0;
    std::shared_ptr<const CodeList> stored_pack_;
    std::optional<Period> period_to_return_to_;  // If a level of another than today is in play.
    std::optional<Attempt> crashed_attempt_;     // Until its report has been offered.

    std::optional<Settings> applied_;
    std::optional<Time> now_;
    Time last_input_{};
    Time last_retry_{};
    std::int64_t outside_changes_ = 0;
    bool was_idle_ = false;
    bool waits_to_quit_ = false;
    bool has_quit_ = false;
};

}  // namespace perennial
