#include "content/heist/rules.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "content/heist/fairness.hpp"
#include "content/heist/trials.hpp"

namespace perennial::heist {
namespace {

constexpr int tries_to_win = 8;

}  // namespace

Descriptor Rules::descriptor(std::string_view /*variant*/) {
    return {
        .metrics = {"rival", "target", "spread"},
        .stars = {{{"First", StarKind::average}, {"The target"}, {"Never spilt", StarKind::limit}}},
        .ranking = Ranking::highest_score,
        .fits_in_chat = false,
        .clock_waits_for_input = true,
        .has_seats = true};
}

Grade Rules::grade(const Level& level, const Budget& /*budget*/) {
    Simulation simulation(level);
    const std::optional<int> spread = spread_of(level, simulation.routes());
    if (!spread)
        return {{{}, std::int64_t{level.target}, {}},
                std::nullopt,
                "ungraded: from one of the starts no node leads to the deposit"};
    const int rival = rival_in(simulation);
    return {{std::int64_t{rival}, std::int64_t{level.target}, std::int64_t{*spread}},
            difficulty_at(rival)};
}

State Rules::start(const Level& level, Carry /*carried_in*/) {
    return start_of(level);
}

bool Rules::step(const Level& /*level*/, State& state, const Input& input,
                 Events<Event> /*events*/) {
    return apply(state, input);
}

// A match is won when a seat that people had for half of it comes first. Friends can make way for
// each other, so only a person alone against the bots gets a score, or more than one star.
Status Rules::status(const Level& level, const State& state) {
    const Runner& first_seat = state.runners[0];
    bool leads = false;
    for (int seat = 0; seat < seat_count; ++seat) {
        const Runner& runner = state.runners[seat];
        leads = leads || (runner.banked > 0 && 2 * runner.person_ticks >= state.tick &&
                          state.place_of(seat) == 1);
    }
    Status status;
    status.score = state.is_solo ? first_seat.banked : 0;
    status.stars = {leads, state.is_solo && first_seat.banked >= std::max(level.target, 1),
                    state.is_solo && !first_seat.has_spilt};
    if (state.is_over()) status.outcome = leads ? Outcome::won : Outcome::lost;
    if (status.outcome == Outcome::lost)
        status.loss =
            state.is_solo && first_seat.banked == 0 ? "Nothing banked" : "A bot banked more";
    return status;
}

// A sample: each button of the first seat pressed or let go, and the second seat changing hands.
std::vector<Input> Rules::actions(const Level& /*level*/, const State& state) {
    if (state.is_over()) return {};
    std::vector<Input> changes{{1, state.runners[1].is_bot ? button::left : given_to_bot}};
    for (Buttons bit = 1; bit < button::all; bit *= 2)
        changes.push_back({0, state.runners[0].held ^ bit});
    return changes;
}

// The bot's losing proves nothing.
Solution<Input> Rules::solve(const Level& level, const State& state, const Budget& budget) {
    Simulation simulation(level);
    std::optional<Plan<Input>> plan = winning_plan(simulation, state, tries_to_win, budget);
    if (!plan) return {Verdict::out_of_budget};
    return {Verdict::solved, *std::move(plan)};
}

std::string Rules::action_text(const Level& /*level*/, const Input& input) {
    constexpr std::string_view letters = "LRUDjsu";
    std::string text = input.held == given_to_bot ? "bot" : "";
    for (unsigned bit = 0; bit < letters.size(); ++bit) {
        if (((input.held >> bit) & 1U) != 0) text += letters[bit];
    }
    return fmt::format("{}{}", input.seat + 1, text.empty() ? "." : text);
}

ActionNumber Rules::action_number(const Input& input) {
    return seat_action(input.seat, static_cast<SeatInput>(input.held));
}

std::optional<Input> Rules::action_from(ActionNumber number) {
    const ActionNumber seat = number / actions_a_seat;
    const ActionNumber held = number % actions_a_seat;
    if (number < 0 || seat >= seat_count || held > given_to_bot) return std::nullopt;
    return Input{static_cast<int>(seat), static_cast<Buttons>(held)};
}

}  // namespace perennial::heist
