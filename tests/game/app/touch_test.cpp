// The whole game by touch alone.
#include <SDL.h>

#include "content/catalog.hpp"
#include "engine/formats/code_reader.hpp"
#include "game/screens/lab/edit_page.hpp"
#include "game/screens/play/play_screen.hpp"
#include "tests/game/app/fingers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/places.hpp"

namespace perennial {
namespace {

constexpr Vec2 phone_upright{390, 844};
constexpr Vec2 phone_on_its_side{844, 390};

class Phone : public Player {
public:
    explicit Phone(const LaunchRequest& launch = {}, Vec2 size = phone_upright)
        : Player(real_modes(), {}, launch) {
        resize(size);
    }
    Phone(std::string_view mode, int difficulty) : Phone({.code = code_of(mode, difficulty, 1)}) {}

    [[nodiscard]] Rect box_of(std::string_view name) const {
        return menu_with(name).box_of(*menu_with(name).find(name));
    }
    [[nodiscard]] const Camera& camera() const { return app->screen().session()->view().camera(); }

    [[nodiscard]] bool shows(std::string_view words) {
        std::vector<DrawnItem> items;
        window->begin_frame().list_items_in(&items);
        app->draw().list_items_in(nullptr);
        return std::ranges::any_of(
            items, [&](const DrawnItem& item) { return item.words.starts_with(words); });
    }

