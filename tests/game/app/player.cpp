#include "tests/game/app/player.hpp"

#include <algorithm>

#include <SDL.h>

#include "content/catalog.hpp"
#include "engine/rules/playback.hpp"
#include "game/session/periods.hpp"
#include "game/views/typed_view.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/toys.hpp"

namespace perennial {
namespace {

template <Ruleset R>
class ToyView final : public View {
public:
    ToyView(Playthrough<R>& play, Audio& /*audio*/) : play_(&play) {}

    static void draw_picture(Canvas& canvas, const typename R::Level& /*level*/, Rect box,
                             int /*scenery*/) {
        canvas.rounded(box, 10, {});
    }

    void lay_out(const ViewRoom& room) override { camera().fit(room.area, room.area); }

    bool handle(const InputEvent& event) override {
        if (R::pace == Pace::frames || event.direction().x == 0) return false;
        return play_->act(event.direction().x > 0 ? 1 : 0);
    }

    void before_tick(const HeldControls& held) override {
        if (R::pace == Pace::frames) play_->act(held.is_down(Control::primary) ? 1 : 0);
    }

    void update(float /*seconds*/) override {}
    void draw_scenery(Canvas& /*canvas*/) const override {}
    void draw(Canvas& /*canvas*/, float /*between_ticks*/) const override {}
    [[nodiscard]] bool is_acting() const override { return false; }
    [[nodiscard]] Readout readout(Device /*device*/) const override { return {"Toy"}; }
    [[nodiscard]] std::vector<std::string_view> lessons() const override { return {}; }

private:
    Playthrough<R>* play_;
};

template <Ruleset... Versions>
ModeUi toy_ui(std::string_view id) {
    return {id, id, {}, ModeGroup::puzzles, {}, {view_of<Versions, ToyView<Versions>>()...}};
}

}  // namespace

ModeRegistry real_modes() {
    return {catalog(), mode_uis()};
}

ModeRegistry toy_modes() {
    static const std::vector<ModeUi> all{toy_ui<toys::Stride>("stride"), toy_ui<toys::Pour>("pour"),
                                         toy_ui<toys::Doors<1>, toys::Doors<2>>("doors")};
    return {toys::catalog(), all};
}

Player::Player(const ModeRegistry& modes, const std::filesystem::path& folder,
               const LaunchRequest& launch)
    : jobs(modes.catalog), files(folder), catalog_(modes.catalog) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    window = std::make_unique<Window>("Perennial");
    window->show_at({0, 0, usual_window.x, usual_window.y});
    audio = std::make_unique<Audio>();
    app = std::make_unique<App>(
        Platform{*window, *audio, jobs, files, clipboard, clock, system, network}, modes,
        folder.empty() ? Store() : Store(folder), 1, launch);
    send();
}

void Player::send(const std::vector<InputEvent>& events, Time after) {
    std::vector<InputEvent> all = app->window().poll();
    all.insert(all.end(), events.begin(), events.end());
    for (InputEvent& event : all) event.time = now;
    now += after;
    app->advance(all, now);
    if (!reads_advice) pass_over_advice();
}

void Player::pass_over_advice() const {
    for (const char* const name : {"Let's go", "Show the hint", "Show it", "Go ahead"}) {
        if (!sees(name)) continue;
        const std::function<void()> accept = app->screen().menu()->find(name)->activate;
        accept();
        return app->advance({}, now);
    }
}

void Player::start(const PlayRequest& request) {
    app->navigator().play(request);
    send();
}

void Player::win_at_once() {
    Plan<ActionNumber> plan = play().any_level().solve({.attempts = patient_attempts}).plan;
    if (play().pace() == Pace::turns) {
        for (auto& step : plan.steps) step.tick = play().ticks();
    } else if (play().ticks() > 0) {
        play().restart();
    }
    REQUIRE(Playback(plan).finish(play()));
    wait(8);
    REQUIRE(sees("Next level"));
}

void Player::press(Control control, Device device) {
    send(
        {{InputEvent::Type::press, control, device}, {InputEvent::Type::release, control, device}});
}

void Player::click(Vec2 at) {
    using enum InputEvent::Type;
    for (const auto type : {pointer_move, pointer_down, pointer_up})
        send({{.type = type, .device = Device::mouse, .at = at}});
}

void Player::type(std::string_view text) {
    send({{.type = InputEvent::Type::text, .text = std::string(text)}});
}

void Player::drop_file(const std::string& path) {
    send({{.type = InputEvent::Type::dropped_file, .text = path}});
}

void Player::wait(float seconds) {
    for (int frame = 0; real(frame) < 10 * seconds; ++frame)
        send({}, std::chrono::milliseconds(100));
}

void Player::resize(Vec2 size) {
    window->show_at({0, 0, size.x, size.y});
    send();
}

bool Player::sees(std::string_view name) const {
    const Menu* const menu = app->screen().menu();
    return menu != nullptr && menu->find(name) != nullptr;
}

const Menu& Player::menu_with(std::string_view name) const {
    CAPTURE(name);
    if (sees(name)) return *app->screen().menu();
    app->draw();
    const Menu* const prompts = app->screen().prompt_menu();
    REQUIRE((prompts != nullptr && prompts->find(name) != nullptr));
    return *prompts;
}

void Player::choose(std::string_view name) {
    // The prompts are those of the device last used.
    if (!sees(name)) send({{.type = InputEvent::Type::pointer_move, .device = Device::mouse}});
    for (int turn = 0; turn < 100; ++turn) {
        const Menu& menu = menu_with(name);
        const Widget& widget = *menu.find(name);
        const Rect seen = menu.visible_box_of(widget);
        if (seen.height >= 20 || !widget.area) return click(seen.centre());
        const Rect area = menu.page().areas[*widget.area].box;
        send({{.type = InputEvent::Type::wheel,
               .device = Device::mouse,
               .at = area.centre(),
               .notches = menu.box_of(widget).y < area.y ? 1.F : -1.F}});
    }
    FAIL("it cannot be scrolled to: " << name);
}

void Player::choose_row(std::string_view list, int row) {
    const Menu& menu = menu_with(list);
    const Rect box = menu.box_of(*menu.find(list));
    click({box.centre().x, box.y + frame().target() * (real(row) + 0.5F)});
}

std::string Player::focused() const {
    const Menu* const menu = app->screen().menu();
    return menu != nullptr ? menu->focus_name() : "";
}

Run Player::run_of(const Mode& mode, int variant_index) {
    return app->profile().runs().find_or_begin(mode, variant_index, seeds_);
}

PeriodLevels Player::period_levels(Cadence cadence, int periods_ago) const {
    return perennial::period_levels(app->profile(), catalog_, cadence, periods_ago);
}

int Player::streak(Cadence cadence) const {
    return streak_of(app->profile(), catalog_, cadence);
}

AnyPlaythrough& Player::play() const {
    REQUIRE(is_playing());
    return app->screen().session()->play();
}

}  // namespace perennial
