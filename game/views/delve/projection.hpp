// Where a tile map is on the board, and how it is lit.
#pragma once

#include <algorithm>
#include <array>
#include <numbers>
#include <optional>

#include "content/delve/rooms/room.hpp"
#include "content/maps/map.hpp"
#include "engine/graphics/canvas.hpp"
#include "engine/ui/easing.hpp"
#include "game/views/projection.hpp"
#include "game/views/view.hpp"

namespace perennial::delve {

constexpr Vec2 in_tiles(Point point) {
    return Vec2{real(point.x), real(point.y)} * (1.F / tile);
}

// The inverse of `degrees_along`.
inline Vec2 towards(float degrees) {
    const float radians = degrees * std::numbers::pi_v<float> / 180;
    return {std::cos(radians), std::sin(radians)};
}

// `scale` is the size of a tile.
struct TileProjection : Projection {
    constexpr TileProjection() = default;
    constexpr TileProjection(Vec2 corner, float tile_size, std::optional<Vec2> light = {},
                             float figures = 1)
        : Projection{corner, tile_size}, lantern(light), figure_size(figures) {}

    std::optional<Vec2> lantern;  // In the dark, where the only light is, in tiles.
    float figure_size = 1;        // Small pictures enlarge who and what is in them.
    int scenery = 1;

    // Each of these takes tiles.
    using Projection::at;
    [[nodiscard]] constexpr Vec2 at(Cell cell) const { return at(in_tiles(centre_of(cell))); }
    [[nodiscard]] constexpr Rect box_of(Cell cell) const {
        return Rect::around(at(cell), scale, scale);
    }
    [[nodiscard]] constexpr Rect box_of(maps::Box cells) const {
        const Vec2 corner = at(place_of(cells.first));
        return {corner.x, corner.y, real(cells.size.x) * scale, real(cells.size.y) * scale};
    }
    [[nodiscard]] maps::Box cells_under(Rect box) const {
        const auto cell_at = [this](Vec2 point) {
            const Vec2 place = place_under(point);
            return Cell{static_cast<int>(std::floor(place.x)),
                        static_cast<int>(std::floor(place.y))};
        };
        const Cell first = cell_at({box.x, box.y});
        return {first, cell_at({box.right(), box.bottom()}) - first + Cell{1, 1}};
    }

    // From 0 in the dark to 1.
    [[nodiscard]] float light_at(Vec2 place) const {
        constexpr float bright_tiles = 2.2F;
        constexpr float fading_tiles = 2.6F;
        if (!lantern) return 1;
        return 1 - ease_both(progress((place - *lantern).length(), bright_tiles, fading_tiles));
    }
    [[nodiscard]] Color tint_at(Vec2 place) const {
        return Color::hex(0x262640).mixed({}, light_at(place));
    }

    // Ground and stone turn green in the first scenery, and red in the third. The darkest colours
    // stay, since they must match the fog, and bright ones such as sand change only a little.
    [[nodiscard]] Color in_scenery(Color color) const {
        if (scenery == 1) return color;
        const std::array changes =
            scenery == 0 ? std::array{-22, 24, -18} : std::array{28, -20, -34};
        const int brightness = (color.red + color.green + color.blue) / 3;
        const int strength =
            std::clamp(std::min(4 * (brightness - 28), std::max(190 - brightness, 25)), 0, 100);
        const auto changed = [strength](std::uint8_t level, int percent) {
            return static_cast<std::uint8_t>(
                std::min(255, level + level * percent * strength / 10'000));
        };
        return {changed(color.red, changes[0]), changed(color.green, changes[1]),
                changed(color.blue, changes[2]), color.alpha};
    }

    [[nodiscard]] constexpr TileProjection with_scenery(int number) const {
        TileProjection changed = *this;
        changed.scenery = number;
        return changed;
    }
    [[nodiscard]] constexpr TileProjection moved(Vec2 by) const {
        TileProjection changed = *this;
        changed.origin = origin + by;
        return changed;
    }
    [[nodiscard]] constexpr Rect room_box() const {
        return {origin.x, origin.y, room_width * scale, room_height * scale};
    }
};

inline constexpr float play_scale = 44;
inline constexpr TileProjection play_projection{{}, play_scale};

}  // namespace perennial::delve
