#include "content/sum/editions.hpp"
#include "content/sum/rush_rules.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/sum/editor_view.hpp"
#include "game/views/sum/painter.hpp"
#include "game/views/sum/puzzle_view.hpp"
#include "tests/content/sum/helpers.hpp"
#include "tests/game/app/player.hpp"
#include "tests/game/views/sum/winning_chains.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/pictures.hpp"

namespace perennial::sum {
namespace {

// The top row makes the 6 and the bottom row the 13. No lantern gives its first tile.
Code two_row_code() {
    return typed_puzzle(R"({"tiles": ["+1 +2 +3", "+4 x2 +5"],
        "targets": [{"value": 6, "length": 3}, {"value": 13, "length": 3}]})");
}

void drag(Player& player, const BoardProjection& projection, const std::vector<Cell>& cells) {
    using enum InputEvent::Type;
    player.send(
        {{.type = pointer_down, .device = Device::mouse, .at = projection.at(cells.front())}});
    for (const Cell cell : cells) {
        player.send({{.type = pointer_move, .device = Device::mouse, .at = projection.at(cell)}});
    }
    player.app->draw();
    player.send({{.type = pointer_up, .device = Device::mouse, .at = projection.at(cells.back())}});
}

std::vector<std::string> moves_of(const Player& player) {
    return player.play().any_level().plan_text({player.play().replay().actions});
}

// The colour of the screen at a point, as it is drawn now.
Color color_at(const Player& player, Vec2 at) {
    Color color;
    in_picture([&](Canvas& canvas) {
        canvas.fill(whole_picture, theme::background);
        player.app->screen().session()->view().draw(canvas, 0);
        color = canvas.pixel(at);
    });
    return color;
}

bool is_ringed(const Player& player, const BoardProjection& projection, Cell cell) {
    const Color color =
        color_at(player, projection.at(cell) + Vec2{0.2F, -0.455F} * projection.scale);
    return color.red > 140 && color.blue > 140;
}

}  // namespace

TEST_CASE("Sum's puzzles are won by dragging with no wait for animations") {
    for (const int difficulty : {1, 5, 10}) {
        Player player(real_modes(), {}, {.code = sum_code("puzzle", difficulty, 2)});
        const BoardProjection projection = layout_of_puzzle(player.code());
        for (const Chain& chain : winning_chains(player.code())) drag(player, projection, chain);
        CHECK(player.play().status().stars_won() == 3);
        player.wait(2);
        CHECK(player.sees("Next level"));
    }
}

TEST_CASE("both of Sum's variants are won with keys alone and with a controller alone") {
    for (const char* const variant : {"puzzle", "rush"}) {
        for (const Device device : {Device::keyboard, Device::controller}) {
            Player player(real_modes(), {}, {.code = sum_code(variant, 6, 3)});
            Cell cursor;
            for (const Chain& chain : winning_chains(player.code())) {
                for (const Control control : controls_for(chain, cursor))
                    player.press(control, device);
            }
            player.app->draw();
            CHECK(player.play().status().outcome == Outcome::won);
        }
    }
}

TEST_CASE("dragging back shortens a chain and a fast drag skips no tile") {
    Player player(real_modes(), {}, {.code = two_row_code()});
    const BoardProjection projection = layout_of_puzzle(player.code());
    drag(player, projection, {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {1, 1}, {1, 0}, {2, 0}});
    drag(player, projection, {{0, 1}, {2, 1}});
    CHECK(moves_of(player) == std::vector<std::string>{"0:0,0:RR", "1:0,1:RR"});
}

TEST_CASE("a chain is built by clicks and finished by another on its last tile") {
    Player player(real_modes(), {}, {.code = two_row_code()});
    const BoardProjection projection = layout_of_puzzle(player.code());
    for (const Cell cell : Chain{{2, 0}, {1, 0}, {0, 0}}) player.click(projection.at(cell));
    CHECK(moves_of(player).empty());
    player.click(projection.at(Cell{0, 0}));
    CHECK(moves_of(player) == std::vector<std::string>{"0:2,0:LL"});
}

TEST_CASE("a chain that is wrong or let go is not recorded") {
    Player player(real_modes(), {}, {.code = two_row_code()});
    const BoardProjection projection = layout_of_puzzle(player.code());
    drag(player, projection, {{2, 1}, {0, 1}});
    drag(player, projection, {{1, 1}, {1, 0}, {0, 0}});
    for (const Cell cell : Chain{{0, 0}, {1, 0}, {2, 0}}) player.click(projection.at(cell));
    player.press(Control::back);
    CHECK_FALSE(player.sees("Resume"));
    player.press(Control::confirm);
    CHECK(moves_of(player).empty());
}

