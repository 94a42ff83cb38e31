#include "game/views/delve/look.hpp"

#include "engine/ui/theme.hpp"
#include "game/views/delve/view.hpp"
#include "game/views/typed_deal.hpp"

namespace perennial::delve {

Look look() {
    return {
        "delve",
        "Delve",
        theme::lilac,
        {{"sword", "delve/hero-front",
          "Walk in eight directions, and swing your sword at what is ahead of you."},
         {"fireball", "delve/fireball",
          "A fireball costs magic, which recharges, and breaks a block for a while."},
         {"skeleton", "delve/skeleton",
          "A skeleton rattles before it lunges: step aside, or strike first."},
         {"keys", "delve/key", "Any key opens any lock, and every lock has a key within reach."},
         {"potions", "delve/life-potion", "Round potions restore life, and pointed ones magic."},
         {"mask", "delve/mask", "A death mask floats through stone, and only fire hurts it."},
         {"gargoyle", "delve/gargoyle",
          "Take cover from a gargoyle, or cut its bolt out of the air to gain magic."},
         {"map", "delve/chest",
          "The map shows the rooms still unknown, and the keys and chests you left."},
         {"boss", "delve/boss",
          "Explore enough rooms and the next holds the boss, which only fire hurts."}},
        TypedDeal<Rules, DelveView>::make};
}

}  // namespace perennial::delve
