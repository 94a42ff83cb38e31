// The whole game with one device, and the settings that make it playable for more people.
#include "engine/input/bindings.hpp"
#include "tests/game/app/virtual_device.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace perennial {
namespace {

void wait_for(Player& player, std::string_view widget) {
    for (int second = 0; second < 12 && !player.sees(widget); ++second) player.wait(1);
    CAPTURE(widget);
    REQUIRE(player.sees(widget));
}

}  // namespace

TEST_CASE("a medley plays every mode in turn and each is won by keys alone or a controller alone") {
    const Device device = GENERATE(Device::keyboard, Device::controller);
    Player player;
    VirtualDevice input(player, device);
    input.choose("Medley");
    for (const Mode& mode : real_modes().catalog) {
        REQUIRE(player.code().mode == &mode);
        CHECK(player.code().difficulty == 1);
        input.win();
        wait_for(player, "Next level");
        input.choose("Next level");
    }
    CHECK(player.code().mode == real_modes().catalog.data());
    CHECK(player.code().difficulty == 2);
}

TEST_CASE("every screen is reached by keys alone or a controller alone") {
    const Device device = GENERATE(Device::keyboard, Device::controller);
    const Scratch scratch;
    Player player(real_modes(), scratch.folder());
    VirtualDevice input(player, device);
    const auto arrive = [&](std::string_view button, std::string_view sign) {
        input.choose(button);
        wait_for(player, sign);
        player.app->draw();
    };
    input.press(Control::options);
    arrive("From a phrase", "Capital");
    input.press(Control::back);
    input.press(Control::back);
    arrive("Garden", "Orbit");
    arrive("Hop", "Back");
    input.choose("Back");
    arrive("Today", "Month before");
    arrive("2026-12-15", "Hop");
    arrive("Weeks", "Archive");
    input.choose("Hop");
    input.press(Control::menu);
    arrive("How to play", "Got it");
    input.choose("Got it");
    input.win();
    wait_for(player, "Copy result");
    arrive("Board", "Paste results");
    arrive("Entries", "Race the ghost");
    arrive("Watch", "Take over from here");
    arrive("Back", "Paste results");
    arrive("Host", "Count down and reveal");
    arrive("Count down and reveal", "Close entries");
    arrive("Collection", "Save replay");
    input.choose("Play");
    input.press(Control::menu);
    arrive("Report", "Add a note");
    input.choose("Done");
    arrive("Back", "Favourites");
    arrive("Lab", "Reroll");
    arrive("Stages", "Watch");
    arrive("Watch", "Timeline");
    arrive("Browse", "Later seeds");
    arrive("Edit", "Cherry");
    arrive("Pack", "Play all");
    arrive("Settings", "Comfort");
    input.choose("Comfort");
    input.choose("Reduced motion");
    CHECK(player.app->profile().settings().less_motion);
    arrive("Modes", "Medley");
}

TEST_CASE("the settings are reached from a pause and lead back to the level") {
    Player player;
    player.press(Control::confirm);
    const Code code = player.code();
    player.press(Control::hint);
    player.press(Control::confirm);
    player.press(Control::menu);
    player.choose("Settings");
    player.press(Control::back);
    CHECK(player.code() == code);
    CHECK(player.play().moves() == 1);
    player.press(Control::skip);
    CHECK(player.run_of(*code.mode, 0).code() == player.code());
}

TEST_CASE("a warning differs from good news in shape and not in colour alone") {
    const auto bright_places = [](void (*tell)(Player&)) {
        Player player;
        tell(player);
        player.wait(1);
        Canvas& canvas = player.app->draw();
        std::vector<bool> places;
        for (int across = -200; across < 200; ++across) {
            for (int down = -12; down <= 12; down += 3) {
                const Color color = canvas.pixel(player.app->screen().message_room().centre() +
                                                 Vec2{real(across), real(down)});
                places.push_back(color.red + color.green + color.blue > 3 * 110);
            }
        }
        return places;
    };
    const std::vector<bool> warning =
        bright_places([](Player& player) { player.app->ui().notices.warn("Same"); });
    const std::vector<bool> news =
        bright_places([](Player& player) { player.app->ui().notices.confirm("Same"); });
    int differing = 0;
    for (std::size_t place = 0; place < news.size(); ++place)
        differing += warning[place] != news[place] ? 1 : 0;
    CHECK(differing > 40);
}

