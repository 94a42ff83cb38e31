// A Hop level as text: a map with two characters a cell, and a key to those that it uses.
#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "content/hop/rules.hpp"

namespace perennial::hop {
namespace {

constexpr int characters_per_half_cell = 2;

constexpr std::array<std::pair<char, std::string_view>, 13> map_key{{{'B', "blue"},
                                                                     {'G', "green"},
                                                                     {'L', "leaper"},
                                                                     {'b', "frozen blue"},
                                                                     {'g', "frozen green"},
                                                                     {'l', "frozen leaper"},
                                                                     {'*', "cherry"},
                                                                     {'.', "grass"},
                                                                     {'#', "rock"},
                                                                     {'=', "ice"},
                                                                     {'o', "lily pad"},
                                                                     {'@', "well"},
                                                                     {'%', "platform"}}};

char ground_mark(const Board& board, Cell cell) {
    if (board.rocks.has(cell)) return '#';
    if (board.ice.has(cell)) return '=';
    if (board.pads.has(cell)) return 'o';
    if (board.well_cells.has(cell)) return '@';
    return board.platform_cells.has(cell) ? '%' : '.';
}

// Who or what is on the cell, then its ground unless that is grass.
std::string cell_marks(const Level& level, Cell cell) {
    std::string marks;
    if (level.start.creatures.has(cell)) {
        const auto [kind, frozen] = level.start.creature_at(cell);
        marks += (frozen ? "bgl" : "BGL")[static_cast<int>(kind)];
    }
    if (level.start.cherries.has(cell)) marks += '*';
    const char ground = ground_mark(level.board, cell);
    if (marks.empty() || ground != '.') marks += ground;
    return marks;
}

template <typename Group>
std::string group_text(const Board& board, const Group& group, std::string_view link) {
    std::vector<std::string> places;
    places.reserve(group.size());
    for (const Cell cell : group) {
        places.push_back(fmt::format("{},{}", board.places[cell].q, board.places[cell].r));
    }
    return fmt::to_string(fmt::join(places, link));
}

}  // namespace

std::string Rules::describe(const Level& level) {
    const Board& board = level.board;
    const int west = std::ranges::min(board.places, {}, &Hex::column).column();
    std::string text;
    std::string marks;
    for (int r = board.places.front().r; r <= board.places.back().r; ++r) {
        std::string label;
        std::string row;
        for (const Cell cell : board.cells) {
            const Hex place = board.places[cell];
            if (place.r != r) continue;
            if (label.empty()) label = fmt::format("{},{}", place.q, r);
            row.resize(std::size_t{characters_per_half_cell} * (place.column() - west), ' ');
            row += cell_marks(level, cell);
        }
        text += row.empty() ? "\n" : fmt::format("{:>7} |  {}\n", label, row);
        marks += row;
    }
    text += "\nEach row starts with its first cell's q,r.\n";
    std::vector<std::string> key;
    for (const auto& [mark, meaning] : map_key) {
        if (marks.find(mark) != std::string::npos)
            key.push_back(fmt::format("{} {}", mark, meaning));
    }
    text += fmt::format("{}\n", fmt::join(key, "   "));
    for (const Well& well : board.wells) {
        text += fmt::format("Wells: {}\n", group_text(board, well, " and "));
    }
    for (const Platform& platform : board.platforms) {
        text += fmt::format("Platform: {}\n", group_text(board, platform, " to "));
    }
    return text;
}

}  // namespace perennial::hop
