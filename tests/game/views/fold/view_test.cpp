// Fold, played through the screens.
#include "content/fold/legal_folds.hpp"
#include "content/fold/solver.hpp"
#include "tests/game/app/fingers.hpp"
#include "tests/game/app/virtual_device.hpp"
#include "tests/game/views/fold/gestures.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/typed_level.hpp"

namespace perennial::folding {
namespace {

// It lies at (2, 2) in the frame. Its patch of 3 by 2 at the left folds both ways.
LaunchRequest two_way_board() {
    return {.code = typed_level("fold", R"("rows": ["o##o", "o#o#", "o#o#", "#ooo"])")};
}

// It lies at (2, 3). One fold of the whole board wins.
LaunchRequest strip_board() {
    return {.code = typed_level("fold", R"("rows": ["o##o", "o##o"])")};
}

std::vector<std::string> folds_made(const Player& player) {
    return player.play().any_level().plan_text({player.play().replay().actions});
}

Readout readout_of(const Player& player) {
    return fold_view(player).readout(Device::touch);
}

}  // namespace

TEST_CASE("Fold is won by keys, controller and fingers, in every shape of window", "[fold]") {
    for (const Vec2 size : {Vec2{1280, 720}, Vec2{390, 844}, Vec2{844, 390}}) {
        for (const auto& [difficulty, device] :
             {std::pair(1, Device::keyboard), {5, Device::controller}, {10, Device::touch}}) {
            CAPTURE(size.x, difficulty);
            Player player(real_modes(), {}, {.code = code_of("fold", difficulty, 3)});
            player.resize(size);
            CHECK_FALSE(player.app->screen().session()->pointer().can_zoom());
            if (device == Device::touch) {
                Fingers(player).win();
            } else {
                VirtualDevice(player, device).win();
            }
            CHECK(player.play().status().stars_won() == 3);
        }
    }
}

TEST_CASE("a patch that folds both ways waits for a card or a direction", "[fold]") {
    Player player(real_modes(), {}, two_way_board());
    player.resize({390, 844});
    Fingers fingers(player);
    fingers.drag({point_at(player, {4, 4}), point_at(player, {2, 3})});
    CHECK(player.play().moves() == 0);
    SECTION("a card") {
        fingers.tap(card_for(player, Crease::level));
        CHECK(folds_made(player) == std::vector<std::string>{"0,1,3,2:H"});
    }
    SECTION("a direction") {
        player.press(Control::left);
        CHECK(folds_made(player) == std::vector<std::string>{"0,1,3,2:V"});
    }
    SECTION("neither") {
        player.press(Control::back);
        CHECK(fold_view(player).picker().selection() == nullptr);
        CHECK_FALSE(player.sees("Resume"));
    }
}

TEST_CASE("two clicks make a patch, and a drag forgets an earlier tap", "[fold]") {
    Player player(real_modes(), {}, strip_board());
    player.click(point_at(player, {5, 3}));
    SECTION("clicks") {
        player.click(point_at(player, {2, 4}));
        CHECK(folds_made(player) == std::vector<std::string>{"0,0,4,2:V"});
    }
    SECTION("a drag") {
        Fingers(player).drag({point_at(player, {2, 3}), point_at(player, {3, 4})});
        CHECK(folds_made(player) == std::vector<std::string>{"0,0,2,2:H"});
    }
}

TEST_CASE("a drag may overshoot the board, and is given up far from it", "[fold]") {
    Player player(real_modes(), {}, strip_board());
    Fingers fingers(player);
    fingers.drag({point_at(player, {5, 3}), point_at(player, {2, 4}), point_at(player, {-1, 4})});
    CHECK(player.play().moves() == 0);
    fingers.drag({point_at(player, {5, 3}), point_at(player, {1, 4})});
    CHECK(player.play().status().outcome == Outcome::won);
}

TEST_CASE("a patch that does not fold says why and costs nothing", "[fold]") {
    Player player(real_modes(), {}, two_way_board());
    Fingers(player).drag({point_at(player, {2, 2}), point_at(player, {5, 3})});
    CHECK(readout_of(player).footnote == "The ringed tiles do not mirror");
    CHECK(player.play().moves() == 0);
}

TEST_CASE("a dead position is announced until it is undone, and hints then win", "[fold]") {
    Player player(real_modes(), {}, {.code = code_of("fold", 5, 1)});
    const auto& play = dynamic_cast<const Playthrough<Rules>&>(player.play());
    const Tiles start = play.state().tiles;
    const std::vector<Fold> folds = legal_folds(start);
    const auto fatal = std::ranges::find_if(folds, [&](const Fold& fold) {
        return Solver({}).find_win(after(start, fold)).verdict == Verdict::impossible &&
               !legal_folds(after(start, fold)).empty();
    });
    REQUIRE(fatal != folds.end());
    press_fold(player, player, *fatal);
    player.wait(2);
    CHECK(readout_of(player).headline == "Dead end");
    player.press(Control::undo);
    player.wait(2);
    CHECK(readout_of(player).headline == "50% dark");
    for (int fold = 0; fold < play.level().par; ++fold) {
        player.press(Control::hint);
        player.press(Control::confirm);
    }
    CHECK(player.play().status().stars == std::array{true, false, true});
}

}  // namespace perennial::folding
