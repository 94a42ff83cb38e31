#include "content/crates/xsb.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace perennial::crates {
namespace {

constexpr std::string_view floor_signs = " -_";
constexpr std::string_view all_signs = " -_#@+$*.";

bool is_one_of(std::string_view signs, char sign) {
    return signs.find(sign) != std::string_view::npos;
}

// The rows without the indent that they share, and without floor after their last wall.
std::vector<std::string_view> unpadded(std::span<const std::string> rows) {
    std::size_t indent = std::string::npos;
    for (const std::string& row : rows)
        indent = std::min(indent, row.find_first_not_of(floor_signs));
    std::vector<std::string_view> parts;
    for (std::string_view row : rows) {
        row = row.substr(0, row.find_last_not_of(floor_signs) + 1);
        parts.push_back(row.substr(std::min(indent, row.size())));
    }
    return parts;
}

void read_row(std::string_view row, int y, Yard& yard) {
    if (const std::size_t odd = row.find_first_not_of(all_signs); odd != std::string_view::npos) {
        throw BadInput(fmt::format("has {} in row {}, which is none of # @ + $ * . or a space",
                                   in_quotes(first_characters(row.substr(odd), 1)), y + 1));
    }
    for (int x = 0; x < std::ssize(row); ++x) {
        if (row[x] == '#') yard.tiles[{x, y}] = Tile::wall;
        if (is_one_of(".*+", row[x])) yard.tiles[{x, y}] = Tile::goal;
        if (is_one_of("$*", row[x])) yard.start.crates.push_back({x, y});
        if (!is_one_of("@+", row[x])) continue;
        if (yard.start.keeper != nowhere)
            throw BadInput(fmt::format("has a second player (@) in row {}", y + 1));
        yard.start.keeper = {x, y};
    }
}

void check_counts(const Yard& yard) {
    const auto boxes = std::ssize(yard.start.crates);
    const auto goals = std::ranges::count_if(yard.tiles.values(), is_goal);
    if (yard.start.keeper == nowhere) throw BadInput("has no player (@)");
    if (boxes != goals) {
        throw BadInput(fmt::format("has {} {} but {}", boxes, boxes == 1 ? "box" : "boxes",
                                   counted(goals, "goal")));
    }
    if (boxes == 0) throw BadInput("has no box ($)");
    if (boxes > max_crates)
        throw BadInput(fmt::format("has {} boxes, past the limit of {}", boxes, max_crates));
}

}  // namespace

std::vector<std::string> rows_of(const Yard& yard) {
    std::vector<std::string> rows(yard.tiles.height(), std::string(yard.tiles.width(), ' '));
    const auto mark = [&](Cell cell, std::string_view off_and_on_goal) {
        rows[cell.y][cell.x] = off_and_on_goal[is_goal(yard.tiles[cell]) ? 1 : 0];
    };
    for (const Cell cell : yard.tiles.cells())
        mark(cell, yard.tiles[cell] == Tile::wall ? "#" : " .");
    for (const Cell crate : yard.start.crates) mark(crate, "$*");
    if (yard.start.keeper != nowhere) mark(yard.start.keeper, "@+");
    for (std::string& row : rows) row.erase(row.find_last_not_of(' ') + 1);
    return rows;
}

Yard yard_from(std::span<const std::string> rows) {
    const std::vector<std::string_view> parts = unpadded(rows);
    std::size_t width = 0;
    for (const std::string_view part : parts) width = std::max(width, part.size());
    if (std::max(width, parts.size()) > max_side) {
        throw BadInput(fmt::format("is {} by {}, past the limit of {} cells a side", width,
                                   parts.size(), max_side));
    }
    Yard yard{Grid<Tile>(static_cast<int>(width), static_cast<int>(parts.size()), Tile::floor)};
    for (int y = 0; y < yard.tiles.height(); ++y) read_row(parts[y], y, yard);
    check_counts(yard);
    mark_outside(yard);
    if (const Cell leak = leak_in(yard); leak != nowhere) {
        throw BadInput(
            fmt::format("is not closed by walls: the player can leave by row {}", leak.y + 1));
    }
    return cropped(yard);
}

}  // namespace perennial::crates
