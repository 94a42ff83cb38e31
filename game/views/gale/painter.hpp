// Draws the sky and what is in it. Places are in tiles, from the course's top left corner.
#pragma once

#include "content/gale/state.hpp"
#include "engine/graphics/canvas.hpp"
#include "game/views/projection.hpp"

namespace perennial::gale {

// From units.
constexpr Vec2 place_at(int x, int y) {
    return {real(x) / tile_units, real(y) / tile_units};
}

inline constexpr Vec2 ship_at_start{1, start_row + 0.5F};

Color rock_color(int scenery);

enum class Mood : std::uint8_t { calm, glad, hurt };

struct ShipPose {
    Vec2 place;
    Mood mood = Mood::calm;
    float degrees = 0;
    float opacity = 1;
};

// Paints the columns that lie in `box`, which is as tall as the sky.
class CoursePainter {
public:
    CoursePainter(Canvas& canvas, const Level& level, const Projection& projection, Rect box,
                  int scenery);

    // Flat bands that cover the box, and need no blending.
    void paint_sky() const;
    // The sun, clouds, hills and landmarks, each sliding by at its own rate.
    void paint_distance() const;
    void paint_grid() const;
    void paint_harbour() const;

    // As they stand in play, with the ship at `ship_x` between two ticks.
    void paint_things(const State& state, int ship_x, float seconds) const;
    // All of them, with each drifter where it is met, and the shells' marks.
    void paint_plan_of_things() const;

    void paint_ship(const ShipPose& pose, float seconds) const;
    void paint_baron(Vec2 nose, float seconds) const;

private:
    void paint_thing(Thing thing, Cell tile, int ship_x, float seconds) const;
    void paint_layer(std::string_view art, float rate, Vec2 size, float middle_row,
                     Color tint) const;
    void sprite(std::string_view art, Vec2 place, float width, const Pose& pose = {}) const;
    // Winds first, so that rocks lie over them.
    [[nodiscard]] std::vector<Cell> tiles_in_sight() const;

    Canvas* canvas_;
    const Level* level_;
    Projection projection_;
    Rect box_;
    int scenery_;
    float left_;  // The places at the two sides of the box.
    float right_;
};

}  // namespace perennial::gale
