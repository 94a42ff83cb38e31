#include "game/views/delve/land/props.hpp"

#include <array>

#include "content/maps/draft.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/delve/land/ground_painter.hpp"
#include "game/views/delve/theme_style.hpp"

namespace perennial::delve {
namespace {

using maps::Family;
using maps::Terrain;

constexpr Color marble = Color::hex(0x4C5488);
constexpr Color hall_stone = Color::hex(0x7C88C0);
constexpr Color brick = Color::hex(0xB07862);
constexpr Color earth = Color::hex(0x68504A);
constexpr Color carpet = Color::hex(0xA84A68);
constexpr int torch_pitch = 5;

// Something small, strewn on so many in a hundred cells of one ground.
struct ScatteredProp {
    Family family;
    Terrain ground;
    int percent;
    std::string_view art;
    float tiles;
    Color tint{};
};

constexpr auto scattered_props = std::to_array<ScatteredProp>({
    {Family::bsp, Terrain::floor, 2, "delve/bone", 0.4F, Color{}.faded(0.3F)},
    {Family::cellar, Terrain::floor, 16, "delve/cobbles", 0.9F, earth},
    {Family::cellar, Terrain::floor, 4, "delve/straw", 0.8F, Color{}.faded(0.7F)},
    {Family::cellar, Terrain::mud, 45, "delve/bubbles", 0.6F, Color::hex(0xA07A4C)},
    {Family::caverns, Terrain::floor, 18, "delve/pebbles", 0.7F, Color::hex(0x66728E)},
    {Family::caverns, Terrain::floor, 3, "delve/toadstools", 0.75F},
    {Family::caverns, Terrain::grass, 85, "delve/tuft", 0.8F, Color::hex(0x74CC8C)},
    {Family::caverns, Terrain::mud, 45, "delve/bubbles", 0.6F, Color::hex(0xA07E58)},
    {Family::caverns, Terrain::crystal, 55, "delve/facets", 0.75F, Color{}.faded(0.7F)},
    {Family::caverns, Terrain::shallows, 20, "delve/ripple", 0.6F, Color{}.faded(0.3F)},
    {Family::island, Terrain::grass, 16, "delve/tuft", 0.45F, Color::hex(0x52985A)},
    {Family::island, Terrain::grass, 5, "delve/flowers", 0.6F},
    {Family::island, Terrain::forest, 60, "delve/tuft", 0.8F, Color::hex(0x62B872)},
    {Family::island, Terrain::sand, 4, "delve/shell", 0.4F},
    {Family::island, Terrain::sand, 14, "delve/pebbles", 0.5F, Color::hex(0xC4A66E)},
    {Family::island, Terrain::desert, 16, "delve/ripple", 0.9F, Color::hex(0xAE7840)},
    {Family::island, Terrain::desert, 2, "delve/bone", 0.45F},
    {Family::island, Terrain::snow, 20, "delve/facets", 0.6F, Color{}.faded(0.6F)},
    {Family::island, Terrain::shallows, 30, "delve/ripple", 0.6F, Color{}.faded(0.5F)},
});

bool is_built(const maps::Map& map) {
    return map.family == Family::bsp || map.family == Family::cellar;
}

bool is_wall(const maps::Map& map, Cell cell) {
    return terrain_near(map, cell) == Terrain::wall;
}

bool shows_face(const maps::Map& map, Cell cell) {
    return is_wall(map, cell) && !is_wall(map, cell + Direction::down);
}

Vec2 jitter(Cell cell, float tiles) {
    return Vec2{real(noise_at(cell, 1) - 50), real(noise_at(cell, 2) - 50)} * (tiles / 50);
}

class PropPainter {
public:
    PropPainter(Canvas& canvas, const TileProjection& projection, const maps::Map& map)
        : canvas_(&canvas), projection_(projection), map_(&map) {}

    // Draws the props that keep within their own cell.
    void lay(Cell cell) const {
        const Terrain ground = terrain_near(*map_, cell);
        if (is_built(*map_) && ground == Terrain::wall) return lay_wall(cell);
        if (map_->family == Family::bsp) lay_marble(cell, ground);
        if (ground == Terrain::trap) put("delve/spike-plate", cell);
        int roll = noise_at(cell, 3);
        for (const ScatteredProp& scattered : scattered_props) {
            if (scattered.family != map_->family || scattered.ground != ground) continue;
            roll -= scattered.percent;
            if (roll >= 0) continue;
            put(scattered.art, cell, scattered.tiles, scattered.tint,
                jitter(cell, (1 - scattered.tiles) / 2));
            break;
        }
        if (is_built(*map_)) lay_shadows(cell);
    }

    // Draws those that may reach a tile beyond it.
    void stand(Cell cell) const {
        switch (terrain_near(*map_, cell)) {
            case Terrain::wall: return stand_on_wall(cell);
            case Terrain::pillar:
                return put("delve/pillar", cell, 1, stone().mixed({}, 0.4F), {0, -0.14F});
            case Terrain::tree:
                return put(tree_on(soil_at(*map_, cell)), cell, 1.7F, {}, {0, -0.42F});
            case Terrain::rock:
                return put("delve/boulder", cell, 1.1F + 0.15F * real(noise_at(cell, 0) % 3), {},
                           jitter(cell, 0.12F));
            case Terrain::mountain: return stand_peak(cell);
            case Terrain::deep_water:
                if (noise_at(cell, 4) < 9) put("delve/ripple", cell, 0.8F, Color{}.faded(0.2F));
                return;
            default: return;
        }
    }

private:
    [[nodiscard]] Color stone() const { return map_->family == Family::bsp ? hall_stone : brick; }

