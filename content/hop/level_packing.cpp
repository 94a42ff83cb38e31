// A Hop level as numbers: its north-west corner; its cells, as runs along a row; the wells and
// platforms, by cell number; then one number for what each cell holds.
#include <algorithm>

#include "content/hop/level_builder.hpp"
#include "content/hop/rules.hpp"

namespace perennial::hop {
namespace {

// A cell's number counts through its occupants (none, three kinds, three frozen kinds), then
// through its ground, then its cherry.
constexpr int kind_count = kind_names.size();
constexpr int occupant_count = 1 + 2 * kind_count;
constexpr int ground_count = 4;
constexpr int cherry_step = occupant_count * ground_count;

struct Run {
    Hex first;
    int length = 0;
};

int contents_of(const Level& level, Cell cell) {
    const auto [kind, frozen] = level.start.creature_at(cell);
    const int occupant = level.start.creatures.has(cell)
                             ? 1 + static_cast<int>(kind) + (frozen ? kind_count : 0)
                             : 0;
    return occupant + occupant_count * static_cast<int>(level.board.ground_of(cell)) +
           (level.start.cherries.has(cell) ? cherry_step : 0);
}

void add_contents(LevelBuilder& builder, Hex place, int contents) {
    builder.add_ground(place, static_cast<Ground>(contents % cherry_step / occupant_count));
    if (const int occupant = contents % occupant_count - 1; occupant >= 0) {
        builder.add_creature(place,
                             {static_cast<Kind>(occupant % kind_count), occupant >= kind_count});
    }
    if (contents >= cherry_step) builder.add_cherry(place);
}

void pack_outline(const std::vector<Hex>& places, Packer& packer) {
    std::vector<Run> runs;
    for (const Hex place : places) {
        if (runs.empty() || runs.back().first + Hex{runs.back().length, 0} != place) {
            runs.push_back({place});
        }
        ++runs.back().length;
    }
    const Hex corner{std::ranges::min(places, {}, &Hex::q).q, places.front().r};
    packer.put(corner.q, -max_coordinate);
    packer.put(corner.r, -max_coordinate);
    packer.put(std::ssize(runs), 1);
    for (const auto& [first, length] : runs) {
        packer.put(first.q, corner.q);
        packer.put(first.r, corner.r);
        packer.put(length, 1);
    }
}

std::vector<Hex> unpack_outline(Unpacker& unpacker) {
    const Hex corner{unpacker.take(-max_coordinate, max_coordinate),
                     unpacker.take(-max_coordinate, max_coordinate)};
    std::vector<Hex> places;
    for (int runs = unpacker.take(1, max_cells); runs > 0; --runs) {
        Hex place{unpacker.take(corner.q, max_coordinate), unpacker.take(corner.r, max_coordinate)};
        const int room =
            std::min(max_cells - static_cast<int>(places.size()), max_coordinate + 1 - place.q);
        for (int left = unpacker.take(1, room); left > 0; --left, ++place.q)
            places.push_back(place);
    }
    return places;
}

template <typename Group>
void pack_groups(const std::vector<Group>& groups, Packer& packer) {
    packer.put(std::ssize(groups));
    for (const Group& group : groups) {
        for (const Cell cell : group) packer.put(cell);
    }
}

}  // namespace

void Rules::pack(const Level& level, Packer& packer) {
    pack_outline(level.board.places, packer);
    pack_groups(level.board.wells, packer);
    pack_groups(level.board.platforms, packer);
    for (const Cell cell : level.board.cells) packer.put(contents_of(level, cell));
}

Level Rules::unpack(Unpacker& unpacker) {
    const std::vector<Hex> places = unpack_outline(unpacker);
    const auto place = [&] {
        return places[unpacker.take(0, static_cast<int>(places.size()) - 1)];
    };
    LevelBuilder builder(places);
    // Braces fix the order of evaluation.
    for (int left = unpacker.take(0, max_cells); left > 0; --left)
        builder.add_well({place(), place()});
    for (int left = unpacker.take(0, max_cells); left > 0; --left) {
        builder.add_platform({place(), place(), place()});
    }
    for (const Hex each : places)
        add_contents(builder, each, unpacker.take(0, 2 * cherry_step - 1));
    return builder.finish();
}

}  // namespace perennial::hop
