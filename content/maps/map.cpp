#include "content/maps/map.hpp"

namespace perennial::maps {

std::vector<Cell> Map::cells_marked(Sign sign) const {
    std::vector<Cell> cells;
    for (const Mark& mark : marks) {
        if (mark.sign == sign) cells.push_back(mark.at);
    }
    return cells;
}

bool Map::is_marked(Cell cell) const {
    return std::ranges::find(marks, cell, &Mark::at) != marks.end();
}

std::vector<std::string> Map::rows() const {
    std::vector<std::string> lines(ground.height(), std::string(ground.width(), ' '));
    box().for_each([&](Cell cell) { lines[cell.y][cell.x] = glyph_of(ground[cell]).letter; });
    for (const Mark& mark : marks) lines[mark.at.y][mark.at.x] = glyph_of(mark.sign).letter;
    return lines;
}

std::string Map::text() const {
    std::string whole;
    for (const std::string& line : rows()) whole.append(line).push_back('\n');
    return whole;
}

}  // namespace perennial::maps
