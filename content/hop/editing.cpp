// Changing a Hop level by hand. Cells come and go, which renumbers them, so the level is taken
// apart by place, changed, and built again.
#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "content/hop/level_builder.hpp"
#include "content/hop/rules.hpp"

namespace perennial::hop {
namespace {

// clang-format off
enum class ToolId : std::uint8_t {
    move, remove, blue, green, leaper, freeze, cherry, rock, grass, ice, pad, well, platform
};
constexpr auto toolbox = std::to_array<Tool>({
    {"Move",     Tool::Use::carry, "Carries a creature, a cherry or else the terrain to another cell."},
    {"Remove",   Tool::Use::touch, "Takes away what is uppermost, and at last the cell itself."},
    {"Blue",     Tool::Use::touch, "Places a creature that one jump eats."},
    {"Green",    Tool::Use::touch, "Places a creature that takes two jumps to eat."},
    {"Leaper",   Tool::Use::touch, "Places a creature that can clear two in a row."},
    {"Freeze",   Tool::Use::touch, "Freezes a creature, or thaws it."},
    {"Cherry",   Tool::Use::touch, "Places a cherry."},
    {"Rock",     Tool::Use::paint, "Blocks a cell."},
    {"Grass",    Tool::Use::paint, "Makes a cell plain. Beside the island, it adds land."},
    {"Ice",      Tool::Use::paint, "Lays ice, on which creatures slide."},
    {"Lily pad", Tool::Use::paint, "Floats a pad, which sinks behind a jumper."},
    {"Wells",    Tool::Use::carry, "Digs a pair of wells: go from one end to the other."},
    {"Platform", Tool::Use::carry, "Go from a cell to its neighbour. The third seat is to the right."},
});
// clang-format on

struct CellContents {
    Ground ground = Ground::grass;
    std::optional<Creature> creature{};
    bool has_cherry = false;

    // Two bits for the ground, one each for a cherry and for ice round a creature, and then the
    // creature's kind, counted from 1.
    [[nodiscard]] Contents number() const {
        return static_cast<int>(ground) + 4 * int{has_cherry} +
               (creature ? 8 * int{creature->frozen} + 16 * (static_cast<int>(creature->kind) + 1)
                         : 0);
    }

    static CellContents numbered(Contents number) {
        CellContents contents{static_cast<Ground>(number % 4), {}, (number & 4) != 0};
        if (number >= 16)
            contents.creature = {static_cast<Kind>(number / 16 - 1), (number & 8) != 0};
        return contents;
    }
};

class EditedLevel {
public:
    explicit EditedLevel(const Level& level) {
        const Board& board = level.board;
        for (const Cell cell : board.cells) {
            CellContents& contents = contents_[board.places[cell]];
            contents.ground = board.ground_of(cell);
            if (level.start.creatures.has(cell)) contents.creature = level.start.creature_at(cell);
            contents.has_cherry = level.start.cherries.has(cell);
        }
        for (const auto& [one, other] : board.wells)
            structures_.push_back({board.places[one], board.places[other]});
        for (const auto& [first, second, third] : board.platforms)
            structures_.push_back({board.places[first], board.places[second], board.places[third]});
    }

    // Adds the cell to the board if it is not there yet.
    CellContents& add_cell(Hex place) {
        if (!contents_.contains(place) && contents_.size() == max_cells)
            throw BadInput(fmt::format("the island is at its limit of {} cells", max_cells));
        if (std::max(std::abs(place.q), std::abs(place.r)) > max_coordinate)
            throw BadInput("the island can grow no farther this way");
        return contents_[place];
    }

    void lay(Hex place, Ground ground) {
        remove_structure(place);
        add_cell(place).ground = ground;
    }

    void freeze(Hex place) {
        std::optional<Creature>& creature = add_cell(place).creature;
        if (!creature) throw BadInput("there is no creature here to freeze");
        creature->frozen = !creature->frozen;
    }

    // Two places make a well, and three a platform.
    void add_structure(const std::vector<Hex>& places) {
        for (const Hex place : places) lay(place, Ground::grass);
        structures_.push_back(places);
    }

    void remove(Hex place) {
        if (!contents_.contains(place)) return;
        CellContents& contents = contents_[place];
        if (contents.creature) return contents.creature.reset();
        if (std::exchange(contents.has_cherry, false) || remove_structure(place)) return;
        if (std::exchange(contents.ground, Ground::grass) == Ground::grass) contents_.erase(place);
    }

