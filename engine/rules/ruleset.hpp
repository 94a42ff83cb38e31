// The contract between the engine and a mode. A ruleset is a stateless type whose functions are
// pure, and whose Level, State, Action and Event are plain values.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/hash.hpp"
#include "engine/core/json.hpp"
#include "engine/rules/descriptor.hpp"
#include "engine/rules/generation.hpp"
#include "engine/rules/packing.hpp"
#include "engine/rules/seat_actions.hpp"
#include "engine/rules/status.hpp"

namespace perennial {

// Where rules report what happened, for sound and effects. Solvers pass one that keeps nothing.
template <typename Event>
class Events {
public:
    Events() = default;
    explicit Events(std::vector<Event>& log) : log_(&log) {}

    void emit(const Event& event) const {
        if (log_ != nullptr) log_->push_back(event);
    }

private:
    std::vector<Event>* log_ = nullptr;
};

template <typename R>
concept Playable =
    requires(const typename R::Level& level, const typename R::State& state,
             typename R::State& changing, const typename R::Action& action,
             Events<typename R::Event> events, Hasher& hasher, const Budget& budget) {
        { R::pace } -> std::convertible_to<Pace>;
        { R::start(level, Carry{}) } -> std::same_as<typename R::State>;
        // Applies the action, or refuses it and changes nothing.
        { R::step(level, changing, action, events) } -> std::same_as<bool>;
        { R::status(level, state) } -> std::same_as<Status>;
        // Actions that `step` accepts now: all of them, or a fair sample where there are very many.
        { R::actions(level, state) } -> std::same_as<std::vector<typename R::Action>>;
        { R::solve(level, state, budget) } -> std::same_as<Solution<typename R::Action>>;
        R::hash(state, hasher);
    };

// A Simulation keeps between ticks what is costly to build, such as a physics world. It is only a
// cache: it ticks any state of its level, with the result that a new one would give.
template <typename R>
concept Simulated = std::constructible_from<typename R::Simulation, const typename R::Level&> &&
                    requires(typename R::Simulation& simulation, typename R::State& state,
                             Events<typename R::Event> events) { simulation.tick(state, events); };

// `tick` advances 1/60 s. It belongs to the ruleset, or else to its Simulation.
template <typename R>
concept Ticking =
    Simulated<R> || requires(const typename R::Level& level, typename R::State& state,
                             Events<typename R::Event> events) { R::tick(level, state, events); };

// Ticks the states of one level, which must outlive it, whichever way the ruleset does that.
template <typename R>
class Ticker {
public:
    explicit Ticker(const typename R::Level& level) : level_(&level) {}

    void tick(typename R::State& state, Events<typename R::Event> events) const {
        R::tick(*level_, state, events);
    }

private:
    const typename R::Level* level_;
};

template <Simulated R>
class Ticker<R> {
public:
    explicit Ticker(const typename R::Level& level) : simulation_(level) {}

    void tick(typename R::State& state, Events<typename R::Event> events) {
        simulation_.tick(state, events);
    }

private:
    typename R::Simulation simulation_;
};

// Generating is no part of a ruleset: see edition.hpp.
template <typename R>
concept Described =
    requires(std::string_view variant, const typename R::Level& level, const Budget& budget) {
        // But for the version, the parameters and the first day, which an edition's row gives.
        { R::descriptor(variant) } -> std::same_as<Descriptor>;
        { R::grade(level, budget) } -> std::same_as<Grade>;
    };

// Whatever reads a level checks it, and throws BadInput that names the fault.
template <typename R>
concept Portable = requires(const typename R::Level& level, const typename R::Snapshot& snapshot,
                            const typename R::Action& action, Json& json, const JsonField& field,
                            Packer& packer, Unpacker& unpacker) {
    { R::describe(level) } -> std::same_as<std::string>;
    { R::describe(snapshot) } -> std::same_as<std::string>;
    R::write_level(level, json);
    { R::read_level(field) } -> std::same_as<typename R::Level>;
    R::pack(level, packer);
    { R::unpack(unpacker) } -> std::same_as<typename R::Level>;
    { R::action_text(level, action) } -> std::same_as<std::string>;
    { R::action_number(action) } -> std::same_as<ActionNumber>;
    { R::action_from(ActionNumber{}) } -> std::same_as<std::optional<typename R::Action>>;
};

template <typename R>
concept Ruleset = Playable<R> && Described<R> && Portable<R> && std::copyable<typename R::State> &&
                  (Ticking<R> == (R::pace != Pace::turns));

// A small change of rules between editions is a field of `Options`, whose default is the first
// edition's behaviour. The engine sets `level.options` from the edition's row, so they are never
// packed or written.
template <typename R>
concept HasOptions =
    std::equality_comparable<typename R::Options> && requires(typename R::Level level) {
        { level.options } -> std::same_as<typename R::Options&>;
    };

template <typename R>
struct OptionsType {
    struct Type {};
};

template <HasOptions R>
struct OptionsType<R> {
    using Type = typename R::Options;
};

template <typename R>
using OptionsOf = typename OptionsType<R>::Type;

template <typename R>
typename R::Level with_options(typename R::Level level,
                               [[maybe_unused]] const OptionsOf<R>& options) {
    if constexpr (HasOptions<R>) level.options = options;
    return level;
}

// Where `unpack` has to search or generate, as to find a level's par, a level also has a longer
// form that holds the result. Only this build reads it, so it may change freely.
template <typename R>
concept SolvesOnUnpacking =
    requires(const typename R::Level& level, Packer& packer, Unpacker& unpacker) {
        R::pack_solved(level, packer);
        { R::unpack_solved(unpacker) } -> std::same_as<typename R::Level>;
    };

// A real-time match of `most_seats` seats and under 65,536 ticks, whose actions are those of
// seat_actions.hpp. A SeatBot plays a seat from outside the state, as a person would.
template <typename R>
concept Seated = requires(const typename R::State& state, typename R::SeatBot& bot, int seat) {
    { R::seat_score(state, seat) } -> std::convertible_to<std::int64_t>;
    { bot.input_for(state, seat) } -> std::same_as<SeatInput>;
};

// A lazy level is made as it is played. `hash_route` adds what one fixed route would meet, so that
// the fingerprint covers content and not just a seed.
template <typename R>
concept Lazy = Ruleset<R> && requires(const typename R::Level& level, Hasher& hasher) {
    R::hash_route(level, hasher);
};

}  // namespace perennial
