// Changing a Sum puzzle by hand. Nearly any change to a tile would leave no solution, so where the
// puzzle has one, each target follows the value of its chain.
#include <algorithm>

#include <fmt/core.h>

#include "content/sum/puzzle_rules.hpp"
#include "content/sum/puzzle_solver.hpp"

namespace perennial::sum {
namespace {

// clang-format off
enum class ToolId : std::uint8_t {
    move, sign, raise, lower, lengthen, shorten, add_target, remove_target, add_row, cut_row, add_column, cut_column
};
constexpr auto toolbox = std::to_array<Tool>({
    {"Move",       Tool::Use::carry, "Swaps two tiles, or two lanterns. A lantern follows its chain."},
    {"Sign",       Tool::Use::touch, "Turns a tile from plus to minus to times."},
    {"Raise",      Tool::Use::touch, "Adds one to a tile's number, or to a lantern's."},
    {"Lower",      Tool::Use::touch, "Takes one from a tile's number, or from a lantern's."},
    {"Longer",     Tool::Use::touch, "Makes a lantern ask for one tile more."},
    {"Shorter",    Tool::Use::touch, "Makes a lantern ask for one tile fewer."},
    {"Lantern",    Tool::Use::touch, "Hangs a lantern whose chain begins on this tile."},
    {"Take down",  Tool::Use::touch, "Removes a lantern."},
    {"Add row",    Tool::Use::touch, "Adds a row of tiles at the foot, with a lantern for it."},
    {"Cut row",    Tool::Use::touch, "Removes this tile's row."},
    {"Add column", Tool::Use::touch, "Adds a column of tiles at the right, with a lantern for it."},
    {"Cut column", Tool::Use::touch, "Removes this tile's column."},
});
// clang-format on

// Several times what any generated puzzle needs, and small enough not to delay the editor.
constexpr int chains_to_follow = 200'000;

class PuzzleEditor {
public:
    explicit PuzzleEditor(const Puzzle& puzzle) : puzzle_(puzzle) {
        const Position whole = Position::opening(puzzle);
        const Budget budget{chains_to_follow};
        solution_ = find_cover(puzzle, whole, find_matches(puzzle, whole, budget), budget).moves;
    }

    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }

    void swap(Cell one, Cell other) {
        if (one.y == lantern_row) return std::swap(lantern(one), lantern(other));
        std::swap(tile(one), tile(other));
        follow_chains();
    }

    void fill(std::span<const FilledSpot> spots) {
        for (const auto& [spot, contents] : spots) {
            if (puzzle_.board.contains({spot.x, spot.y}))
                tile({spot.x, spot.y}) = {static_cast<Sign>(contents % 3), contents / 3 + 1};
        }
        follow_chains();
    }

    void turn_sign(Cell cell) {
        Tile& turned = tile(cell);
        turned.sign = static_cast<Sign>((static_cast<int>(turned.sign) + 1) % 3);
        if (!turned.is_legal()) turned.number = std::clamp(turned.number, min_factor, max_factor);
        follow_chains();
    }

    void change_number(Cell cell, int step) {
        if (cell.y == lantern_row) {
            Value& value = lantern(cell).value;
            value = std::clamp(value + step, -max_target_value, max_target_value);
            return;
        }
        tile(cell).number += step;
        if (!tile(cell).is_legal()) {
            throw BadInput(fmt::format("tiles add or take 1 to {}, and multiply by {} or {}",
                                       max_addend, min_factor, max_factor));
        }
        follow_chains();
    }

    void change_length(Cell cell, int step) {
        const int length = lantern(cell).length += step;
        if (length < min_chain || length > max_chain)
            throw BadInput(fmt::format("a chain has {} to {} tiles", min_chain, max_chain));
    }

    void add_target(const Target& target) {
        if (puzzle_.target_count() == max_targets)
            throw BadInput(fmt::format("the limit is {} lanterns", max_targets));
        puzzle_.targets.push_back(target);
    }

    void add_target_at(Cell cell) { add_target({tile(cell).applied_to(0), min_chain, cell}); }

    void remove_target(Cell cell) {
        lantern(cell);
        if (puzzle_.target_count() == 1) throw BadInput("a puzzle needs a lantern");
        puzzle_.targets.erase(puzzle_.targets.begin() + cell.x);
    }

