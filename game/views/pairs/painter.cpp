#include "game/views/pairs/painter.hpp"

#include <array>

#include "engine/ui/theme.hpp"

namespace perennial::pairs {
namespace {

// As 0xRRGGBB.
struct TrayColors {
    std::uint32_t side, edge, top, well, hem;
    std::array<std::uint32_t, 3> checks;  // Gingham: no stripe, one, and two that cross.
};

// Oak and green, cherry wood and orange, and pewter and blue.
constexpr std::array<TrayColors, scenery_count> tray_colors{{
    {0x7A4A2A, 0xD9A066, 0xBE814B, 0x8C5832, 0xB4C878, {0xFBF9EA, 0xECF2CB, 0xDBE8A8}},
    {0x54232A, 0xB8604E, 0x94423C, 0x652A2C, 0xD99A62, {0xFFF6E6, 0xFBE2C0, 0xF5CB9A}},
    {0x3A5068, 0xC4D8E8, 0x7F9BB8, 0x4A6482, 0x94B2D6, {0xF6FAFF, 0xDFEBF9, 0xC6DAF2}},
}};

// In the order of Piece.
constexpr std::array bodies{
    "",           "pairs/stone",  "pairs/apple", "pairs/berry", "pairs/lemon",
    "pairs/pear", "pairs/grapes", "pairs/spoilt"};

}  // namespace

GridProjection projection_of(const Board& board, Rect box, float margin) {
    return {{board.ground.width(), board.ground.height()}, box, margin, 4};
}

void paint_board(Canvas& canvas, const GridProjection& projection, const Board& board,
                 Season season) {
    const auto& [side, edge, top, well, hem, checks] = in_season(tray_colors, season);
    const float pitch = projection.scale;
    const auto is_laid = [&](Cell cell) {
        return board.ground.contains(cell) && board.ground[cell] != Ground::wall;
    };
    for (const ShapeLayer& layer :
         {ShapeLayer{theme::background.mixed(theme::shadow, 0.4F), -0.22F, 0.2F, 0.4F},
          ShapeLayer{Color::hex(side), -0.2F, 0.1F, 0.36F},
          ShapeLayer{Color::hex(edge), -0.2F, -0.02F, 0.36F},
          ShapeLayer{Color::hex(top), -0.17F, 0, 0.33F},
          ShapeLayer{Color::hex(well), -0.04F, -0.025F, 0.2F},
          ShapeLayer{Color::hex(hem), -0.02F, 0.01F, 0.18F}}) {
        projection.paint(canvas, layer, is_laid);
    }
    for (const Cell cell : board.ground.cells()) {
        if (!is_laid(cell)) continue;
        canvas.rounded(projection.box(cell, 0.97F), 0.13F * pitch,
                       Color::hex(checks[cell.x % 2 + cell.y % 2]));
        if (board.ground[cell] == Ground::mud)
            canvas.sprite("pairs/mud", projection.at(cell), pitch);
        if (board.ground[cell] == Ground::stump)
            canvas.sprite("pairs/stump", projection.at(cell), pitch);
    }
    for (const auto& [at, direction] : board.gates) {
        canvas.sprite("pairs/gate",
                      projection.at(place_of(at) + place_of(offset(direction)) * 0.5F), pitch,
                      {.degrees = degrees_facing(direction)});
    }
}

void paint_still(Canvas& canvas, const GridProjection& projection, const Board& board,
                 Season season) {
    paint_board(canvas, projection, board, season);
    for (const Cell cell : board.ground.cells()) {
        if (board.start[cell] != Piece::none)
            paint_figure(canvas, projection, figure_at(board.start, cell));
    }
}

Figure figure_at(const Position& position, Cell cell) {
    Figure figure{position[cell], place_of(cell)};
    if (!is_fruit(figure.piece)) return figure;
    figure.mood = Figure::Mood::sorry;
    for (int index = 0; index < max_cells; ++index) {
        const Vec2 way = place_of(Position::cell_at(index) - cell);
        if (position.pieces[index] != figure.piece || way == Vec2{}) continue;
        figure.mood = Figure::Mood::longing;
        figure.gaze = way * (1 / way.length());
    }
    return figure;
}

void paint_figure(Canvas& canvas, const GridProjection& projection, const Figure& figure) {
    using enum Figure::Mood;
    constexpr std::array faces{"pairs/face", "pairs/face-sliding", "pairs/face-smitten",
                               "pairs/face-sorry"};
    const float width = 0.94F * projection.scale;
    const Vec2 at = figure.at - Vec2{0, figure.lift};
    const Pose pose{{}, figure.scale, figure.degrees};
    canvas.sprite("pairs/shadow", projection.at(figure.at), width, {.scale = figure.scale});
    canvas.sprite(bodies[static_cast<int>(figure.piece)], projection.at(at), width, pose);
    if (!is_fruit(figure.piece)) return;
    canvas.sprite(faces[static_cast<int>(figure.mood)], projection.at(at + figure.gaze * 0.02F),
                  width, pose);
    if (figure.mood == longing || figure.mood == sliding)
        canvas.sprite("pairs/pupils", projection.at(at + figure.gaze * 0.05F), width, pose);
}

void paint_trace(Canvas& canvas, const GridProjection& projection, Piece piece, Vec2 at, float size,
                 Color tint) {
    canvas.sprite(bodies[static_cast<int>(piece)], projection.at(at), size * projection.scale,
                  {tint});
}

Color color_of(Piece piece) {
    constexpr std::array<std::uint32_t, bodies.size()> colors{
        0xFFFFFF, 0x98A2AE, 0xF2555A, 0x4D8DF2, 0xFFD23E, 0x6FBE44, 0xA566DE, 0x7A5232};
    return Color::hex(colors[static_cast<int>(piece)]);
}

}  // namespace perennial::pairs
