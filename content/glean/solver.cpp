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
// So that the beam spreads over the field, and does not fill with one place at many timings.
constexpr int most_alike = 2;
// The search gives up after this many beats in which its best estimate has not fallen.
constexpr int patience_beats = 60;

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
        beam_of(beat_).emplace_back(from, Step{}).estimate = tour_.estimate(from, from.hero);
    }

    std::optional<std::vector<Action>> run(const Budget& budget) {
        int best = no_way;
        for (int improved_at = beat_; beat_ < improved_at + patience_beats; ++beat_) {
            if (!budget.allows(static_cast<int>(history_.size()))) break;
            std::vector<Node>& beam = beam_of(beat_);
            for (const int place : best_of(beam)) {
                const Node& node = beam[place];
                history_.push_back(node.step);
                if (node.state.fate == Fate::escaped) return actions_to_last();
                if (node.estimate < best) {
                    best = node.estimate;
                    improved_at = beat_;
                    visits_.fill(0);
                }
                ++visits_[index_of(node.state.hero)];
                expand(node);
            }
            beam.clear();
        }
        return std::nullopt;
    }

private:
    struct Step {
        int parent = -1;  // In the history.
        std::string_view letters{};
    };

    struct Node {
        Node(const State& from, Step by) : state(from), step(by) {}

        State state;
        int estimate = 0;
        Step step;
        // The place in its beam of the last that was kept with its hero on the same cell.
        int kept_before = -1;
    };

    std::vector<Node>& beam_of(int beat) { return beams_[beat % beams_.size()]; }

    // `last` is the place in the beam of the last that was kept with its hero on this one's cell.
    static bool is_new(const State& state, int last, const std::vector<Node>& beam) {
        int alike = 0;
        for (int place = last; place >= 0; place = beam[place].kept_before) {
            const State& other = beam[place].state;
            if (other.gold != state.gold) continue;
            const bool has_same_guards =
                std::ranges::equal(state.guards, other.guards, {}, &Guard::at, &Guard::at);
            if (++alike == most_alike || (has_same_guards && state.holes == other.holes))
                return false;
        }
        return true;
    }

    [[nodiscard]] std::vector<int> best_of(std::vector<Node>& beam) const {
        std::vector<int> ranks;
        ranks.reserve(beam.size());
        for (const Node& node : beam)
            ranks.push_back(node.estimate + node.state.digs +
                            visits_[index_of(node.state.hero)] / 2);
        std::vector<int> kept;
        kept.reserve(width_);
        std::array<std::int16_t, field_cells> last_kept;
        last_kept.fill(-1);
        for (const int place : in_rising_order(ranks)) {
            Node& node = beam[place];
            std::int16_t& last = last_kept[index_of(node.state.hero)];
            if (!is_new(node.state, last, beam)) continue;
            node.kept_before = std::exchange(last, static_cast<std::int16_t>(place));
            kept.push_back(place);
            if (std::ssize(kept) == width_) break;
        }
        return kept;
    }

    // All that it calls is inlined: most of a search's time is spent here.
    [[gnu::flatten]] void expand(const Node& node) {
        const State& state = node.state;
        if (state.fate != Fate::playing) return;
        if (is_held(*level_, state, state.hero)) {
            try_step(state, Direction::left);
            try_step(state, Direction::right);
            try_step(state, Direction::up);
            try_step(state, Direction::down);
        }
        try_action(state, Action::wait);
        bool is_chased = false;
        for (const Guard& guard : state.guards) {
            if (guard.at == nowhere || distance(guard.at, state.hero) > trapping_distance) continue;
            is_chased = true;
            if (guard.at.y <= state.hero.y && std::abs(guard.at.x - state.hero.x) > 1)
                try_trap(state, trap_scripts[guard.at.x < state.hero.x ? 0 : 1]);
        }
        for (const Move move : graph_.from(index_of(state.hero))) {
            if (move.digs() > 0 &&
                (is_chased || tour_.estimate(state, cell_at(move.to)) < node.estimate))
                try_script(state, move.letters());
        }
    }

    bool play(State& state, char letter) {
        if (!is_legal(*level_, state, action_of(letter))) return false;
        play_beat(*level_, state, action_of(letter), paths_, {});
        return state.fate <= Fate::escaped;
    }

    void try_step(const State& state, Direction way) {
        if (can_step(*level_, state, way)) try_action(state, action_of(way));
    }

    // The action must be legal. It is played where its result will stay, to save copying that.
    void try_action(const State& from, Action action) {
        std::vector<Node>& beam = beam_of(from.beat + 1);
        Node& node =
            beam.emplace_back(from, step_by(action_letters.substr(static_cast<int>(action), 1)));
        play_beat(*level_, node.state, action, paths_, {});
        node.estimate = estimate_of(node.state);
        if (node.estimate >= no_way) beam.pop_back();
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
            beam_of(state.beat).emplace_back(state, step_by(letters)).estimate = estimate;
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
    std::array<std::vector<Node>, longest_script + 1> beams_;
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
