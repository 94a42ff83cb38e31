// One attempt at a level of any mode: recording, undo, redo, restart and hints, written once.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/rules/any_level.hpp"
#include "engine/rules/replay.hpp"

namespace perennial {

struct Hint {
    enum class Kind : std::uint8_t {
        move,      // The first of its plan.
        undo,      // This position is lost, but an earlier one is not.
        hopeless,  // The level cannot be won at all.
        unknown,   // Too many positions to search.
    };

    Kind kind = Kind::unknown;
    int undos = 0;
    Plan<ActionNumber> plan{};  // For a move: the win that it begins.
};

class AnyPlaythrough {
public:
    AnyPlaythrough(const AnyPlaythrough&) = delete;
    AnyPlaythrough& operator=(const AnyPlaythrough&) = delete;
    virtual ~AnyPlaythrough() = default;

    // Applies and records the action, or refuses it and changes nothing.
    bool apply(ActionNumber action);
    // Lets time pass, until the level is over. In turn-based play it only counts as thinking, and
    // against the clock none passes before the first move.
    void pass(int ticks);
    // Begins again. In turn-based play the clock runs on, and redo brings the moves back.
    void restart();

    // For a mode with seats: goes back to where another playthrough of the level stands, in order
    // to predict from there. That one must outlive this.
    void roll_back_to(const AnyPlaythrough& confirmed);

    // These are for turn-based play; otherwise nothing can be undone and no hint is known.
    bool undo();
    bool redo();
    [[nodiscard]] Hint find_hint(const std::stop_token& stop = {}) const;
    // Counts a hint that was found for the present position, and tells the view its move.
    void take_hint(const Hint& hint);

    void note_solution_seen() { ++tally_.solutions_seen; }
    void restore(const Tally& tally) { tally_ = tally; }

    [[nodiscard]] const AnyLevel& any_level() const { return *level_; }
    [[nodiscard]] Pace pace() const { return pace_; }
    [[nodiscard]] int ticks() const { return ticks_; }
    [[nodiscard]] int moves() const { return static_cast<int>(actions_.size()); }
    [[nodiscard]] bool can_undo() const { return pace_ == Pace::turns && !actions_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
    [[nodiscard]] const Tally& tally() const { return tally_; }
    [[nodiscard]] Status status() const;
    [[nodiscard]] Replay replay() const;

    [[nodiscard]] virtual std::uint32_t state_hash() const = 0;
    [[nodiscard]] virtual std::vector<ActionNumber> legal_actions() const = 0;
    // 0 unless the mode has seats.
    [[nodiscard]] virtual std::int64_t seat_score(int seat) const = 0;

protected:
    AnyPlaythrough(const AnyLevel& level, Carry carried_in);

    [[nodiscard]] Carry carried_in() const { return carried_in_; }

private:
    virtual bool step_state(ActionNumber action) = 0;
    virtual void tick_state() = 0;
    virtual void undo_state(ActionNumber last_action) = 0;
    virtual void restart_state() = 0;
    virtual void roll_back_state(const AnyPlaythrough& confirmed) = 0;
    // Solves the position as it was this many moves ago.
    [[nodiscard]] virtual Solution<ActionNumber> solve_from(int moves_ago,
                                                            const Budget& budget) const = 0;
    virtual void show_hint(const Plan<ActionNumber>& plan) = 0;
    [[nodiscard]] virtual Status rules_status() const = 0;

    bool record(ActionNumber action);

    const AnyLevel* level_;
    Pace pace_;
    Carry carried_in_;
    int ticks_ = 0;
    std::vector<Timed<ActionNumber>> actions_;
    std::vector<std::uint32_t> checkpoints_;
    std::vector<ActionNumber> undone_;  // The next to redo is last.
    Tally tally_;
    bool undoing_ = false;
};

}  // namespace perennial
