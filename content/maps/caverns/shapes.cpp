// The shapes of rooms and lakes.
#include "content/maps/caverns/stages.hpp"

namespace perennial::maps {
namespace {

constexpr int smoothing_rounds = 5;
constexpr int noise_percent = 59;
constexpr int least_neighbours_to_stay = 4;
constexpr int least_neighbours_to_open = 6;
constexpr int least_cave_tiles = 16;

Shape shape_of(std::vector<Cell> cells) {
    if (cells.empty()) return {};
    const auto [left, right] = std::ranges::minmax(cells | std::views::transform(&Cell::x));
    const auto [top, bottom] = std::ranges::minmax(cells | std::views::transform(&Cell::y));
    for (Cell& cell : cells) cell = cell - Cell{left, top};
    return {std::move(cells), {right - left + 1, bottom - top + 1}};
}

Cell draw_size(Cell least, Cell most, Rng& rng) {
    const int width = rng.between(least.x, most.x);
    const int height = rng.between(least.y, most.y);
    return {width, height};
}

Shape rectangle_room(Rng& rng) {
    const Box box{{}, draw_size({3, 3}, {7, 5}, rng)};
    return shape_of(box.where([](Cell /*cell*/) { return true; }));
}

Shape cross_room(Rng& rng) {
    const Cell wide = draw_size({7, 3}, {12, 4}, rng);
    const Cell tall = draw_size({3, 6}, {4, 8}, rng);
    const Cell inset = draw_size({1, 1}, {wide.x - tall.x - 1, tall.y - wide.y - 1}, rng);
    const Box bar{{0, inset.y}, wide};
    const Box post{{inset.x, 0}, tall};
    return shape_of(Box{{}, {wide.x, tall.y}}.where(
        [&](Cell cell) { return bar.contains(cell) || post.contains(cell); }));
}

// With no hole, a circle.
Shape round_room(int radius, int hole) {
    return shape_of(Box::around({}, radius).where([=](Cell cell) {
        const int square = squared_distance(cell, {});
        return square < radius * radius + radius && square >= hole * hole + hole;
    }));
}

}  // namespace

Shape smoothed_blob(Cell most, Rng& rng) {
    Grid<std::uint8_t> floor(most.x + 2, most.y + 2, 0);
    Grid<std::uint8_t> next = floor;
    const Box inside = Box::of(floor).grown(-1);
    inside.for_each([&](Cell cell) { floor[cell] = rng.chance(noise_percent) ? 1 : 0; });
    for (int round = 0; round < smoothing_rounds; ++round) {
        inside.for_each([&](Cell cell) {
            int around = 0;
            for (const Cell step : compass) around += floor[cell + step];
            const int least =
                floor[cell] == 1 ? least_neighbours_to_stay : least_neighbours_to_open;
            next[cell] = around >= least ? 1 : 0;
        });
        std::swap(floor, next);
    }
    return shape_of(largest_part(Box::of(floor), [&](Cell cell) { return floor[cell] == 1; }));
}

Shape room_shape(int cave_percent, Rng& rng) {
    if (rng.chance(cave_percent)) {
        Shape cave;
        while (std::ssize(cave.cells) < least_cave_tiles) {
            cave = smoothed_blob(draw_size({9, 7}, {20, 13}, rng), rng);
        }
        return cave;
    }
    switch (rng.weighted(std::array{4, 4, 3, 1})) {
        case 0: return rectangle_room(rng);
        case 1: return cross_room(rng);
        case 2: return round_room(rng.between(2, 4), 0);
        default: {
            const int radius = rng.between(4, 5);
            return round_room(radius, radius - 3);
        }
    }
}

}  // namespace perennial::maps
