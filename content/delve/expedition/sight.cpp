#include "content/delve/expedition/sight.hpp"

#include <algorithm>
#include <cstdlib>

namespace perennial::delve {

// A cell's light is a mix of what the two cells before it let through, by how much of the line to
// the hero crosses each. A wall takes the brighter of the two, so that a corridor's sides show.
void Sight::look(const TileMap& map, Cell from) {
    origin_ = from;
    light_.fill(0);
    light_[index_of({})] = full;
    const auto is_opaque = [&](Cell gap) {
        const Tile ground = tile_at(map, from + gap);
        return ground == Tile::wall || ground == Tile::gate;
    };
    const auto passed_on = [&](Cell gap) {
        return is_opaque(gap) ? 0 : int{light_[index_of(gap)]};
    };
    for (const Cell way : {Cell{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        for (int y = 0; y <= reach; ++y) {
            for (int x = y == 0 ? 1 : 0; x * x + y * y <= reach * reach + reach; ++x) {
                const Cell gap{x * way.x, y * way.y};
                const int across = x > 0 ? passed_on(gap - Cell{way.x, 0}) : 0;
                const int down = y > 0 ? passed_on(gap - Cell{0, way.y}) : 0;
                // No light slips between two walls that touch at their corners.
                const bool has_corner = x > 0 && y > 0 && (across + down > 0 || is_opaque(gap));
                const int diagonal = has_corner ? passed_on(gap - way) : 0;
                const int straight = x > y ? across : down;
                const auto [least, most] = std::minmax(x, y);
                const int mixed = (straight * (most - least) + diagonal * least) / most;
                light_[index_of(gap)] = static_cast<std::uint8_t>(
                    is_opaque(gap) ? std::max({across, down, diagonal}) : mixed);
            }
        }
    }
}

int Sight::light_on(Cell cell) const {
    const Cell gap = cell - origin_;
    return std::max(std::abs(gap.x), std::abs(gap.y)) > reach ? 0 : light_[index_of(gap)];
}

}  // namespace perennial::delve
