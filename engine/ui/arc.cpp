#include "engine/ui/arc.hpp"

#include <vector>

namespace perennial {

void paint_arc(Canvas& canvas, const Arc& arc, StrokePoint first, StrokePoint last) {
    const float pieces_per_radian = 1.1F * std::sqrt(arc.radius);
    const int pieces = 2 + static_cast<int>(std::abs(arc.sweep_radians) * pieces_per_radian);
    std::vector<StrokePoint> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const float along = real(piece) / real(pieces);
        Color color = first.color.mixed(last.color, along);
        color.alpha = static_cast<std::uint8_t>(
            std::lerp(real(first.color.alpha), real(last.color.alpha), along));
        points.push_back(
            {arc.centre + towards(arc.from_radians + along * arc.sweep_radians) * arc.radius,
             std::lerp(first.width, last.width, along), color});
    }
    canvas.stroke(points);
}

}  // namespace perennial