TEST_CASE("undo puts a chain's tiles back to be traced again") {
    Player player(real_modes(), {}, {.code = two_row_code()});
    const BoardProjection projection = layout_of_puzzle(player.code());
    drag(player, projection, {{0, 0}, {2, 0}});
    player.press(Control::undo);
    drag(player, projection, {{2, 0}, {0, 0}});
    CHECK(moves_of(player) == std::vector<std::string>{"0:2,0:LL"});
}

TEST_CASE("a hint shows a first tile and then its chain") {
    Player player(real_modes(), {}, {.code = two_row_code()});
    const BoardProjection projection = layout_of_puzzle(player.code());
    const auto ringed = [&] {
        return std::array{is_ringed(player, projection, {0, 0}),
                          is_ringed(player, projection, {2, 0}),
                          is_ringed(player, projection, {2, 1})};
    };
    player.wait(1);
    CHECK(ringed() == std::array{false, false, false});
    player.press(Control::hint);
    CHECK(ringed() == std::array{true, false, false});
    player.press(Control::hint);
    CHECK(ringed() == std::array{true, true, false});
}

TEST_CASE("a hint goes straight to the chain whose first tile is marked") {
    Player player(real_modes(), {}, {.code = sum_code("puzzle", 1, 1)});
    player.wait(1);
    player.press(Control::hint);
    CHECK(is_ringed(player, layout_of_puzzle(player.code()),
                    winning_chains(player.code()).front().back()));
}

TEST_CASE("a rush waits for the first chain and is lost when its candle is out") {
    Player player(real_modes(), {}, {.code = sum_code("rush", 10, 1)});
    player.wait(30);
    CHECK(player.play().ticks() == 0);
    Cell cursor;
    for (const Control control : controls_for(winning_chains(player.code()).front(), cursor))
        player.press(control);
    player.wait(23);
    player.app->draw();
    CHECK(player.play().status().outcome == Outcome::playing);
    player.wait(4);
    player.app->draw();
    CHECK(player.sees("Retry"));
}

TEST_CASE("a shown solution traces each chain before its points are counted") {
    Player player(real_modes(), {}, {.code = sum_code("rush", 1, 1)});
    player.press(Control::menu);
    player.choose("Show solution");
    const auto headline = [&] {
        return player.app->screen().session()->view().readout(Device::mouse).headline;
    };
    player.wait(0.2F);
    CHECK(player.play().status().score == 2);
    CHECK(headline() == "0 of 12 points");
    player.wait(1);
    CHECK(headline() == "2 of 12 points");
}

TEST_CASE("in a narrow editor each of Sum's lanterns is drawn where it is picked") {
    const Rect box{0, 0, 360, 500};
    const Puzzle puzzle = v1::generate_puzzle(sum_code("puzzle", 2, 1).generator_input(),
                                              GeneratorContext<BoardSnapshot>())
                              .level;
    std::vector<DrawnItem> items;
    in_picture([&](Canvas& canvas) {
        canvas.list_items_in(&items);
        EditorView::draw(canvas, puzzle, box);
    });
    const std::vector<EditTarget> targets = EditorView::targets(puzzle, box);
    for (const EditTarget& lantern : std::span(targets).last(puzzle.targets.size())) {
        CHECK(std::ranges::any_of(items, [&](const DrawnItem& item) {
            return item.words == number_text(puzzle.targets[lantern.spot.x].value) &&
                   lantern.box.contains(item.box.centre());
        }));
    }
}

TEST_CASE("every stage of Sum's generators can be drawn") {
    const Rect box = Rect::around(whole_picture.centre(), 230, 150);
    int stages = 0;
    in_picture([&](Canvas& canvas) {
        const GeneratorContext<BoardSnapshot> context({}, [&](const Stage<BoardSnapshot>& made) {
            ++stages;
            for (const Rect place : {box, ViewRoom().area}) {
                canvas.fill(whole_picture, Color::hex(0));
                PuzzleView::draw_picture(canvas, made.snapshot, place, 0);
                CHECK(canvas.pixel(place.centre() - Vec2{0.15F * place.width, 0}).blue > 0);
            }
        });
        v1::generate_puzzle(sum_code("puzzle", 2, 1).generator_input(), context);
        v1::generate_rush(sum_code("rush", 2, 1).generator_input(), context);
    });
    CHECK(stages >= 2);
}

}  // namespace perennial::sum
