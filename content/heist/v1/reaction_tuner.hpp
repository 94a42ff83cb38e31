// Guesses the reaction at which the best bot banks a given amount. Each guess costs a whole match
// to check, so it uses the arena's shape and every match that has been played there.
#pragma once

#include <optional>
#include <vector>

#include "content/heist/routes.hpp"

namespace perennial::heist::v1 {

class ReactionTuner {
public:
    // The arena must have its nodes.
    ReactionTuner(const Level& level, Routes& routes);

    // The most promising that has not been tried. Empty if a hit within `slack` is unlikely.
    [[nodiscard]] std::optional<int> next(int wanted, int slack) const;
    void note(int reaction, int banked);

private:
    Theme theme_;
    // How much is banked here, in percent of the usual: a first guess, and one for each match.
    std::vector<int> yields_;
    std::vector<int> tried_;
};

}  // namespace perennial::heist::v1
