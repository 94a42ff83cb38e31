// Plays sound effects. With no audio device it stays silent, and all else works.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/media/handles.hpp"
#include "engine/media/synth.hpp"

namespace perennial {

class Audio {
public:
    enum class Output : std::uint8_t { device, none };

    explicit Audio(Output output = Output::device);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    [[nodiscard]] bool has_device() const { return open_; }
    // From 0 to 1.
    void set_volume(float effects) const;

    // "ui/tap" is the recipe "tap" in assets/ui/sounds.json. An unknown name throws, even when
    // silent, so that tests find it.
    void play(std::string_view name, int semitones = 0);

private:
    struct Effect {
        std::vector<std::int16_t> samples;
        Handle<Mix_Chunk> chunk;  // Points into the samples.
    };

    const SoundRecipe& recipe(std::string_view name);

    Subsystem subsystem_;
    bool open_;
    std::map<std::string, SoundRecipe, std::less<>> recipes_;
    std::map<std::pair<std::string, int>, Effect> effects_;
};

// The step of a rising pentatonic scale, in semitones, for chains and combos.
constexpr int rising_pitch(int step) {
    constexpr std::array semitones{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
    return semitones[std::clamp(step, 0, static_cast<int>(semitones.size()) - 1)];
}

}  // namespace perennial
