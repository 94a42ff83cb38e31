// Sound effects, synthesised from the recipes in assets/*/sounds.json.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/json.hpp"

namespace perennial {

inline constexpr int sample_rate = 48'000;

// Low enough that four effects at once cannot clip.
inline constexpr float loudest_effect = 0.24F;

enum class Wave : std::uint8_t { sine, soft, bell, noise };

struct Voice {
    Wave wave = Wave::sine;
    float from_hertz = 0;  // For noise, where its filter closes.
    float to_hertz = 0;
    float start_seconds = 0;
    float length_seconds = 0;
    float gain = 1;
};

struct SoundRecipe {
    float level = 1;  // The peak, as a share of loudest_effect.
    std::vector<Voice> voices;
};

SoundRecipe read_sound_recipe(const JsonField& json);

// Mono, from -1 to 1. Every voice fades in and out, so none clicks.
std::vector<float> synthesise(const SoundRecipe& recipe, int semitones);

}  // namespace perennial
