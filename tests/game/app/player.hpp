// Plays the whole game through its input events, on SDL's dummy drivers and a clock of its own.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "game/desktop/desktop.hpp"
#include "tests/support/fake_network.hpp"
#include "tests/support/fake_platform.hpp"

namespace perennial {

ModeRegistry real_modes();
// The toys, with a bare view: left and right are actions 0 and 1, or in real time `primary` is.
ModeRegistry toy_modes();

class Player {
public:
    // With no folder, the profile is kept in memory.
    explicit Player(const ModeRegistry& modes = real_modes(),
                    const std::filesystem::path& folder = {}, const LaunchRequest& launch = {});

    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    // Each of these is one frame. Whatever SDL has queued is delivered too.
    void send(const std::vector<InputEvent>& events = {},
              Time after = std::chrono::milliseconds(16));
    void press(Control control, Device device = Device::keyboard);
    void click(Vec2 at);
    void type(std::string_view text);
    void drop_file(const std::string& path);
    void wait(float seconds);
    void start(const PlayRequest& request);
    // By the level's solution, without the controls, and waits for the results.
    void win_at_once();
    void quit() { send({{InputEvent::Type::quit}}); }

    // In points.
    void resize(Vec2 size);

    // Scrolls to the widget of that name, which must be there, and clicks it. It may be a prompt.
    void choose(std::string_view name);
    // Of a list whose rows are of the usual height, and in view.
    void choose_row(std::string_view list, int row);
    // The menu that has such a widget.
    [[nodiscard]] const Menu& menu_with(std::string_view name) const;
    [[nodiscard]] const Frame& frame() const { return app->ui().frame; }
    // Of a puzzle in the present frame.
    [[nodiscard]] PlayLayout layout() const { return {frame(), PlayLayout::Controls::buttons}; }
    [[nodiscard]] bool sees(std::string_view name) const;
    [[nodiscard]] std::string focused() const;

    [[nodiscard]] bool is_playing() const { return app->screen().session() != nullptr; }
    [[nodiscard]] AnyPlaythrough& play() const;
    [[nodiscard]] Code code() const { return play().any_level().code(); }
    [[nodiscard]] std::string notice() const { return std::string(app->notice()); }

    [[nodiscard]] Run run_of(const Mode& mode, int variant_index);
    [[nodiscard]] PeriodLevels period_levels(Cadence cadence, int periods_ago = 0) const;
    [[nodiscard]] Catalog catalog_of_modes() const { return catalog_; }
    [[nodiscard]] int streak(Cadence cadence) const;

    Moment date{std::chrono::sys_days(std::chrono::December / 30 / 2026)};  // In 2026-W53.
    // While false, the card of new pieces is closed and each stated cost is accepted at once.
    bool reads_advice = false;
    FakeClock clock{date};
    ImmediateJobs jobs;
    DiskFiles files;
    SystemClipboard clipboard;
    SystemServices system;
    FakeNetwork network;
    std::unique_ptr<Window> window;
    std::unique_ptr<Audio> audio;
    std::unique_ptr<App> app;
    Time now{};

private:
    void pass_over_advice() const;

    Catalog catalog_;
    Rng seeds_{1};
};

}  // namespace perennial