TEST_CASE("a controller can spell a name") {
    Player player;
    VirtualDevice input(player, Device::controller);
    for (const char* const button :
         {"Settings", "Sharing", "Your name", "Capital", "j", "o", "Done"})
        input.choose(button);
    CHECK(player.app->profile().settings().name == "Jo");
}

TEST_CASE("a key is moved in the settings and the one that had it takes the old one and it lasts") {
    const Scratch scratch;
    {
        Player player(real_modes(), scratch.folder());
        VirtualDevice input(player, Device::keyboard);
        player.choose("Settings");
        player.choose("Keyboard");
        for (int row = 0; row < 10; ++row) input.press(Control::down);
        input.press(Control::confirm);
        input.press_input(SDL_SCANCODE_TAB);
        CHECK_THAT(player.notice(), mentions("works the menus"));
        input.press_input(SDL_SCANCODE_R);
        CHECK(player.focused() == "Undo");
    }
    bindings() = {};
    const Player player(real_modes(), scratch.folder());
    CHECK(bindings().controls_for(Device::keyboard, SDL_SCANCODE_R) == std::vector{Control::undo});
    CHECK(bindings().controls_for(Device::keyboard, SDL_SCANCODE_Z) ==
          std::vector{Control::restart});
    CHECK(bindings().label(Control::undo, Device::keyboard) == "R");
}

TEST_CASE("a button may serve a puzzle and a real-time mode at once but never two things in one") {
    Bindings moved;
    CHECK(moved.move(Control::secondary, Device::controller, SDL_CONTROLLER_BUTTON_Y));
    CHECK(moved.controls_for(Device::controller, SDL_CONTROLLER_BUTTON_Y) ==
          std::vector{Control::secondary, Control::hint});
    CHECK(moved.move(Control::primary, Device::controller, SDL_CONTROLLER_BUTTON_Y));
    CHECK(moved.label(Control::secondary, Device::controller) == "A");
    CHECK_FALSE(moved.move(Control::hint, Device::controller, SDL_CONTROLLER_BUTTON_A));
    CHECK(Bindings::from_text(moved.to_text()).to_text() == moved.to_text());
    CHECK(Bindings::from_text("41 9999 nonsense").to_text() == Bindings().to_text());
}

TEST_CASE("the assist slows a real-time mode and marks its result and leaves puzzles alone") {
    for (const char* const mode : {"pour", "doors"}) {
        Player player(toy_modes());
        player.app->profile().set(&Settings::speed, 5);
        player.choose(mode);
        const int before = player.play().ticks();
        player.wait(1);
        const bool is_puzzle = player.play().pace() == Pace::turns;
        CHECK(player.play().ticks() - before == (is_puzzle ? 60 : 30));
        CHECK(player.play().tally().had_help() == !is_puzzle);
    }
}

TEST_CASE("a streamer's code is hidden and hints are off and the controller plays on behind chat") {
    Player player(toy_modes());
    const auto code_line = [&] {
        Canvas& canvas = player.app->draw();
        std::vector<int> reds;
        reds.reserve(200);
        for (int x = 0; x < 200; ++x)
            reds.push_back(
                canvas.pixel(player.layout().code.corner() + Vec2{35 + real(x), 26}).red);
        return reds;
    };
    const auto differs_between_levels = [&] {
        player.wait(1);
        const std::vector<int> first = code_line();
        player.press(Control::skip);
        player.wait(1);
        return code_line() != first;
    };
    player.choose("doors");
    CHECK(differs_between_levels());
    player.app->profile().set(&Settings::streamer, true);
    CHECK_FALSE(differs_between_levels());
    player.press(Control::hint);
    CHECK(player.play().tally().hints == 0);

    player.app->navigator().play(PlayRequest::of(player.run_of(toy_modes().catalog[1], 0)));
    player.send();
    player.send({{InputEvent::Type::press, Control::primary, Device::controller},
                 {InputEvent::Type::focus_lost}},
                std::chrono::milliseconds(500));
    CHECK(player.play().status().score == 30);
}

}  // namespace perennial
