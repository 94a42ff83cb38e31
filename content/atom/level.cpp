#include "content/atom/level.hpp"

#include <algorithm>

#include "content/atom/draft.hpp"

namespace perennial::atom {

double Level::mean_rating() const {
    int sum = 0;
    for (const Wave& wave : waves) sum += wave.pattern.rating();
    return static_cast<double>(sum) / squares();
}

std::vector<Leg> Level::legs() const {
    std::vector<Leg> all;
    Leg leg = prelude(speed);
    for (const Wave& wave : waves) {
        leg = leg.followed_by(wave);
        all.push_back(leg);
    }
    return all;
}

int Level::peak_rating() const {
    int peak = 0;
    for (const Wave& wave : waves) peak = std::max(peak, wave.pattern.rating());
    return peak;
}

Level endless_level(int speed, const Recipe& recipe) {
    Level level{speed, {}, recipe};
    for (Leg leg = prelude(speed); level.squares() < recipe.squares;) {
        Draft draft{level.squares()};
        while (!draft.is_finished()) draft.draw(recipe, leg);
        leg = leg.followed_by(draft.result(leg));
        level.waves.push_back(leg.wave);
    }
    return level;
}

}  // namespace perennial::atom
