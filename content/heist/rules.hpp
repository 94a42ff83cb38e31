// Heist as the engine sees it. engine/rules/ruleset.hpp gives each function's contract.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "content/heist/seat_bot.hpp"
#include "content/heist/simulation.hpp"
#include "engine/rules/editing.hpp"

namespace perennial::heist {

struct Rules {
    using Level = heist::Level;
    using State = heist::State;
    using Action = Input;
    using Event = heist::Event;
    using Snapshot = heist::Snapshot;
    using Simulation = heist::Simulation;
    using SeatBot = heist::SeatBot;

    static constexpr Pace pace = Pace::frames;

    static Descriptor descriptor(std::string_view variant);
    static Grade grade(const Level& level, const Budget& budget);

    static State start(const Level& level, Carry carried_in);
    static bool step(const Level& level, State& state, const Input& input, Events<Event> events);
    static Status status(const Level& level, const State& state);
    static int seat_score(const State& state, int seat) { return state.runners[seat].banked; }
    static std::vector<Input> actions(const Level& level, const State& state);
    static Solution<Input> solve(const Level& level, const State& state, const Budget& budget);
    static void hash(const State& state, Hasher& hasher) { hash_into(state, hasher); }

    static std::string describe(const Level& level);
    static std::string describe(const Snapshot& snapshot);
    static void write_level(const Level& level, Json& json);
    static Level read_level(const JsonField& json);
    static void pack(const Level& level, Packer& packer);
    static Level unpack(Unpacker& unpacker);
    static void pack_solved(const Level& level, Packer& packer);
    static Level unpack_solved(Unpacker& unpacker);
    static std::string action_text(const Level& level, const Input& input);
    static ActionNumber action_number(const Input& input);
    static std::optional<Input> action_from(ActionNumber number);

    static std::span<const Tool> tools();
    static Level edit(const Level& level, const Edit& edit);
    // A region holds terrain alone.
    static std::optional<Contents> contents_at(const Level& level, Spot spot);
    static Level filled(const Level& level, std::span<const FilledSpot> spots);
};

static_assert(HasRegions<Rules> && SolvesOnUnpacking<Rules> && Seated<Rules>);
static_assert(seat_count == most_seats && given_to_bot == played_by_bot);

}  // namespace perennial::heist