    static std::string_view tree_on(Terrain soil) {
        switch (soil) {
            case Terrain::snow: return "delve/pine";
            case Terrain::sand: return "delve/palm";
            case Terrain::desert: return "delve/cactus";
            default: return "delve/tree";
        }
    }

    void put(std::string_view art, Cell cell, float tiles = 1, Color tint = {}, Vec2 shift = {},
             float degrees = 0) const {
        canvas_->sprite(art, projection_.at(cell) + shift * projection_.scale,
                        tiles * projection_.scale, {projection_.in_scenery(tint), {1, 1}, degrees});
    }

    void lay_wall(Cell cell) const {
        if (maps::count_around(cell, [&](Cell near) { return !is_wall(*map_, near); }) == 0) return;
        const Color color = stone().mixed(abyss, 0.002F * real(noise_at(cell, 0)));
        put(shows_face(*map_, cell) ? "delve/bricks" : "delve/wall", cell, 1, color);
    }

    // A chequer in the rooms, and a runner along the corridors.
    void lay_marble(Cell cell, Terrain ground) const {
        const float dark =
            ((cell.x + cell.y) % 2 == 0 ? 0.2F : 0) + 0.001F * real(noise_at(cell, 0));
        put(noise_at(cell, 5) < 93 ? "delve/flag-0" : "delve/flag-2", cell, 1,
            marble.mixed(abyss, dark));
        if (ground != Terrain::corridor) return;
        for (const auto& [width, color] :
             {std::pair(0.68F, theme::gold.mixed(carpet, 0.45F)), {0.56F, carpet}}) {
            const float side = std::round(width * projection_.scale / 2) * 2;
            for (const Direction way : directions) {
                if (is_wall(*map_, cell + way)) continue;
                const float length = (projection_.scale + side) / 2;
                const Vec2 middle =
                    projection_.at(cell) + place_of(offset(way)) * ((length - side) / 2);
                canvas_->fill(is_vertical(way) ? Rect::around(middle, side, length)
                                               : Rect::around(middle, length, side),
                              color);
            }
        }
    }

    void lay_shadows(Cell cell) const {
        const bool is_under = is_wall(*map_, cell + Direction::up);
        const bool is_beside = is_wall(*map_, cell + Direction::left);
        const auto cast = [&](Vec2 shift, float degrees) {
            canvas_->sprite("delve/shade", projection_.at(cell) + shift * projection_.scale,
                            projection_.scale, {Color{}.faded(0.8F), {1, 0.5F}, degrees});
        };
        if (is_under) cast({0, -0.25F}, 0);
        if (is_beside) cast({-0.25F, 0}, 270);
        if (map_->family == Family::cellar && is_under && is_beside && noise_at(cell, 6) < 70) {
            put("delve/cobweb", cell);
        }
    }

    void stand_on_wall(Cell cell) const {
        if (has_torch(*map_, cell)) {
            put("delve/glow", cell, 3, theme::amber.faded(0.5F));
            put("delve/sconce", cell, 0.62F, {}, {0, 0.22F});
        } else if (map_->family == Family::bsp && shows_face(*map_, cell) &&
                   cell.x % torch_pitch == 2) {
            put("delve/banner", cell, 0.8F, carpet.mixed(theme::coral, 0.4F), {0, 0.16F});
        } else if (map_->family == Family::caverns) {
            const auto is_crystal = [&](Cell near) {
                return terrain_near(*map_, near) == Terrain::crystal;
            };
            if (maps::count_around(cell, is_crystal) == 0 || noise_at(cell, 7) >= 60) return;
            put("delve/glow", cell, 2.6F, theme::lilac.faded(0.4F));
            put("delve/crystals", cell, 1.05F, {}, {0, -0.3F});
        }
    }

    void stand_peak(Cell cell) const {
        const auto is_high = [&](Cell near) {
            return terrain_near(*map_, near) == Terrain::mountain;
        };
        if (cell.y % 2 != 0 || (cell.x + cell.y / 2) % 2 != 0) return;
        if (maps::count_around(cell, is_high) < 7) return;
        const bool is_summit =
            std::ranges::all_of(maps::compass, [&](Cell way) { return is_high(cell + way * 2); });
        put(is_summit ? "delve/peak-snowy" : "delve/peak", cell, 2.3F, {},
            jitter(cell, 0.15F) - Vec2{0, 0.3F});
    }

    Canvas* canvas_;
    TileProjection projection_;
    const maps::Map* map_;
};

}  // namespace

int noise_at(Cell cell, int purpose) {
    return static_cast<int>(Hasher().add(cell.x, cell.y, purpose).value32() % 100);
}

bool has_torch(const maps::Map& map, Cell cell) {
    return is_built(map) && cell.x % torch_pitch == 0 && shows_face(map, cell) &&
           is_wall(map, cell + Direction::left) && is_wall(map, cell + Direction::right) &&
           !is_wall(map, cell + Cell{0, 2});
}

void paint_props(Canvas& canvas, const TileProjection& projection, const maps::Map& map,
                 maps::Box cells) {
    const PropPainter prop_painter(canvas, projection, map);
    cells.cut_to(map.box()).for_each([&](Cell cell) { prop_painter.lay(cell); });
    cells.grown(1).cut_to(map.box()).for_each([&](Cell cell) { prop_painter.stand(cell); });
}

std::string_view art_of(maps::MarkType type) {
    constexpr std::array<std::string_view, maps::mark_glyphs.size()> arts{
        "delve/hero-front", "delve/stairs", "delve/key",    "delve/lever",    "delve/chest",
        "delve/relic",      "delve/altar",  "delve/gem",    "delve/skeleton", "delve/boat",
        "delve/cross",      "delve/mound",  "delve/brazier"};
    return arts[static_cast<int>(type)];
}

}  // namespace perennial::delve
