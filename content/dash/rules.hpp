// Dash as the engine sees it. engine/rules/ruleset.hpp gives each function's contract.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/dash/level_form.hpp"
#include "content/dash/slide.hpp"
#include "engine/rules/editing.hpp"

namespace perennial::dash {

// On the clock a slide of any length takes this long, so the fewest slides are also the fastest.
inline constexpr int slide_ticks = 6;
// The most time that a race carries into the next of a run. With more, the clock would not matter.
inline constexpr Carry most_spare_ticks = 20 * ticks_per_second;

struct State {
    Position position;  // At the end of the slide, even while that is under way.
    int slides = 0;
    int sliding_ticks = 0;  // Until the cube arrives and can slide again.
    int ticks_used = 0;
    int ticks_left = 0;
};

// All that the variants share. A level knows its own kind.
struct SharedRules {
    using Level = dash::Level;
    using State = dash::State;
    using Action = Direction;
    using Event = Slide;
    using Snapshot = MazeSnapshot;

    static Grade grade(const Level& level, const Budget& budget);

    static State start(const Level& level, Carry carried_in);
    static bool step(const Level& level, State& state, Direction direction, Events<Slide> events);
    static Status status(const Level& level, const State& state);
    static std::vector<Direction> actions(const Level& level, const State& state);
    static Solution<Direction> solve(const Level& level, const State& state, const Budget& budget);
    static void hash(const State& state, Hasher& hasher);

    static Level edit(const Level& level, const Edit& edit);
    static std::optional<Contents> contents_at(const Level& level, Spot spot);
    static Level filled(const Level& level, std::span<const FilledSpot> spots);

    static std::string describe(const Level& level) { return text_of(level); }
    static std::string describe(const MazeSnapshot& snapshot) { return text_of(snapshot); }
    static void write_level(const Level& level, Json& json) { write_json(level, json); }
    static void pack(const Level& level, Packer& packer) { pack_level(level, packer); }
    static void pack_solved(const Level& level, Packer& packer);
    static Level unpack_solved(Unpacker& unpacker);
    static std::string action_text(const Level& level, Direction direction);
    static ActionNumber action_number(Direction direction) { return static_cast<int>(direction); }
    static std::optional<Direction> action_from(ActionNumber number);

protected:
    static Descriptor descriptor_of(Kind kind);
    static std::span<const Tool> tools_for(TileSet tile_set);
};

template <Kind K>
struct Rules : SharedRules {
    static constexpr Pace pace = K == Kind::trail ? Pace::turns : Pace::clock;

    static Descriptor descriptor(std::string_view /*variant*/) { return descriptor_of(K); }

    static void tick(const Level& /*level*/, State& state, Events<Slide> /*events*/)
        requires(pace == Pace::clock)
    {
        if (state.sliding_ticks > 0) --state.sliding_ticks;
        ++state.ticks_used;
        --state.ticks_left;
    }

    static std::span<const Tool> tools() { return tools_for(TileSet::plain); }
    static Level read_level(const JsonField& json) { return read_json(json, K, TileSet::plain); }
    static Level unpack(Unpacker& unpacker) { return unpack_level(unpacker, K); }
};

using RaceRules = Rules<Kind::race>;
using TrailRules = Rules<Kind::trail>;
using RoundTripRules = Rules<Kind::round_trip>;

static_assert(HasRegions<RaceRules> && HasRegions<TrailRules> && HasRegions<RoundTripRules>);
static_assert(SolvesOnUnpacking<TrailRules>);

}  // namespace perennial::dash
