#include "content/sum/puzzle_solver.hpp"

#include <algorithm>
#include <array>

#include "engine/rules/descriptor.hpp"
#include "engine/search/flat_table.hpp"

namespace perennial::sum {
namespace {

// Passing over a match costs far less than entering a position.
constexpr int matches_per_node = 50;

// Calls `visit` on each remaining target with each chain that meets it, until it returns false or
// the budget is spent. Returns whether all were visited.
template <typename Visit>
bool walk_matches(const Puzzle& puzzle, const Position& left, const Budget& budget,
                  const Visit& visit) {
    std::array<std::vector<int>, max_chain + 1> by_length;
    int longest = 0;
    for (int target = 0; target < puzzle.target_count(); ++target) {
        if (!left.targets[target]) continue;
        by_length[puzzle.targets[target].length].push_back(target);
        longest = std::max(longest, puzzle.targets[target].length);
    }
    int seen = 0;
    return walk_chains(puzzle.board, left.tiles, longest, [&](const WalkedChain& traced) {
        for (const int target : by_length[traced.chain.size()]) {
            const bool is_met = puzzle.targets[target].is_met_by(traced.chain, traced.value);
            if (is_met && !visit(target, traced)) return false;
        }
        return budget.allows(++seen);
    });
}

// Covers the first tile left in every way, until it has found two solutions.
class CoverSearch {
public:
    CoverSearch(const Puzzle& puzzle, const Matches& matches, const Budget& budget)
        : puzzle_(&puzzle), budget_(&budget) {
        for (const Match& match : matches.found) {
            by_first_tile_[match.tiles.first_place()].push_back(&match);
        }
    }

    Cover run(const Position& left) {
        explore(left);
        if (cover_.verdict != Verdict::solved && !budget_->allows(spent())) {
            cover_.verdict = Verdict::out_of_budget;
        }
        std::ranges::sort(cover_.moves, {}, &Move::target);
        // Equal targets are told apart, so they can always swap their chains.
        for (const Move& move : cover_.moves)
            cover_.has_second_solution |= has_earlier_twin(left, move.target);
        return cover_;
    }

private:
    // Returns whether the position has a solution.
    bool explore(const Position& left) {
        if (left.is_cleared()) note_solution();
        if (left.tiles.empty()) return left.is_cleared();
        const auto [index, is_new] = is_solvable_.place(left, false);
        if (!is_new) {
            cover_.has_second_solution |= is_solvable_[index].value;
            return is_solvable_[index].value;
        }
        for (const Match* const match : by_first_tile_[left.tiles.first_place()]) {
            const int target = match->move.target;
            if (cover_.has_second_solution || !budget_->allows(spent())) break;
            ++matches_tried_;
            if (!left.targets[target] || !left.tiles.includes(match->tiles)) continue;
            if (has_earlier_twin(left, target)) continue;
            path_.push_back(match);
            if (explore(left.after(target, match->tiles))) is_solvable_[index].value = true;
            path_.pop_back();
        }
        return is_solvable_[index].value;
    }

    [[nodiscard]] int spent() const {
        return is_solvable_.size() + matches_tried_ / matches_per_node;
    }

    void note_solution() {
        cover_.has_second_solution = cover_.verdict == Verdict::solved;
        if (cover_.has_second_solution) return;
        cover_.verdict = Verdict::solved;
        for (const Match* const match : path_) cover_.moves.push_back(match->move);
    }

    [[nodiscard]] bool has_earlier_twin(const Position& left, int target) const {
        for (int other = 0; other < target; ++other) {
            if (left.targets[other] && puzzle_->targets[other] == puzzle_->targets[target]) {
                return true;
            }
        }
        return false;
    }

    const Puzzle* puzzle_;
    const Budget* budget_;
    std::array<std::vector<const Match*>, TileSet::capacity> by_first_tile_;
    FlatTable<Position, bool> is_solvable_;
    std::vector<const Match*> path_;
    Cover cover_;
    int matches_tried_ = 0;
};

}  // namespace

Matches find_matches(const Puzzle& puzzle, const Position& left, const Budget& budget) {
    Matches matches;
    // Two chains are the same match if they lead to the same position.
    FlatTable<Position, bool> known;
    matches.is_complete =
        walk_matches(puzzle, left, budget, [&](int target, const WalkedChain& traced) {
            if (known.place(left.after(target, traced.tiles), true).is_new) {
                matches.found.push_back({{target, traced.chain}, traced.tiles});
            }
            return std::ssize(matches.found) <= most_matches;
        });
    return matches;
}

bool has_no_match(const Puzzle& puzzle, const Position& left, const Budget& budget) {
    return walk_matches(puzzle, left, budget,
                        [](int /*target*/, const WalkedChain& /*traced*/) { return false; });
}

Cover find_cover(const Puzzle& puzzle, const Position& left, const Matches& matches,
                 const Budget& budget) {
    if (puzzle.tiles_asked_for() != puzzle.board.area()) return {Verdict::impossible};
    Cover cover = CoverSearch(puzzle, matches, budget).run(left);
    if (cover.verdict == Verdict::impossible && !matches.is_complete) {
        cover.verdict = Verdict::out_of_budget;
    }
    return cover;
}

int band_of(int chains) {
    constexpr std::array<int, max_difficulty - 1> least_chains{4, 7, 10, 14, 19, 25, 32, 40, 50};
    return min_difficulty +
           static_cast<int>(std::ranges::upper_bound(least_chains, chains) - least_chains.begin());
}

}  // namespace perennial::sum
