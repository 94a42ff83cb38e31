// Where the hero can go with no guard about: by a step, by a fall, or by digging his way down.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "content/glean/level.hpp"

namespace perennial::glean {

struct Move {
    // To dig two deep he opens two bricks side by side, stands in one and digs under the other.
    static constexpr std::array<std::string_view, 9> scripts{
        "U", "R", "D", "L", ".", "lL.", "rR.", "lRlL.lL.", "rLrR.rR."};

    static constexpr std::array digs_by_script{0, 0, 0, 0, 0, 1, 1, 3, 3};

    std::int16_t to = 0;  // A cell's index. After digging, that of the hole.
    std::uint8_t script = 0;

    [[nodiscard]] std::string_view letters() const { return scripts[script]; }
    [[nodiscard]] int beats() const { return static_cast<int>(letters().size()); }
    [[nodiscard]] int digs() const { return digs_by_script[script]; }
    [[nodiscard]] bool is_step() const { return script < directions.size(); }
};

// A cell's moves are worked out when they are first asked for.
class MoveGraph {
public:
    explicit MoveGraph(Terrain terrain) : terrain_(terrain) {}

    std::span<const Move> from(int index) {
        Moves& moves = moves_[index];
        if (!moves.is_known) add_moves(cell_at(index), moves);
        return std::span(moves.all).first(moves.count);
    }

private:
    struct Moves {
        std::array<Move, 7> all{};
        std::uint8_t count = 0;
        bool is_known = false;

        void add(Cell to, int script) {
            all[count++] = {static_cast<std::int16_t>(index_of(to)),
                            static_cast<std::uint8_t>(script)};
        }
    };

    void add_moves(Cell cell, Moves& moves) const;
    void add_digs(Cell from, int side, Moves& moves) const;

    Terrain terrain_;
    std::array<Moves, field_cells> moves_{};
};

}  // namespace perennial::glean