    // `growth` is one step across or down.
    void extend(Cell growth) {
        const Board old = resize(growth);
        Chain added;
        for (const Cell cell : puzzle_.board.cells()) {
            if (!old.contains(cell)) added.push_back(cell);
            puzzle_.board[cell] =
                old.contains(cell) ? old[cell] : Tile{Sign::plus, 1 + (cell.x + 2 * cell.y) % 5};
        }
        if (length_of(added) >= min_chain)
            add_target({value_of(puzzle_.board, added), length_of(added)});
    }

    // Removes a row or a column, and the target of each chain that lay wholly in it.
    void cut(Cell through, Cell growth) {
        tile(through);
        const auto beyond = [=](Cell cell) {
            return (cell.x - through.x) * growth.x + (cell.y - through.y) * growth.y;
        };
        const Board old = resize(growth * -1);
        for (const Cell cell : puzzle_.board.cells())
            puzzle_.board[cell] = old[beyond(cell) < 0 ? cell : cell + growth];
        for (Target& target : puzzle_.targets) {
            if (target.start && beyond(*target.start) == 0) target.start.reset();
            if (target.start && beyond(*target.start) > 0) target.start = *target.start - growth;
        }
        for (const auto& [target, chain] : solution_ | std::views::reverse) {
            if (std::ranges::count(chain, 0, beyond) == length_of(chain))
                remove_target({target, lantern_row});
        }
    }

private:
    Tile& tile(Cell cell) {
        if (cell.y == lantern_row) throw BadInput("that takes a tile, not a lantern");
        return puzzle_.board[cell];
    }

    Target& lantern(Cell cell) {
        if (cell.y != lantern_row) throw BadInput("that takes a lantern, not a tile");
        return puzzle_.targets[cell.x];
    }

    // Returns the board from before the change.
    Board resize(Cell growth) {
        const Cell size = Cell{puzzle_.board.width(), puzzle_.board.height()} + growth;
        if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > max_side)
            throw BadInput(fmt::format("a board has 1 to {} tiles a side", max_side));
        return std::exchange(puzzle_.board, Board(size.x, size.y));
    }

    void follow_chains() {
        for (const auto& [target, chain] : solution_) {
            puzzle_.targets[target].value =
                std::clamp(value_of(puzzle_.board, chain), -max_target_value, max_target_value);
        }
    }

    Puzzle puzzle_;
    std::vector<Move> solution_;  // Of the puzzle as it was; empty if none was found.
};

}  // namespace

std::span<const Tool> PuzzleRules::tools() {
    return toolbox;
}

Puzzle PuzzleRules::edit(const Puzzle& level, const Edit& edit) {
    constexpr Cell across{1, 0};
    constexpr Cell down{0, 1};
    const Cell at{edit.at.x, edit.at.y};
    PuzzleEditor editor(level);
    switch (static_cast<ToolId>(edit.tool)) {
        case ToolId::move: editor.swap(at, {edit.to.x, edit.to.y}); break;
        case ToolId::sign: editor.turn_sign(at); break;
        case ToolId::raise: editor.change_number(at, 1); break;
        case ToolId::lower: editor.change_number(at, -1); break;
        case ToolId::lengthen: editor.change_length(at, 1); break;
        case ToolId::shorten: editor.change_length(at, -1); break;
        case ToolId::add_target: editor.add_target_at(at); break;
        case ToolId::remove_target: editor.remove_target(at); break;
        case ToolId::add_row: editor.extend(down); break;
        case ToolId::cut_row: editor.cut(at, down); break;
        case ToolId::add_column: editor.extend(across); break;
        case ToolId::cut_column: editor.cut(at, across); break;
    }
    return editor.puzzle();
}

// A cleared tile is +1.
std::optional<Contents> PuzzleRules::contents_at(const Puzzle& level, Spot spot) {
    if (!level.board.contains({spot.x, spot.y})) return std::nullopt;
    const Tile tile = level.board[{spot.x, spot.y}];
    return 3 * (tile.number - 1) + static_cast<int>(tile.sign);
}

Puzzle PuzzleRules::filled(const Puzzle& level, std::span<const FilledSpot> spots) {
    PuzzleEditor editor(level);
    editor.fill(spots);
    return editor.puzzle();
}

}  // namespace perennial::sum
