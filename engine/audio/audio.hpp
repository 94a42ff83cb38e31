// Plays sound effects and music. With no audio device it stays silent, and all else works.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "engine/audio/tension.hpp"

namespace perennial {

class Audio {
public:
    enum class Output : std::uint8_t { device, none };

    explicit Audio(Output output = Output::device);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    [[nodiscard]] bool has_device() const { return mixer_ != nullptr; }
    // Each from 0 to 1.
    void set_volume(float effects, float music);

    // "ui/tap" is the recipe "tap" in assets/ui/sounds.json, here in the music's key. An unknown
    // name throws, even when silent, so that tests find it.
    void play(std::string_view name, int semitones = 0);

    // Goes over to the piece that the seed makes of assets/<folder>/music.json.
    void play_music(std::string_view folder, std::uint64_t seed);
    // Plays the next bar of the music's tune at once, if it has a part that is played on request.
    void play_next_bar();
    void set_tension(Tension tension);
    // Ducked music is quieter and duller, as if behind a door.
    void duck_music(bool is_ducked);

private:
    class Recipes;
    class Mixer;

    std::unique_ptr<Recipes> recipes_;
    std::unique_ptr<Mixer> mixer_;
};

// The step of a rising pentatonic scale, in semitones, for chains and combos.
constexpr int rising_pitch(int step) {
    constexpr std::array semitones{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
    return semitones[std::clamp(step, 0, static_cast<int>(semitones.size()) - 1)];
}

}  // namespace perennial
