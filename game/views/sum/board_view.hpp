// Draws and animates the board of both variants, and the chain being traced.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/audio/audio.hpp"
#include "game/views/sum/chain_input.hpp"
#include "game/views/sum/effects.hpp"

namespace perennial::sum {

class BoardView {
public:
    BoardView(const BoardProjection& projection, Audio& audio);

    void set_projection(const BoardProjection& projection);
    // Shows this board, on which the `arriving` tiles pop up after a delay.
    void lay(const Board& board, TileSet open, TileSet arriving, float delay = 0);
    // The chain's tiles turn to fireflies, which make for the lantern. Call it before `lay`.
    void release_chain(const Chain& chain, Vec2 lantern);

    ChainInput::Response handle(const InputEvent& event);
    void refuse(std::string reason);
    void point_at(Cell cell) { chain_input_.point_at(cell); }

    // Traces a chain tile by tile, as a player would, and holds it until the next `lay`.
    void play_plan(const Chain& chain);
    [[nodiscard]] bool has_plan() const;

    void update(float seconds);
    void draw_tiles(Canvas& canvas) const;
    // The firefly, the running value and the effects, which go over everything else.
    void draw_overlay(Canvas& canvas, bool chain_fits) const;

    // The player's, or as much of a planned one as has been traced.
    [[nodiscard]] const Chain& chain() const {
        return planned_.empty() ? chain_input_.chain() : traced_;
    }
    [[nodiscard]] const ChainInput& chain_input() const { return chain_input_; }
    [[nodiscard]] const BoardProjection& projection() const { return projection_; }
    [[nodiscard]] Effects& effects() { return effects_; }
    [[nodiscard]] const Effects& effects() const { return effects_; }
    // Seconds since this was constructed.
    [[nodiscard]] float now() const { return now_; }

private:
    // When each of these last happened to a place.
    struct TileTimes {
        float arrived = 0;
        float linked = -1;
        float refused = -1;
    };

    struct DepartingTile {
        Cell cell;
        Tile tile;
        float start = 0;
    };

    void follow_chain(const Chain& before);
    void draw_tile(Canvas& canvas, Cell cell, bool is_lit) const;
    // Where the keys' cursor is, while it is to be seen.
    [[nodiscard]] std::optional<Vec2> cursor() const;

    BoardProjection projection_;
    Audio* audio_;
    ChainInput chain_input_;
    Effects effects_;
    Grid<TileTimes> tile_times_{max_side, max_side};
    std::vector<DepartingTile> departing_;
    Chain planned_;
    Chain traced_;
    float tracing_since_ = 0;
    Vec2 bubble_;  // Trails the chain's last tile.
    float now_ = 0;
};

}  // namespace perennial::sum
