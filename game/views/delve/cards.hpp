// The cards beside the room, the boss's health bar, and the summary at the end.
#pragma once

#include "content/delve/rooms/state.hpp"
#include "game/views/delve/lens.hpp"

namespace perennial::delve {

inline constexpr float card_gap = 18;
inline constexpr Rect hero_card{play_area.x, play_lens.origin.y,
                                play_lens.origin.x - card_gap - play_area.x,
                                play_lens.room_box().height};
inline constexpr Rect map_card{play_lens.room_box().right() + card_gap, hero_card.y,
                               hero_card.width, hero_card.height};
inline constexpr Rect minimap_box{map_card.x + 8, map_card.y + 46, map_card.width - 16, 300};

// What never changes on them.
void paint_card_frames(Canvas& canvas);

// `jolt` falls from 1 to 0 after a change of health.
void paint_hero_card(Canvas& canvas, const State& state, float jolt);
// The room's name and advice, under the minimap.
void paint_room_caption(Canvas& canvas, const Dungeon& dungeon);
// Both are shares of its might. The bar drains from `lately` down to `health`.
void paint_boss_bar(Canvas& canvas, float health, float lately);
// `age` is in seconds.
void paint_summary(Canvas& canvas, const State& state, float age);

}  // namespace perennial::delve
