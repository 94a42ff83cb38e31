// Random input on every screen. It finds most under the `sanitize` preset, as `./run monkey` runs
// it.
#include <cstdlib>
#include <map>
#include <typeindex>

#include "engine/core/text.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/sdl/system.hpp"
#include "tests/game/app/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"
#include "tests/support/wins.hpp"

namespace perennial {
namespace {

// How many a run must reach. Each page of the Lab is a kind of its own.
constexpr std::size_t least_kinds_of_screen = 14;
constexpr int events_between_jumps = 120;

class Monkey {
public:
    Monkey(Player& player, const Scratch& scratch) : player_(&player) {
        const Win win(Code::latest(catalog_of_player()[0], 0, 2, 1));
        texts_ = {"h", "7", " ", "é", "\u200B", "猫", win.line("wren"), to_text(win.level->code())};
        files_ = {
            scratch.write("win.json", to_json_text(win.play->replay())),
            scratch.write("chat.log", "a: " + win.line("") + "\n"), scratch.path("absent"),
            scratch.write("pack.txt", texts_.back() + "\n" +
                                          to_text(Code::latest(catalog_of_player()[1], 0, 1, 1)))};
    }

    InputEvent event() {
        using enum InputEvent::Type;
        InputEvent event{
            rng_.pick(std::array{press, press, press, press, press, release, input, pointer_move,
                                 pointer_down, pointer_up, wheel, text, long_press})};
        if (rng_.chance(1))
            event.type =
                rng_.pick(std::array{focus_lost, controller_lost, dropped_text, dropped_file});
        event.control = static_cast<Control>(rng_.below(static_cast<int>(Control::full_screen)));
        // These each write a picture, which is slow.
        if ((event.control == Control::card || event.control == Control::report) && rng_.chance(97))
            event.control = Control::confirm;
        event.device = static_cast<Device>(rng_.below(4));
        event.pointer = event.device == Device::touch ? rng_.between(1, 3) : 0;
        event.notches = real(rng_.between(-3, 3));
        event.scancode_or_button = rng_.below(60);
        event.at = place();
        if (event.type == text || event.type == dropped_text || event.type == dropped_file)
            event.text = rng_.pick(event.type == dropped_file ? files_ : texts_);
        return event;
    }

    // Chance alone would seldom leave some screens, or reach others.
    void jump() {
        set_clipboard_text(rng_.pick(texts_));
        const Mode& mode =
            catalog_of_player()[rng_.below(static_cast<int>(catalog_of_player().size()))];
        const int variant = rng_.below(static_cast<int>(mode.variants.size()));
        if (rng_.chance(25)) {
            player_->app->navigator().open_lab(Code::latest(mode, variant, 1, 1));
            player_->app->lab().page = static_cast<Lab::Page>(lab_visits_++ % 5);
            return;
        }
        if (rng_.chance(45))
            return player_->app->navigator().play(PlayRequest::of(player_->run_of(mode, variant)));
        if (rng_.chance(80))
            return player_->app->navigator().go(
                static_cast<ScreenId>(rng_.below(static_cast<int>(ScreenId::board) + 1)));
        const Win win(Code::latest(mode, variant, 1, 1));
        PlayRequest request{win.level->code()};
        (rng_.chance(50) ? request.watch : request.rival) = win.play->replay();
        player_->app->navigator().play(request);
    }

    // Down to the least window that the system allows.
    void now_and_then_resize() {
        constexpr auto sizes =
            std::to_array<Vec2>({{1280, 720}, {390, 844}, {844, 390}, {320, 320}, {900, 320}});
        if (rng_.below(150) == 0) player_->resize(rng_.pick(sizes));
    }

    Time pause() { return std::chrono::milliseconds(rng_.below(120)); }

private:
    [[nodiscard]] Catalog catalog_of_player() const { return player_->catalog_of_modes(); }

    // Often where it last was, so that there are whole clicks.
    Vec2 place() {
        if (rng_.chance(70)) return place_;
        place_.x = real(rng_.below(static_cast<int>(player_->frame().whole.width)));
        place_.y = real(rng_.below(static_cast<int>(player_->frame().whole.height)));
        return place_;
    }

    Player* player_;
    Rng rng_{3};
    int lab_visits_ = 0;
    Vec2 place_;
    std::vector<std::string> texts_;
    std::vector<std::string> files_;
};

}  // namespace

TEST_CASE("random input on every screen does no harm") {
    const char* const asked = std::getenv("PERENNIAL_EVENTS");  // NOLINT(concurrency-mt-unsafe)
    const std::int64_t events = parse_integer(asked != nullptr ? asked : "").value_or(6000);
    const Scratch scratch;
    Player player(real_modes(), scratch.folder() / "data");
    Monkey monkey(player, scratch);
    std::map<std::type_index, int> events_on;
    for (int count = 0; count < events; ++count) {
        if (count % events_between_jumps == 0) monkey.jump();
        const Screen& screen = player.app->screen();
        ++events_on[typeid(screen)];
        const InputEvent event = monkey.event();
        player.send({event}, monkey.pause());
        monkey.now_and_then_resize();
        if (count % 25 == 0) player.app->draw();
        if (count % 200 == 0) player.app->draw_and_present();
    }
    CHECK(events_on.size() >= least_kinds_of_screen);
}

}  // namespace perennial
