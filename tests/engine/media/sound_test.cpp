#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "engine/core/files.hpp"
#include "engine/media/folders.hpp"
#include "engine/media/synth.hpp"
#include "tests/support/catch.hpp"

namespace perennial {

TEST_CASE("every sound is audible and leaves headroom and starts and ends in silence") {
    int sounds = 0;
    for (const auto& folder : std::filesystem::directory_iterator(asset_folder())) {
        if (!exists(folder.path() / "sounds.json")) continue;
        const std::string text = read_text_file(folder.path() / "sounds.json");
        const Json book = Json::parse(text);
        for (const auto& entry : book.items()) {
            INFO(folder.path() << " " << entry.key());
            const std::vector<float> samples =
                synthesise(read_sound_recipe(parse_json(text)[entry.key()]), 0);
            const auto [lowest, highest] = std::ranges::minmax(samples);
            CHECK(std::max(-lowest, highest) > 0.01F);
            CHECK(std::max(-lowest, highest) < 0.25F);
            CHECK(std::abs(samples[1]) < 0.005F);
            CHECK(std::abs(samples[samples.size() - 3]) < 0.001F);
            ++sounds;
        }
    }
    CHECK(sounds >= 20);
}

TEST_CASE("twelve semitones double the pitch") {
    const auto cycles_at = [](int semitones) {
        const std::vector<float> samples =
            synthesise({1, {{Wave::sine, 440, 440, 0, 1}}}, semitones);
        int cycles = 0;
        for (std::size_t index = 1; index < samples.size(); ++index)
            cycles += samples[index - 1] > 0 && samples[index] < 0 ? 1 : 0;
        return cycles;
    };
    CHECK(std::abs(cycles_at(0) - 440) <= 1);
    CHECK(std::abs(cycles_at(12) - 880) <= 1);
}

}  // namespace perennial
