#include "game/views/match_seats.hpp"

#include "engine/ui/theme.hpp"

namespace perennial {

void paint_delay(Canvas& canvas, Vec2 centre, std::optional<int> delay_ms) {
    constexpr int noticed_ms = 80;
    constexpr int troubling_ms = 200;
    constexpr std::array colors{theme::coral, theme::gold, theme::leaf};
    if (!delay_ms) return canvas.sprite("ui/cross", centre, 16, {theme::coral});
    const int last_lit = int{*delay_ms < noticed_ms} + int{*delay_ms < troubling_ms};
    for (int bar = 0; bar < std::ssize(colors); ++bar) {
        const float height = 6 + 4 * real(bar);
        canvas.fill({centre.x - 7 + 5 * real(bar), centre.y + 7 - height, 4, height},
                    bar <= last_lit ? colors[last_lit] : theme::line);
    }
}

}  // namespace perennial
