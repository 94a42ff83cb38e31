#include "content/glean/solver.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <ranges>
#include <string_view>
#include <utility>

#include "content/glean/tour.hpp"

namespace perennial::glean {
namespace {

// A dig, and then waiting for a guard to fall in.
constexpr std::array<std::string_view, 2> trap_scripts{"l........", "r........"};
constexpr int longest_script = 9;
constexpr int trapping_distance = 4;
// The search gives up after this many beats in which its best estimate has not fallen.
constexpr int patience_beats = 90;

// The places of these numbers, from the least to the greatest, and equal ones in their order. It
// sorts by counting, since they lie close together.
std::vector<int> in_rising_order(const std::vector<int>& numbers) {
    if (numbers.empty()) return {};
    const auto [least, most] = std::ranges::minmax(numbers);
    std::vector<int> starts(most - least + 2);
    for (const int number : numbers) ++starts[number - least + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> places(numbers.size());
    for (int place = 0; place < std::ssize(numbers); ++place)
        places[starts[numbers[place] - least]++] = place;
    return places;
}

// Positions are compared only with others of the same beat. A script takes several beats, so its
// result waits in the beam of the beat on which it ends.
class BeamSearch {
public:
    BeamSearch(const Level& level, const State& from, int width)
        : level_(&level),
          width_(width),
          paths_(level),
          graph_(terrain_of(level, from)),
          tour_(level, from),
          beat_(from.beat) {
        beam_of(beat_).add_played(from, tour_.estimate(from, from.hero), {});
    }

    std::optional<std::vector<Action>> run(const Budget& budget) {
        int best = no_way;
        for (int improved_at = beat_; beat_ < improved_at + patience_beats; ++beat_) {
            if (!budget.allows(static_cast<int>(history_.size()))) break;
            Beam& beam = beam_of(beat_);
            const std::vector<int> kept = best_of(beam);
            beam_of(beat_ + longest_script + 1).clear();  // It was the last beat's.
            for (const int place : kept) {
                const Node& node = beam.nodes[place];
                const State& state = beam.states[node.state];
                history_.push_back(node.step);
                if (state.fate == Fate::escaped) return actions_to_last();
                if (node.estimate < best) {
                    best = node.estimate;
                    improved_at = beat_;
                    visits_.fill(0);
                }
                ++visits_[node.cell];
                expand(state, node.estimate);
            }
        }
        return std::nullopt;
    }

private:
    static constexpr int none = -1;

    struct Step {
        int parent = none;  // In the history.
        std::string_view letters{};
    };

    // Most nodes are never kept. So where a node's rank is known without playing its action, that
    // waits until its turn comes.
    struct Node {
        Step step;
        int estimate = 0;
        int digs = 0;
        int cell = 0;  // The hero's.
        std::uint64_t gold = 0;
        const State* before = nullptr;  // Only of a node whose action waits.
        int state = none;               // Its place in the beam's states, once it is played.
        int kept_before = none;         // The last that was kept with its hero on the same cell.
    };

    struct Beam {
        std::vector<Node> nodes;
        std::vector<State> states;

        void add_played(const State& state, int estimate, Step step) {
            nodes.push_back({.step = step,
                             .estimate = estimate,
                             .digs = state.digs,
                             .cell = index_of(state.hero),
                             .gold = state.gold,
                             .state = static_cast<int>(states.size())});
            states.push_back(state);
        }
        void clear() {
            nodes.clear();
            states.clear();
        }
    };

    Beam& beam_of(int beat) { return beams_[beat % beams_.size()]; }

    // False if the action that was waiting loses.
    bool finish(Node& node, Beam& beam) {
        if (node.before == nullptr) return true;
        node.state = static_cast<int>(beam.states.size());
        State& state = beam.states.emplace_back(*node.before);
        play_beat(*level_, state, action_of(node.step.letters.front()), paths_, {});
        return state.fate == Fate::playing;
    }

    // Two at most are kept with the same cell and gold, and they differ in guards or holes, so
    // that the beam spreads over the field and does not fill with one place at many timings.
    // `last` is the last that was kept with its hero on this one's cell.
    bool can_keep(Node& node, int last, Beam& beam) {
        const Node* alike = nullptr;
        for (int place = last; place != none; place = beam.nodes[place].kept_before) {
            if (beam.nodes[place].gold != node.gold) continue;
            if (alike != nullptr) return false;
            alike = &beam.nodes[place];
        }
        if (!finish(node, beam)) return false;
        if (alike == nullptr) return true;
        const State& one = beam.states[node.state];
        const State& other = beam.states[alike->state];
        return !std::ranges::equal(one.guards, other.guards, {}, &Guard::at, &Guard::at) ||
               one.holes != other.holes;
    }

    // This and `expand` inline all that they call: most of a search's time is spent in them.
    [[gnu::flatten]] std::vector<int> best_of(Beam& beam) {
        std::vector<int> ranks;
        ranks.reserve(beam.nodes.size());
        for (const Node& node : beam.nodes)
            ranks.push_back(node.estimate + node.digs + visits_[node.cell] / 2);
        std::vector<int> kept;
        kept.reserve(width_);
        std::array<std::int16_t, field_cells> last_kept;
        last_kept.fill(none);
        for (const int place : in_rising_order(ranks)) {
            Node& node = beam.nodes[place];
            std::int16_t& last = last_kept[node.cell];
            if (!can_keep(node, last, beam)) continue;
            node.kept_before = std::exchange(last, static_cast<std::int16_t>(place));
            kept.push_back(place);
            if (std::ssize(kept) == width_) break;
        }
        return kept;
    }

    [[gnu::flatten]] void expand(const State& state, int estimate) {
        if (state.fate != Fate::playing) return;
        const bool may_lure = may_lure_carrier(state);
        if (is_held(*level_, state, state.hero)) {
            for (const Direction way :
                 {Direction::left, Direction::right, Direction::up, Direction::down}) {
                if (can_step(*level_, state, way))
                    try_action(state, action_of(way), state.hero + way, may_lure);
            }
            try_action(state, Action::wait, state.hero, may_lure);
        } else {
            try_action(state, Action::wait, state.hero + Direction::down, may_lure);
        }
        bool is_chased = false;
        for (const Guard& guard : state.guards) {
            if (guard.at == nowhere || distance(guard.at, state.hero) > trapping_distance) continue;
            is_chased = true;
            if (guard.at.y <= state.hero.y && std::abs(guard.at.x - state.hero.x) > 1)
                try_trap(state, trap_scripts[guard.at.x < state.hero.x ? 0 : 1]);
        }
        for (const Move move : graph_.from(index_of(state.hero))) {
            if (move.digs() > 0 &&
                (is_chased || tour_.estimate(state, cell_at(move.to)) < estimate))
                try_script(state, move.letters());
        }
    }

    bool play(State& state, char letter) {
        if (!is_legal(*level_, state, action_of(letter))) return false;
        play_beat(*level_, state, action_of(letter), paths_, {});
        return state.fate <= Fate::escaped;
    }

    // Whether the guards' next moves can change the estimate.
    static bool may_lure_carrier(const State& state) {
        const auto carriers = std::ranges::count(state.guards, true, &Guard::carries);
        return carriers > 0 && (carriers == state.gold_left || state.holes.any());
    }

    // The action must be legal, and take the hero to that cell.
    void try_action(const State& from, Action action, Cell to, bool may_lure) {
        const std::string_view letters = action_letters.substr(static_cast<int>(action), 1);
        if (may_lure || to.y == 0 || level_->field[to] == Tile::gold ||
            std::ranges::count(from.guards, to, &Guard::gold) > 0) {
            State state = from;
            play_beat(*level_, state, action, paths_, {});
            return keep(state, letters);
        }
        if (const int estimate = tour_.estimate(from, to); estimate < no_way)
            beam_of(from.beat + 1)
                .nodes.push_back(
                    {step_by(letters), estimate, from.digs, index_of(to), from.gold, &from});
    }

    void try_script(State state, std::string_view letters) {
        for (const char letter : letters) {
            if (!play(state, letter)) return;
        }
        keep(state, letters);
    }

    void try_trap(State state, std::string_view letters) {
        const Cell hole = dug_by(action_of(letters.front()), state.hero);
        for (std::size_t played = 0; played < letters.size() && play(state, letters[played]);) {
            ++played;
            if (state.has_guard_at(hole)) return keep(state, letters.substr(0, played));
        }
    }

    void keep(const State& state, std::string_view letters) {
        if (const int estimate = estimate_of(state); estimate < no_way)
            beam_of(state.beat).add_played(state, estimate, step_by(letters));
    }

    int estimate_of(const State& state) {
        if (state.fate == Fate::playing) return tour_.estimate(state, state.hero);
        return state.fate == Fate::escaped ? -no_way : no_way;
    }

    // From the node that is being expanded.
    [[nodiscard]] Step step_by(std::string_view letters) const {
        return {static_cast<int>(history_.size()) - 1, letters};
    }

    [[nodiscard]] std::vector<Action> actions_to_last() const {
        std::vector<Action> actions;
        for (Step step = history_.back(); step.parent >= 0; step = history_[step.parent]) {
            for (const char letter : step.letters | std::views::reverse)
                actions.push_back(action_of(letter));
        }
        std::ranges::reverse(actions);
        return actions;
    }

    const Level* level_;
    int width_;
    GuardPaths paths_;
    MoveGraph graph_;
    Tour tour_;
    int beat_;
    std::array<Beam, longest_script + 2> beams_;  // From the last beat's on.
    // By cell, since the last progress. They count against it, so that a stand-off is walked away
    // from.
    std::array<int, field_cells> visits_{};
    std::vector<Step> history_;  // Of every node that was expanded.
};

}  // namespace

std::optional<std::vector<Action>> find_win(const Level& level, const State& from, int beam_width,
                                            const Budget& budget) {
    return BeamSearch(level, from, beam_width).run(budget);
}

int effort_of(const std::vector<Action>& win) {
    return static_cast<int>(std::ssize(win) + effort_of_a_dig * std::ranges::count_if(win, is_dig));
}

Metrics metrics_of(const std::vector<Action>& win) {
    return {std::int64_t{effort_of(win)}, std::int64_t{std::ssize(win)},
            std::int64_t{std::ranges::count_if(win, is_dig)}};
}

}  // namespace perennial::glean
