// Hop's `level` in a record.
#include <nlohmann/json.hpp>

#include "content/hop/level_builder.hpp"
#include "content/hop/rules.hpp"

namespace perennial::hop {
namespace {

Hex read_place(const JsonField& field) {
    const std::vector<JsonField> parts = field.exactly(2);
    return {parts[0].integer(-max_coordinate, max_coordinate),
            parts[1].integer(-max_coordinate, max_coordinate)};
}

template <std::size_t Count>
std::array<Hex, Count> read_places(const JsonField& field) {
    const std::vector<JsonField> parts = field.exactly(Count);
    std::array<Hex, Count> places;
    for (std::size_t index = 0; index < Count; ++index) places[index] = read_place(parts[index]);
    return places;
}

Creature read_creature(const JsonField& field) {
    field.allow_only({"at", "kind", "frozen"});
    Creature creature;
    if (const auto kind = field.find("kind")) {
        creature.kind = static_cast<Kind>(kind->choice(kind_names));
    }
    if (const auto frozen = field.find("frozen")) creature.frozen = frozen->boolean();
    return creature;
}

Json place_json(const Board& board, Cell cell) {
    return Json::array({board.places[cell].q, board.places[cell].r});
}

template <typename Cells>
Json places_json(const Board& board, const Cells& cells) {
    Json list = Json::array();
    for (const Cell cell : cells) list.push_back(place_json(board, cell));
    return list;
}

template <typename Group>
Json groups_json(const Board& board, const std::vector<Group>& groups) {
    Json list = Json::array();
    for (const Group& group : groups) list.push_back(places_json(board, group));
    return list;
}

}  // namespace

void Rules::write_level(const Level& level, Json& json) {
    const Board& board = level.board;
    Json creatures = Json::array();
    for (const Cell cell : level.start.creatures) {
        const auto [kind, frozen] = level.start.creature_at(cell);
        creatures.push_back({{"at", place_json(board, cell)},
                             {"kind", kind_names[static_cast<int>(kind)]},
                             {"frozen", frozen}});
    }
    json = {{"cells", places_json(board, board.cells)},
            {"creatures", creatures},
            {"rocks", places_json(board, board.rocks)},
            {"ice", places_json(board, board.ice)},
            {"pads", places_json(board, board.pads)},
            {"cherries", places_json(board, level.start.cherries)},
            {"wells", groups_json(board, board.wells)},
            {"platforms", groups_json(board, board.platforms)}};
}

Level Rules::read_level(const JsonField& json) {
    json.allow_only(
        {"cells", "creatures", "rocks", "ice", "pads", "cherries", "wells", "platforms"});
    const auto list = [&](std::string_view key) { return json.list(key, max_cells); };
    std::vector<Hex> cells;
    for (const JsonField& cell : list("cells")) cells.push_back(read_place(cell));
    LevelBuilder builder(std::move(cells));
    for (const JsonField& rock : list("rocks")) builder.add_rock(read_place(rock));
    for (const JsonField& ice : list("ice")) builder.add_ice(read_place(ice));
    for (const JsonField& pad : list("pads")) builder.add_pad(read_place(pad));
    for (const JsonField& well : list("wells")) builder.add_well(read_places<2>(well));
    for (const JsonField& seats : list("platforms")) builder.add_platform(read_places<3>(seats));
    for (const JsonField& field : list("creatures")) {
        const Creature creature = read_creature(field);
        builder.add_creature(read_place(field["at"]), creature);
    }
    for (const JsonField& cherry : list("cherries")) builder.add_cherry(read_place(cherry));
    return builder.finish();
}

}  // namespace perennial::hop