    void move(Hex from, Hex to) {
        if (!contents_.contains(from)) throw BadInput("there is nothing here to move");
        CellContents& source = contents_[from];
        CellContents& target = add_cell(to);
        if (source.creature) return std::swap(source.creature, target.creature);
        if (source.has_cherry) return std::swap(source.has_cherry, target.has_cherry);
        for (std::vector<Hex>& places : structures_) {
            const auto part = std::ranges::find(places, from);
            if (part == places.end()) continue;
            if (places.size() == 2) return void(*part = to);
            for (Hex& seat : places) add_cell(seat = seat + (to - from));
            return;
        }
        if (source.ground == Ground::grass) throw BadInput("there is nothing here to move");
        std::swap(source.ground, target.ground);
    }

    [[nodiscard]] std::optional<Contents> contents_at(Hex place) const {
        const auto cell = contents_.find(place);
        return cell == contents_.end() ? std::nullopt : std::optional(cell->second.number());
    }

    // A well or a platform stays, unless other terrain than grass is put on it.
    void fill(Hex place, const CellContents& contents) {
        if (contents.ground != Ground::grass) remove_structure(place);
        add_cell(place) = contents;
    }

    [[nodiscard]] Level level() const {
        const auto places = std::views::keys(contents_);
        LevelBuilder builder({places.begin(), places.end()});
        for (const std::vector<Hex>& parts : structures_) {
            parts.size() == 2 ? builder.add_well({parts[0], parts[1]})
                              : builder.add_platform({parts[0], parts[1], parts[2]});
        }
        for (const auto& [place, contents] : contents_) {
            builder.add_ground(place, contents.ground);
            if (contents.creature) builder.add_creature(place, *contents.creature);
            if (contents.has_cherry) builder.add_cherry(place);
        }
        return builder.finish();
    }

private:
    bool remove_structure(Hex place) {
        return std::erase_if(structures_, [place](const std::vector<Hex>& places) {
                   return std::ranges::count(places, place) > 0;
               }) > 0;
    }

    std::map<Hex, CellContents> contents_;
    std::vector<std::vector<Hex>> structures_;  // Wells and platforms.
};

std::vector<Hex> seats_from(Hex first, Hex second) {
    for (const HexDirection direction : hex_directions) {
        if (first + offset(direction) == second)
            return {first, second, first + offset(turned(direction, 5))};
    }
    throw BadInput("a platform's seats must touch: go to a neighbouring cell");
}

Level finished(const EditedLevel& island) {
    try {
        return island.level();
    } catch (const BadInput& error) {
        throw BadInput(fmt::format("that would not do: {}", error.what()));
    }
}

}  // namespace

std::span<const Tool> Rules::tools() {
    return toolbox;
}

Level Rules::edit(const Level& level, const Edit& edit) {
    const Hex at{edit.at.x, edit.at.y};
    const Hex to{edit.to.x, edit.to.y};
    EditedLevel island(level);
    switch (static_cast<ToolId>(edit.tool)) {
        case ToolId::move: island.move(at, to); break;
        case ToolId::remove: island.remove(at); break;
        case ToolId::blue: island.add_cell(at).creature = {Kind::blue}; break;
        case ToolId::green: island.add_cell(at).creature = {Kind::green}; break;
        case ToolId::leaper: island.add_cell(at).creature = {Kind::leaper}; break;
        case ToolId::freeze: island.freeze(at); break;
        case ToolId::cherry: island.add_cell(at).has_cherry = true; break;
        case ToolId::rock: island.lay(at, Ground::rock); break;
        case ToolId::grass: island.lay(at, Ground::grass); break;
        case ToolId::ice: island.lay(at, Ground::ice); break;
        case ToolId::pad: island.lay(at, Ground::pad); break;
        case ToolId::well: island.add_structure({at, to}); break;
        case ToolId::platform: island.add_structure(seats_from(at, to)); break;
    }
    return finished(island);
}

std::optional<Contents> Rules::contents_at(const Level& level, Spot spot) {
    return EditedLevel(level).contents_at({spot.x, spot.y});
}

Level Rules::filled(const Level& level, std::span<const FilledSpot> spots) {
    EditedLevel island(level);
    for (const auto& [spot, contents] : spots)
        island.fill({spot.x, spot.y}, CellContents::numbered(contents));
    return finished(island);
}

}  // namespace perennial::hop
