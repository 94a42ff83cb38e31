// The genetic algorithm: genomes, their fitness, and one generation after another.
#pragma once

#include <vector>

#include "content/glean/v1/groups.hpp"
#include "content/glean/v1/painting.hpp"

namespace perennial::glean::v1 {

struct Candidate {
    Genome genome;
    Painting painting;
    Survey survey;
    int finish = 0;  // The part of its fitness that needs no survey.
    int fitness = 0;

    [[nodiscard]] bool is_playable() const { return painting.missing == 0 && survey.is_sound(); }
};

class Population {
public:
    // The recipe and the random numbers must outlive it.
    Population(const Recipe& recipe, int walk_beats, Rng& rng);

    // The fittest third live on, and their children replace the rest.
    void breed();
    // From now on fitness asks for a walk of this many beats.
    void aim_at(int walk_beats);

    // The fittest first.
    [[nodiscard]] const std::vector<Candidate>& members() const { return members_; }

private:
    void add(Genome genome);
    [[nodiscard]] int fitness_of(const Candidate& candidate) const;
    // The most that a survey which is under way can come to.
    [[nodiscard]] int best_merit_of(const Survey& found) const;
    [[nodiscard]] int merit_of_walk(const Survey& found) const;
    void rank();

    const Recipe* recipe_;
    Rng* rng_;
    Blueprint blueprint_;
    int walk_beats_;
    bool has_bred_ = false;
    std::vector<Candidate> members_;
};

}  // namespace perennial::glean::v1
