// Treasure, keys and potions: dropping them, and what taking each does.
#pragma once

#include "content/delve/arena/arena.hpp"

namespace perennial::delve {

inline constexpr int settling_ticks = 24;

inline constexpr int coin_worth = 10;
inline constexpr int gem_worth = 50;
inline constexpr int chest_worth = 100;

// A potion that would do nothing is left for later.
bool is_of_use(const Item& item, const Hero& hero);

// By chance, and only where it can be stood on.
void drop_potion(Arena& arena, const Enemy& fallen);

void gather_items(Arena& arena, Events<Event> events);

}  // namespace perennial::delve