    Fingers fingers{*this};
};

}  // namespace

TEST_CASE("touch alone goes from home to a won level in every mode, and on to the next") {
    for (const Vec2 size : {phone_upright, phone_on_its_side}) {
        for (const Mode& mode : catalog()) {
            CAPTURE(mode.id, size.x);
            Phone phone({}, size);
            phone.fingers.choose(real_modes().ui_of(mode).title);
            const Code first = phone.code();
            REQUIRE(first.mode == &mode);
            phone.fingers.win();
            for (int second = 0; second < 60 && phone.code() == first && !phone.sees("Next level");
                 ++second)
                phone.wait(1);
            phone.wait(0.5F);
            if (phone.code() == first) phone.fingers.choose("Next level");
            CHECK(phone.code() != first);
            CHECK(phone.app->ui().device == Device::touch);
        }
    }
}

TEST_CASE("turning the window in the middle of a level loses nothing") {
    for (const Mode& mode : catalog()) {
        CAPTURE(mode.id);
        // The same moves and the same time, with and without the turns.
        const auto played = [&](bool turns) {
            Phone phone(mode.id, 2);
            const Plan<ActionNumber> plan = phone.play().any_level().solve({}).plan;
            for (const Vec2 size : {phone_on_its_side, usual_window, phone_upright}) {
                phone.play().apply(plan.steps.at(phone.play().moves() % plan.steps.size()).action);
                phone.wait(0.1F);
                phone.resize(turns ? size : phone_upright);
                phone.app->draw();
            }
            CHECK(phone.app->screen().menu() == nullptr);
            return phone.play().replay();
        };
        const Replay turned = played(true);
        CHECK_FALSE(turned.actions.empty());
        CHECK(turned == played(false));
    }
}

TEST_CASE("turning the window keeps an open panel, its focus and its half-typed text") {
    Phone phone;
    for (const char* const name : {"Settings", "Sharing", "Your name", "j"})
        phone.fingers.choose(name);
    phone.resize(phone_on_its_side);
    CHECK(phone.focused() == "j");
    for (const char* const name : {"o", "Done"}) phone.fingers.choose(name);
    CHECK(phone.app->profile().settings().name == "jo");
}

TEST_CASE("a real-time mode shows the same part of its world in every shape") {
    for (const char* const mode : {"orbit", "delve", "atom", "spin", "burrow", "gale"}) {
        Phone phone(mode, 5);
        std::set<std::pair<long, long>> extents;
        for (const Vec2 size : {phone_upright, phone_on_its_side, usual_window, Vec2{2560, 1080}}) {
            phone.resize(size);
            const Vec2 seen = phone.camera().box().size() * (1 / phone.camera().scale());
            const bool is_round = mode == std::string("atom") || mode == std::string("spin");
            extents.emplace(std::lround(std::min(seen.x, seen.y)),
                            is_round ? 0 : std::lround(std::max(seen.x, seen.y)));
        }
        CHECK(extents.size() == 1);
    }
}

TEST_CASE("a flung page coasts to a stop, and a finger that stops it presses nothing") {
    Phone phone;
    const Vec2 start = phone.box_of("Hop").centre();
    const auto fling = [&] {
        phone.fingers.drag({start, start - Vec2{0, 14}, start - Vec2{0, 24}, start - Vec2{0, 34}},
                           true);
    };
    fling();
    const float lifted_at = phone.box_of("Hop").centre().y;
    CHECK(start.y - lifted_at < 60);
    phone.wait(3);
    CHECK(phone.box_of("Hop").centre().y < lifted_at - 100);
    CHECK_FALSE(phone.app->screen().is_animating());
    fling();
    phone.fingers.tap(start);
    const float stopped_at = phone.box_of("Hop").y;
    phone.wait(1);
    CHECK(phone.box_of("Hop").y == stopped_at);
    CHECK_FALSE(phone.is_playing());
}

TEST_CASE("a slider follows a finger along it, and ignores one that moves across it") {
    Phone phone({}, {360, 640});
    phone.fingers.choose("Settings");
    const Rect row = phone.box_of("Effects");
    const Vec2 knob{row.centre().x, row.bottom() - 20};
    phone.fingers.drag({knob, knob - Vec2{20, 0}, {row.x, knob.y + 30}});
    CHECK(phone.app->profile().settings().effects_volume == 0);
    phone.fingers.drag({knob, knob - Vec2{2, 40}});
    CHECK(phone.app->profile().settings().effects_volume == 0);
}

TEST_CASE("a long press tells what a button or a piece does, and does not do it") {
    const auto hold_at = [](Phone& phone, Vec2 at, std::string_view tip) {
        CHECK_FALSE(phone.shows(tip));
        phone.fingers.put_down(1, at);
        phone.wait(0.6F);
        CHECK(phone.shows(tip));
        phone.fingers.lift(1);
        phone.send();
        CHECK_FALSE(phone.shows(tip));
    };
    Phone home;
    hold_at(home, home.box_of("Set up Hop").centre(), "Variant and difficulty");
    CHECK(home.sees("Continue"));

    Phone crates("crates", 1);
    const View& view = crates.app->screen().session()->view();
    crates.app->ui().notices.confirm("This takes the place of the lesson for a while");
    const Vec2 keeper = view.on_board(view.whereabouts(1).value_or(Vec2{}), 1).value_or(Vec2{});
    hold_at(crates, crates.camera().to_window(keeper), "Push every crate");
    CHECK(crates.play().moves() == 0);
}

TEST_CASE("cells too small for a finger zoom at the first touch, and two fingers move the board") {
    Phone phone({.code = code_of("crates", 10, 1, 1)}, {320, 568});
    const View& view = phone.app->screen().session()->view();
    const auto cell_points = [&] {
        return view.cell_size() * phone.camera().scale() * phone.frame().points_per_unit;
    };
    const Vec2 middle = phone.camera().box().centre();
    REQUIRE(cell_points() < least_cell_points);
    phone.fingers.tap(middle);
    CHECK(cell_points() >= least_cell_points);

    const Vec2 place = phone.camera().to_board(middle);
    const auto pinch = [&](Vec2 first, Vec2 second) {
        phone.fingers.put_down(1, middle - Vec2{0, 60});
        phone.fingers.put_down(2, middle + Vec2{0, 60});
        phone.fingers.move(1, middle + first);
        phone.fingers.move(2, middle + second);
        for (const int finger : {1, 2}) phone.fingers.lift(finger);
        phone.send();
    };
    pinch({15, -60}, {15, 60});
    CHECK(std::abs(phone.camera().to_window(place).x - middle.x - 15) < 3);
    pinch({0, -10}, {0, 10});
    CHECK_FALSE(phone.camera().is_zoomed());
    CHECK(phone.play().moves() == 0);
}

TEST_CASE("a finger lifted behind the pause menu does not stay held") {
    Phone phone("atom", 1);
    phone.fingers.put_down(1, phone.camera().box().centre());
    phone.wait(0.2F);
    REQUIRE(phone.play().moves() == 1);
    phone.fingers.choose("Menu");
    phone.fingers.lift(1);
    phone.fingers.choose("Resume");
    phone.wait(1.8F);
    CHECK(phone.play().moves() == 2);
}

TEST_CASE("a finger edits a level in the Lab") {
    Phone phone({.code = code_of("pairs", 1, 1), .in_lab = true});
    phone.fingers.choose("Edit");
    phone.wait(0.3F);
    phone.fingers.choose("Mud");
    const auto& page = dynamic_cast<const EditPage&>(phone.app->screen());
    for (std::size_t spot = 0;
         spot < page.targets().size() && !phone.app->lab().code().carries_level(); ++spot)
        phone.fingers.tap(page.targets()[spot].box.centre());
    CHECK(phone.app->lab().code().carries_level());
    phone.fingers.choose("Undo");
    CHECK_FALSE(phone.app->lab().code().carries_level());
}

TEST_CASE("text input is on only while a text field has the focus") {
    const Scratch data;
    Player player(real_modes(), data.folder());
    const auto is_on = [] { return SDL_IsTextInputActive() == SDL_TRUE; };
    CHECK_FALSE(is_on());
    // The first letter comes as a key, and begins a code.
    SDL_Event key{};
    key.key.type = SDL_KEYDOWN;
    key.key.keysym = {SDL_SCANCODE_H, SDLK_h, KMOD_NONE, 0};
    SDL_PushEvent(&key);
    player.send();
    CHECK(is_on());
    player.type("op-1500-0000-0180");
    player.press(Control::confirm);
    CHECK(player.code() == read_code("HOP-1500-0000-0180", catalog()));
    CHECK_FALSE(is_on());
    player.press(Control::report);
    player.choose("Add a note");
    CHECK(is_on());
    player.choose("Back");
    CHECK_FALSE(is_on());
}

TEST_CASE("the stick steers in eight directions, and a thumb on the right aims") {
    TouchPad pad;
    const Frame frame = Frame::of(phone_upright);
    std::vector<Prompt> six;
    six.reserve(6);
    for (int button = 0; button < 6; ++button) six.push_back({static_cast<Control>(button), ""});
    const PlayLayout layout(frame, PlayLayout::Controls::pad);
    pad.set(TouchScheme::sticks, six, frame, layout.pad, layout.stick_home);
    HeldControls held;
    const auto touch = [&](InputEvent::Type type, int pointer, Vec2 at) {
        for (const InputEvent& event :
             pad.translate({.type = type, .device = Device::touch, .at = at, .pointer = pointer}))
            held.notice(event);
        held.end_tick();
    };
    using enum InputEvent::Type;
    touch(pointer_down, 1, {100, 500});
    touch(pointer_move, 1, {130, 470});
    CHECK((held.is_down(Control::right) && held.is_down(Control::up)));
    // Far past the rim, so that the stick has come along, and then a short way back.
    touch(pointer_move, 1, {400, 500});
    touch(pointer_move, 1, {330, 500});
    CHECK((held.is_down(Control::left) && !held.is_down(Control::right) &&
           !held.is_down(Control::up)));
    touch(pointer_down, 2, {400, 400});
    touch(pointer_move, 2, {400, 432});
    CHECK(held.aim_from({}) == Vec2{0, 1});
    for (const TouchPad::Button& button : pad.buttons()) {
        touch(pointer_down, 3, button.centre);
        CHECK(held.is_down(button.prompt.control));
        touch(pointer_up, 3, button.centre);
        CHECK_FALSE(held.is_down(button.prompt.control));
    }
    CHECK(pad.buttons().size() == 6);
}

TEST_CASE("a screen slides into the next, which has the input at once") {
    Player player;
    player.app->draw_and_present();
    player.choose("Settings");
    CHECK(player.sees("Effects"));
    const std::string on_the_way = player.app->draw().png();
    player.wait(0.1F);
    const std::string later = player.app->draw().png();
    player.wait(0.3F);
    const std::string at_rest = player.app->draw().png();
    player.wait(0.3F);
    CHECK((on_the_way != later && later != at_rest));
    CHECK((player.app->draw().png() == at_rest));
}

}  // namespace perennial
