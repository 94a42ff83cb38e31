// The fuzz targets on seeded mutations of their samples.
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeds.hpp"

namespace perennial::fuzz {
namespace {

std::string mutated(std::string text, Rng& rng) {
    for (int edits = 1 + rng.below(3); edits > 0 && !text.empty(); --edits) {
        const int place = rng.below(static_cast<int>(text.size()));
        const int other = rng.below(static_cast<int>(text.size()));
        switch (rng.below(6)) {
            case 0: text[place] = static_cast<char>(rng.below(256)); break;
            case 1: ++text[place]; break;
            case 2: std::swap(text[place], text[other]); break;
            case 3: text.erase(place, 1 + rng.below(4)); break;
            case 4: text.insert(place, text.substr(other, 1 + rng.below(12))); break;
            default: text[place] = text[other]; break;
        }
    }
    return text;
}

}  // namespace

TEST_CASE("every reader refuses a mutated input with a cause or keeps its promises", "[sweep]") {
    for (const Target& target : targets()) {
        CAPTURE(target.name);
        const std::vector<std::string> samples = target.samples();
        std::array<int, 2> answers{};
        for (std::uint32_t seed = 1; seed <= target.mutations_per_seed * seed_count(100); ++seed) {
            Rng rng(seed);
            const std::string input = mutated(rng.pick(samples), rng);
            INFO(seed << ": " << printable(input));
            ++answers[offer(target, input) ? 1 : 0];
        }
        // Otherwise the mutations are too wild, or too mild, to show anything.
        CHECK(std::ranges::min(answers) >= 10);
    }
}

}  // namespace perennial::fuzz
