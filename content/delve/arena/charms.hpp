// The charms, as rows of data: each has one effect, at one kind of moment.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "content/delve/arena/point.hpp"

namespace perennial::delve {

enum class Trigger : std::uint8_t {
    always,
    swing,
    sword_hit,
    fire_hit,
    roll,
    rolling,  // Every tick of the safe part of a roll.
    dodge,    // A roll passes through what would have hurt.
    kill,
    hurt,
};

enum class Effect : std::uint8_t {
    // With Trigger::always.
    pierce,
    bounce,
    fork,
    seek,
    reach,
    spin,
    reflect,
    slam,
    shatter,
    pounce,
    quick_roll,
    // With the other triggers.
    ignite,
    freeze,
    blast,
    spark,
    cut,
    throw_fire,
    gain_magic,
    heal,
};

// Each of the first twenty is the partner of the one that it is paired with here, and works best
// with that. The last four are rare, and only an altar offers them.
// clang-format off
enum class Charm : std::uint8_t {
    needle, marble,   fork, moth,     powder, snowdrop,   cinder, wildfire,   lance, ember,
    mirror, top,      thorn, spur,    icicle, chisel,     feather, hourglass, maul, bell,
    crescent, leech, storm, comet,
};
// clang-format on

inline constexpr int common_charms = 20;
inline constexpr int charm_count = 24;

struct CharmSpec {
    std::string_view id;
    std::string_view name;
    std::string_view text;
    Trigger trigger = Trigger::always;
    Effect effect = Effect::pierce;
    int amount = 1;  // For what acts on enemies, how far round it does so. 0 is the one struck.
    int every = 1;   // It acts on every so many triggers.
};

inline constexpr std::array<CharmSpec, charm_count> charm_specs = [] {
    using enum Trigger;
    using enum Effect;
    // clang-format off
    return std::array<CharmSpec, charm_count>{{
        {"needle", "Needle", "Fireballs pass through enemies.", always, pierce, 3},
        {"marble", "Marble", "Fireballs bounce off stone three times.", always, bounce, 3},
        {"fork", "Fork", "A fireball splits in two at the first thing it hits.", always, fork},
        {"moth", "Moth", "Fireballs curve towards enemies.", always, seek, 22},
        {"powder", "Powder", "Fireballs burst, and hurt all that is near.", fire_hit, blast, hundredths(190)},
        {"snowdrop", "Snowdrop", "Fireballs freeze what they hurt.", fire_hit, freeze, 0},
        {"cinder", "Cinder", "Fireballs leave enemies burning.", fire_hit, ignite, 0},
        {"wildfire", "Wildfire", "A kill sets nearby enemies alight.", kill, ignite, hundredths(220)},
        {"lance", "Lance", "Your sword reaches farther.", always, reach, hundredths(22)},
        {"ember", "Ember", "Your sword sets enemies alight.", sword_hit, ignite, 0},
        {"mirror", "Mirror", "Bolts that you parry fly back as fireballs.", always, reflect},
        {"top", "Top", "Your sword swings all the way round you.", always, spin},
        {"thorn", "Thorn", "Your roll cuts like your sword.", rolling, cut, hundredths(70)},
        {"spur", "Spur", "Cuts do double harm in and just after a roll.", always, pounce, 26},
        {"icicle", "Icicle", "Your roll freezes all that it passes.", rolling, freeze, hundredths(110)},
        {"chisel", "Chisel", "Frozen, dazed and resting enemies take double harm.", always, shatter},
        {"feather", "Feather", "You can roll again almost at once.", always, quick_roll, 22},
        {"hourglass", "Hourglass", "Roll through an attack to gain a fireball.", dodge, gain_magic},
        {"maul", "Maul", "Blows throw enemies far, and walls hurt them.", always, slam},
        {"bell", "Bell", "When you are hurt, a blast strikes all round you.", hurt, blast, hundredths(350)},
        {"crescent", "Crescent", "Every fifth swing throws a free fireball.", swing, throw_fire, 1, 5},
        {"leech", "Leech", "Every thirtieth kill gives back a heart.", kill, heal, 1, 30},
        {"storm", "Storm", "Lightning leaps from your sword to another enemy.", sword_hit, spark, hundredths(280)},
        {"comet", "Comet", "Every second roll throws a free fireball.", roll, throw_fire, 1, 2},
    }};
    // clang-format on
}();

constexpr const CharmSpec& spec_of(Charm charm) {
    return charm_specs[static_cast<int>(charm)];
}

// Of one that is not rare.
constexpr Charm partner_of(Charm charm) {
    return static_cast<Charm>(static_cast<unsigned>(charm) ^ 1U);
}

inline constexpr int first_hearts = 6;

// All that the hero has gained for good. In the first edition it never changes.
struct Build {
    struct Held {
        Charm charm = Charm::needle;
        int triggers = 0;  // So far.
    };

    int hearts = first_hearts;
    int sword_damage = 1;
    int fire_damage = 2;
    std::vector<Held> charms{};  // In the order found.

    // The sum of the amounts of the charms that have this effect.
    [[nodiscard]] int amount_of(Effect effect) const {
        int amount = 0;
        for (const Held& held : charms) {
            if (spec_of(held.charm).effect == effect) amount += spec_of(held.charm).amount;
        }
        return amount;
    }
    [[nodiscard]] bool has(Effect effect) const { return amount_of(effect) > 0; }
};

}  // namespace perennial::delve
