// What a room of `adaptive` holds when it indulges or tests a leaning.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "content/delve/rooms/room.hpp"

namespace perennial::delve {

struct AdaptationSpec {
    Theme theme = Theme::hall;
    // The budget buys as many as it can of the first, and then of the second.
    std::array<Species, 2> species{};
    Feature feature = Feature::none;
    std::string_view contents;
    // The ways of playing that take the most hits or find the least gold are given a potion.
    bool heals = false;
};

// In the order of Leaning: what indulges it, and what tests it.
inline constexpr std::array<std::array<AdaptationSpec, 2>, leaning_names.size()> adaptation_specs =
    [] {
        using enum Species;
        // clang-format off
        return std::array<std::array<AdaptationSpec, 2>, leaning_names.size()>{{
            {{{Theme::hall,     {skeleton, hound},          Feature::none,        "a crowd of skeletons"},
              {Theme::chasm,    {gargoyle, skeleton},       Feature::none,        "gargoyles across pits", true}}},
            {{{Theme::hall,     {bomber, mask},             Feature::kegs,        "kegs, and enemies in rows", true},
              {Theme::hall,     {knight, mask},             Feature::none,        "shield knights", true}}},
            {{{Theme::ambush,   {hound, slime},             Feature::none,        "an ambush, and its chest"},
              {Theme::hall,     {necromancer, necromancer}, Feature::none,        "necromancers"}}},
            {{{Theme::gauntlet, {slime, bomber},            Feature::timed_chest, "a chest that will not wait", true},
              {Theme::hall,     {hound, hound},             Feature::none,        "hounds"}}},
            {{{Theme::treasury, {gargoyle, knight},         Feature::none,        "a seam of gems"},
              {Theme::hall,     {mimic, hound},             Feature::none,        "chests that breathe"}}},
            {{{Theme::shrine,   {mask, slime},              Feature::none,        "a shrine"},
              {Theme::gauntlet, {bomber, slime},            Feature::prize,       "a charm behind spikes", true}}},
        }};
        // clang-format on
    }();

constexpr const AdaptationSpec& spec_of(Adaptation adaptation) {
    return adaptation_specs[static_cast<int>(adaptation.leaning)][adaptation.is_test ? 1 : 0];
}

}  // namespace perennial::delve
