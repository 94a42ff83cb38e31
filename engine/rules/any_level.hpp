// A checked level of any mode, as the screens and commands see it. It never changes, so threads
// may share it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/code.hpp"
#include "engine/rules/fingerprint.hpp"
#include "engine/rules/replay.hpp"
#include "engine/rules/seat_actions.hpp"

namespace perennial {

class AnyPlaythrough;

std::optional<double> number_in(const Metric& metric);

// A level that has been made, as plain data: what a worker sends back.
struct LevelData {
    Packed level;  // With whatever its ruleset would otherwise have to search for again.
    Fingerprint fingerprint;
    Grade grade;
    std::optional<Plan<ActionNumber>> proof;
};

class AnyLevel {
public:
    AnyLevel(const AnyLevel&) = delete;
    AnyLevel& operator=(const AnyLevel&) = delete;
    virtual ~AnyLevel() = default;

    [[nodiscard]] const Code& code() const { return code_; }
    [[nodiscard]] Fingerprint fingerprint() const { return fingerprint_; }
    [[nodiscard]] const Grade& grade() const { return grade_; }
    // One of the metrics that the descriptor names; empty if this level has no such figure.
    [[nodiscard]] std::optional<double> metric(std::string_view name) const;

    [[nodiscard]] virtual LevelData data() const = 0;
    [[nodiscard]] virtual std::string describe() const = 0;
    virtual void write_json(Json& json) const = 0;

    // The playthrough refers to this level, which must outlive it.
    [[nodiscard]] virtual std::unique_ptr<AnyPlaythrough> start(Carry carried_in) const = 0;

    // Gives a seat's next input in a playthrough of this level, which must outlive it.
    using SeatBot = std::function<SeatInput(const AnyPlaythrough&, int seat)>;
    // Empty unless the mode has seats.
    [[nodiscard]] virtual SeatBot make_seat_bot() const = 0;

    // Whether a plan was played out when the level was made.
    [[nodiscard]] virtual bool has_proof() const = 0;
    // The generator's proof where there is one; otherwise what the solver finds.
    [[nodiscard]] virtual Solution<ActionNumber> solve(const Budget& budget) const = 0;

    // Grading must be quick and so may give up where `solve` does not. This is the level graded by
    // the plan that `solve` found, or null if that adds nothing.
    [[nodiscard]] virtual std::shared_ptr<const AnyLevel> graded_by(
        const Plan<ActionNumber>& solution) const = 0;

    // One string an action; in real-time play each ends in "@" and its tick.
    [[nodiscard]] std::vector<std::string> plan_text(const Plan<ActionNumber>& plan) const;

    // Plays the plan through the rules. One that does not win is our fault: std::logic_error.
    [[nodiscard]] Replay prove(const Plan<ActionNumber>& plan) const;

protected:
    AnyLevel(Code code, Fingerprint fingerprint, Grade grade);

private:
    [[nodiscard]] virtual std::string action_text(ActionNumber action) const = 0;

    Code code_;
    Fingerprint fingerprint_;
    Grade grade_;
};

// Makes the level that a code names. Throws GenerationFailed, BadInput or Cancelled.
std::shared_ptr<const AnyLevel> make_level(const Code& code, const std::stop_token& stop = {},
                                           const StageObserver& observer = {});
// The level that gave this data, with no generating, solving or checking.
std::shared_ptr<const AnyLevel> restore_level(const Code& code, const LevelData& data);

}  // namespace perennial
