// Builds a level from outside data, refusing whatever the rules do not allow with BadInput.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "content/hop/level.hpp"

namespace perennial::hop {

inline constexpr int max_coordinate = 999;
inline constexpr int max_span = 32;  // Cells from one edge to the other, along q or r.

class LevelBuilder {
public:
    explicit LevelBuilder(std::vector<Hex> cells);

    // Terrain comes first, so that what stands on it can be checked.
    void add_rock(Hex place) { level_.board.rocks.add(bare_cell(place, "rock")); }
    void add_ice(Hex place) { level_.board.ice.add(bare_cell(place, "ice")); }
    void add_pad(Hex place) { level_.board.pads.add(bare_cell(place, "pad")); }
    void add_ground(Hex place, Ground ground);
    void add_well(const std::array<Hex, 2>& ends);
    void add_platform(const std::array<Hex, 3>& seats);
    void add_creature(Hex place, Creature creature);
    void add_cherry(Hex place);

    [[nodiscard]] Level finish() const;

private:
    [[nodiscard]] Cell cell_for(Hex place, std::string_view thing) const;
    [[nodiscard]] Cell bare_cell(Hex place, std::string_view thing) const;

    Level level_;
};

}  // namespace perennial::hop
