#include "content/glean/v1/population.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

namespace perennial::glean::v1 {
namespace {

constexpr int population_size = 24;
constexpr int survivors = 8;
constexpr int points_a_missed_piece = 100;
constexpr int points_a_loop = 18;
constexpr int most_loops = 3;  // That earn points,
constexpr int points_a_dig = 4;
constexpr int digs_a_pocket = 3;  // and the same of digs.

// Storeys should be neither bare nor walled off, with no stubs of floor, and their edges should
// line up with those of the storey below.
int tidiness_of(const Field& field, const Blueprint& blueprint) {
    constexpr int fewest_cells = 14;
    constexpr int most_cells = 24;
    const auto is_floor = [&](int x, int y) {
        return x < field_width && field[{x, y}] != Tile::air && field[{x, y}] <= Tile::ladder;
    };
    int score = 0;
    for (int storey = 1; storey < blueprint.storeys(); ++storey) {
        const int y = blueprint.floors[storey];
        const int below = blueprint.floors[storey - 1];
        int cells = 0;
        for (int x = 0, run = 0; x < field_width; ++x) {
            run = is_floor(x, y) ? run + 1 : 0;
            cells += run > 0 ? 1 : 0;
            if (x + 1 == field_width || is_floor(x, y) == is_floor(x + 1, y)) continue;
            if (is_floor(x, below) != is_floor(x + 1, below)) score += 4;
            if (run == 2 || run == 3) score -= 10;
        }
        score -= 6 * std::abs(cells - std::clamp(cells, fewest_cells, most_cells));
    }
    return score;
}

int finish_of(const Painting& painting, const Blueprint& blueprint) {
    constexpr int perfect = 1000;
    return perfect + tidiness_of(painting.field, blueprint) - 200 * painting.missing -
           20 * painting.unused;
}

}  // namespace

Population::Population(const Recipe& recipe, int walk_beats, Rng& rng)
    : recipe_(&recipe),
      rng_(&rng),
      blueprint_(draw_blueprint(recipe, rng)),
      walk_beats_(walk_beats) {
    while (std::ssize(members_) < population_size) add(random_genome(blueprint_, rng));
    rank();
}

void Population::breed() {
    has_bred_ = true;
    members_.resize(std::min<std::size_t>(members_.size(), survivors));
    const auto parents = static_cast<int>(members_.size());
    for (int child = parents; child < population_size; ++child) {
        const int first = rng_->below(parents);
        const int mother = std::min(first, rng_->below(parents));
        const int father = rng_->below(parents);
        add(child_of(members_[mother].genome, members_[father].genome, blueprint_, *rng_));
    }
    rank();
}

void Population::aim_at(int walk_beats) {
    walk_beats_ = walk_beats;
    for (Candidate& member : members_) member.fitness = fitness_of(member);
    rank();
}

// The survey is the slow part. A child is dropped before it if it is the twin of a member or its
// painting alone is much worse than that of the fittest, and during it once it cannot survive.
void Population::add(Genome genome) {
    constexpr int hopeless_gap = 20;
    Painting painting = paint(genome, blueprint_);
    const auto is_twin = [&](const Candidate& other) {
        return other.painting.field == painting.field;
    };
    if (has_bred_ && std::ranges::any_of(members_, is_twin)) return;
    const int finish = finish_of(painting, blueprint_);
    if (has_bred_ && members_.front().survey.is_sound() &&
        finish + hopeless_gap <= members_.front().finish)
        return;
    std::optional<Survey> found = survey(painting.field, painting.start, [&](const Survey& so_far) {
        return has_bred_ && std::ssize(members_) >= survivors &&
               finish + best_merit_of(so_far) <= members_[survivors - 1].fitness;
    });
    if (!found) return;
    Candidate candidate{std::move(genome), std::move(painting), *std::move(found), finish};
    candidate.fitness = fitness_of(candidate);
    members_.push_back(std::move(candidate));
}

int Population::merit_of_walk(const Survey& found) const {
    constexpr int longest_pleasant_leg = 36;
    const int faults = points_a_missed_piece * found.gold_missed + (found.exits ? 0 : 150);
    const int waste = 2 * std::max(found.longest_leg - longest_pleasant_leg, 0);
    const int interest = points_a_dig * std::min(found.digs, digs_a_pocket * recipe_->pockets) -
                         25 * std::abs(found.drops - recipe_->drops);
    const int misfit = 800 * std::abs(found.beats - walk_beats_) / walk_beats_;
    return interest - faults - waste - misfit;
}

int Population::best_merit_of(const Survey& found) const {
    const int of_walk = found.beats > 0 ? merit_of_walk(found)
                                        : points_a_dig * digs_a_pocket * recipe_->pockets -
                                              points_a_missed_piece * found.gold_missed;
    return of_walk + points_a_loop * most_loops;
}

int Population::fitness_of(const Candidate& candidate) const {
    const Survey& found = candidate.survey;
    return candidate.finish + merit_of_walk(found) +
           points_a_loop * std::min(found.loops, most_loops) - 4 * found.unreached_floor;
}

void Population::rank() {
    std::ranges::stable_sort(members_, std::greater(), &Candidate::fitness);
}

}  // namespace perennial::glean::v1
