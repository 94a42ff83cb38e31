#include "content/crates/editing.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "content/crates/rules.hpp"

namespace perennial::crates {
namespace {

constexpr Cell least_ground{15, 10};

// clang-format off
enum class ToolId : std::uint8_t { move, move_bed, hedge, paving, crate };
constexpr auto toolbox = std::to_array<Tool>({
    {"Move",     Tool::Use::carry, "Carries the keeper or a crate to another cell."},
    {"Move bed", Tool::Use::carry, "Carries a flower bed to another cell."},
    {"Hedge",    Tool::Use::paint, "Plants hedge on bare paving."},
    {"Paving",   Tool::Use::paint, "Lays paving, and a hedge round it where it needs one."},
    {"Crate",    Tool::Use::touch, "Adds a crate on a new bed, or takes one away with the nearest bed."},
});
// clang-format on

std::vector<Cell> cells_round(const Yard& yard, Cell middle) {
    std::vector<Cell> cells;
    for (const Direction side : directions) {
        for (const Cell cell : {middle + side, middle + side + turned(side, 1)}) {
            if (yard.tiles.contains(cell)) cells.push_back(cell);
        }
    }
    return cells;
}

bool is_stood_on(const Yard& yard, Cell cell) {
    return cell == yard.start.keeper || std::ranges::count(yard.start.crates, cell) > 0;
}

void move_figure(Yard& yard, Cell from, Cell to) {
    if (!is_stood_on(yard, from)) throw BadInput("there is no keeper or crate there to move");
    if (!is_inside(yard.tiles[to]) || is_stood_on(yard, to))
        throw BadInput("it needs free paving or a bed to stand on");
    if (yard.start.keeper == from) yard.start.keeper = to;
    std::ranges::replace(yard.start.crates, from, to);
}

void clear_bed(Yard& yard, Cell bed) {
    yard.tiles[bed] = is_inside(yard.tiles[bed]) ? Tile::floor : Tile::outside;
}

void move_bed(Yard& yard, Cell from, Cell to) {
    if (!is_goal(yard.tiles[from])) throw BadInput("there is no bed there to move");
    if (yard.tiles[to] != Tile::floor) throw BadInput("a bed needs paving with no other on it");
    clear_bed(yard, from);
    yard.tiles[to] = Tile::goal;
}

// Hedge that then borders no paving is cleared away.
void plant_hedge(Yard& yard, Cell at) {
    if (yard.tiles[at] != Tile::floor || is_stood_on(yard, at)) return;
    yard.tiles[at] = Tile::wall;
    std::vector<Cell> near = cells_round(yard, at);
    near.push_back(at);
    for (const Cell cell : near) {
        if (yard.tiles[cell] == Tile::wall &&
            std::ranges::none_of(cells_round(yard, cell),
                                 [&](Cell other) { return is_inside(yard.tiles[other]); })) {
            yard.tiles[cell] = Tile::outside;
        }
    }
}

void lay_paving(Yard& yard, Cell at) {
    if (is_goal(yard.tiles[at]) || yard.tiles.is_on_edge(at)) return;
    yard.tiles[at] = Tile::floor;
    for (const Cell cell : cells_round(yard, at)) {
        Tile& tile = yard.tiles[cell];
        if (tile == Tile::wall || is_inside(tile)) continue;
        if (is_goal(tile) || is_stood_on(yard, cell))
            throw BadInput("what stands outside the hedge is in the way; move it first");
        tile = Tile::wall;
    }
}

void add_or_take_crate(Yard& yard, Cell at) {
    std::vector<Cell>& crates = yard.start.crates;
    if (std::erase(crates, at) > 0) {
        if (crates.empty()) throw BadInput("a yard needs at least one crate");
        return clear_bed(yard, std::ranges::min(yard.tiles.cells(), {}, [&](Cell cell) {
                             return is_goal(yard.tiles[cell]) ? distance(cell, at) : 2 * max_side;
                         }));
    }
    if (yard.tiles[at] != Tile::floor || at == yard.start.keeper)
        throw BadInput("a new crate and its bed need bare paving");
    if (std::ssize(crates) == max_crates)
        throw BadInput(fmt::format("a yard holds at most {} crates", max_crates));
    crates.push_back(at);
    yard.tiles[at] = Tile::goal;
}

// Contents are the sum of these, and 0 is bare paving.
constexpr Contents with_hedge = 1;
constexpr Contents with_bed = 2;
constexpr Contents with_crate = 4;

// On the keeper's cell only the bed can change.
void fill(Yard& yard, Cell at, Contents contents) {
    std::erase(yard.start.crates, at);
    if (is_goal(yard.tiles[at])) clear_bed(yard, at);
    if (contents == with_hedge) return plant_hedge(yard, at);
    lay_paving(yard, at);
    if ((contents & with_bed) != 0) yard.tiles[at] = Tile::goal;
    if ((contents & with_crate) != 0 && at != yard.start.keeper) yard.start.crates.push_back(at);
}

}  // namespace

Yard with_open_ground(const Yard& yard) {
    const Cell size{yard.tiles.width(), yard.tiles.height()};
    const Cell ground{std::max(size.x, least_ground.x), std::max(size.y, least_ground.y)};
    return reframed(yard, {(size.x - ground.x) / 2, (size.y - ground.y) / 2}, ground);
}

std::span<const Tool> Rules::tools() {
    return toolbox;
}

Level Rules::edit(const Level& level, const Edit& edit) {
    Yard yard = with_open_ground(level.yard);
    const Cell at{edit.at.x, edit.at.y};
    const Cell to{edit.to.x, edit.to.y};
    switch (static_cast<ToolId>(edit.tool)) {
        case ToolId::move: move_figure(yard, at, to); break;
        case ToolId::move_bed: move_bed(yard, at, to); break;
        case ToolId::hedge: plant_hedge(yard, at); break;
        case ToolId::paving: lay_paving(yard, at); break;
        case ToolId::crate: add_or_take_crate(yard, at); break;
    }
    return {yard};
}

std::optional<Contents> Rules::contents_at(const Level& level, Spot spot) {
    const Yard yard = with_open_ground(level.yard);
    const Cell at{spot.x, spot.y};
    if (!yard.tiles.contains(at) || yard.tiles[at] > Tile::goal) return std::nullopt;
    if (yard.tiles[at] == Tile::wall) return with_hedge;
    return (is_goal(yard.tiles[at]) ? with_bed : 0) +
           (std::ranges::count(yard.start.crates, at) > 0 ? with_crate : 0);
}

Level Rules::filled(const Level& level, std::span<const FilledSpot> spots) {
    Yard yard = with_open_ground(level.yard);
    for (const auto& [spot, contents] : spots) {
        const Cell at{spot.x, spot.y};
        if (yard.tiles.contains(at) && !yard.tiles.is_on_edge(at)) fill(yard, at, contents);
    }
    const auto crates = std::ssize(yard.start.crates);
    const auto beds = std::ranges::count_if(yard.tiles.values(), is_goal);
    if (crates != beds || crates == 0 || crates > max_crates) {
        throw BadInput(fmt::format("a yard needs 1 to {} crates and a bed for each, not {} and {}",
                                   max_crates, crates, beds));
    }
    return {yard};
}

}  // namespace perennial::crates
