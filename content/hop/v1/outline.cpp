// Each place gets a depth from a shape plus a little noise. The land grows outwards from the
// shallowest place, so it is always connected.
#include "content/hop/v1/outline.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>

namespace perennial::hop::v1 {
namespace {

enum class Shape : std::uint8_t { oval, hexagon, slant, wedge, arch, bow, twins, lagoon, wild };

// Small islands have no room for the last shapes, and would be left with no lines to jump along.
constexpr int small_island_shapes = 5;
constexpr int all_shapes = 9;
constexpr int small_island_cells = 20;

constexpr int reach_rows = 3;
constexpr int reach_columns = 11;
constexpr int deep_water = 1'000'000;

struct DepthField {
    Shape shape = Shape::oval;
    int centre_x = 0;  // 0 or 1, in half cells.
    int centre_y = 0;  // 0 or 1, in half rows.
    int flatness = 0;  // The cost of a half row, where a half cell costs 10.
    int lean = 1;      // 1 or -1: which way an uneven shape faces.
    int span = 0;      // About half the island's width, in half cells.

    // The square of a distance from the middle, by this shape's measure.
    [[nodiscard]] int depth(Hex place) const {
        const int x = 10 * (place.column() - centre_x);
        const int half_rows = 2 * place.r - centre_y;
        const int y = flatness * half_rows;
        const auto boxed = [](int across, int down) {
            return std::max(across * across, down * down);
        };
        const auto round = [](int across, int down) { return across * across + down * down; };
        switch (shape) {
            case Shape::hexagon: return boxed(std::abs(x) + 5 * std::abs(half_rows), y * 5 / 4);
            case Shape::slant: return boxed(x + 5 * lean * half_rows, y);
            case Shape::wedge: return boxed(std::abs(x) + 5 * lean * half_rows, y);
            case Shape::arch: return round(x, y * 5 / 4 + lean * (x * x / (8 * span) - 4 * span));
            case Shape::bow: return boxed(x, std::max(0, 2 * std::abs(y) - std::abs(x) / 2));
            case Shape::twins: return round((std::abs(x) - 5 * span) * 3 / 2, y + lean * x / 3);
            case Shape::lagoon:
                return std::abs(x) <= 10 && std::abs(half_rows) == centre_y ? deep_water
                                                                            : round(x, y);
            case Shape::oval:
            case Shape::wild: break;
        }
        return round(x, y);
    }
};

DepthField draw_depth_field(int cells, Rng& rng) {
    DepthField land;
    land.shape = static_cast<Shape>(
        rng.below(cells < small_island_cells ? small_island_shapes : all_shapes));
    land.centre_x = rng.below(2);
    land.centre_y = rng.below(2);
    land.flatness = rng.between(12, cells < small_island_cells ? 15 : 19);
    land.lean = rng.chance(50) ? 1 : -1;
    land.span = 3 + cells / 7;
    return land;
}

struct CandidateCell {
    Hex place;
    int depth = 0;
    int land_neighbours = 0;
    bool row_has_land = false;
    bool is_land = false;

    // Land fills its bays before it grows spits, on which nothing can jump sideways, and is slow to
    // start a new row, which makes every tile smaller on screen.
    [[nodiscard]] std::int64_t cost() const {
        if (is_land || land_neighbours == 0) return std::numeric_limits<std::int64_t>::max();
        return std::int64_t{depth} * (land_neighbours == 1 ? 3 : 1) * (row_has_land ? 2 : 3);
    }
};

}  // namespace

std::vector<Hex> carve_outline(int cells, Rng& rng) {
    const DepthField land = draw_depth_field(cells, rng);
    const int noise_percent =
        land.shape == Shape::wild ? 200 : rng.pick(std::array{2, 25, 25, 45, 45, 60});
    std::vector<CandidateCell> sites;
    for (int r = 1 - reach_rows; r <= reach_rows; ++r) {
        for (int q = -reach_columns; q <= reach_columns; ++q) {
            const Hex place{q, r};
            if (std::abs(place.column()) > reach_columns) continue;
            const int percent = 100 + rng.below(noise_percent);
            sites.push_back({place, land.depth(place) * percent});
        }
    }
    std::ranges::min_element(sites, {}, &CandidateCell::depth)->land_neighbours = 1;

    std::vector<Hex> outline;
    while (std::ssize(outline) < cells) {
        CandidateCell& best = *std::ranges::min_element(sites, {}, &CandidateCell::cost);
        best.is_land = true;
        outline.push_back(best.place);
        for (CandidateCell& site : sites) {
            site.land_neighbours += distance(site.place, best.place) == 1 ? 1 : 0;
            site.row_has_land |= site.place.r == best.place.r;
        }
    }
    return outline;
}

}  // namespace perennial::hop::v1
