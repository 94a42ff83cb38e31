#include "content/delve/rooms/rules.hpp"

#include "content/delve/arena/hero.hpp"
#include "content/delve/rooms/bot.hpp"
#include "content/delve/rooms/furnishing.hpp"

namespace perennial::delve {
namespace {

constexpr int most_hits_for_star = 5;
constexpr int heading_count = static_cast<int>(headings.size());
constexpr int input_count = 4 * heading_count;

Metrics metrics_of(const Survey& walked) {
    return {std::int64_t{walked.threat()}, std::int64_t{walked.level.rooms},
            std::int64_t{walked.locks()}};
}

}  // namespace

Descriptor Rules::descriptor(std::string_view /*variant*/) {
    Descriptor descriptor{.version = 1,
                          .metrics = {"threat", "rooms", "locks"},
                          .stars = {{{"Slay the boss"}, {"Leave no chest"}, {"Five hits at most"}}},
                          .ranking = Ranking::highest_score,
                          .fits_in_chat = false};
    for (const Setting& setting : settings()) descriptor.parameters.push_back(setting.parameter);
    return descriptor;
}

Generated<Level, Input> Rules::generate(const Order& order, const Workshop<Survey>& workshop) {
    Level level{order.rng("dungeon").next()};
    for (const auto& [member, parameter] : settings()) level.*member = order[parameter.name];
    return {level, metrics_of(survey(level, workshop)), std::nullopt};
}

Grade Rules::grade(const Level& level, const Budget& /*budget*/) {
    return {metrics_of(survey(level)), level.nearest_difficulty()};
}

State Rules::start(const Level& level, Carry /*carried_in*/) {
    return first_state(level);
}

bool Rules::step(const Level& /*level*/, State& state, Input input, Events<Event> /*events*/) {
    return !state.is_over() && hold(state.arena.hero, input);
}

void Rules::tick(const Level& /*level*/, State& state, Events<Event> events) {
    advance(state, events);
}

Status Rules::status(const Level& /*level*/, const State& state) {
    Status status;
    status.score = state.score();
    status.stars = {state.has_won(), !state.has_left_a_chest(),
                    state.arena.deeds.hits <= most_hits_for_star};
    if (state.has_won()) {
        status.outcome = Outcome::won;
    } else if (state.is_over()) {
        status.outcome = Outcome::lost;
        status.loss = state.arena.hero.epitaph;
    }
    return status;
}

std::vector<Input> Rules::actions(const Level& /*level*/, const State& state) {
    std::vector<Input> inputs;
    for (int number = 0; number < input_count && !state.is_over(); ++number) {
        const std::optional<Input> input = action_from(number);
        if (input && input != state.arena.hero.held) inputs.push_back(*input);
    }
    return inputs;
}

Solution<Input> Rules::solve(const Level& level, const State& state, const Budget& budget) {
    return play_bot(level, state, budget);
}

void Rules::hash(const State& state, Hasher& hasher) {
    state.dungeon.hash_into(hasher);
    hash_arena(state.arena, hasher);
    for (const Stowed& each : state.stowed) hash_item(each.item, hasher);
    hasher.add(state.ticks, state.crossing, state.is_barred);
}

void Rules::hash_route(const Level& level, Hasher& hasher) {
    for (const Room& room : survey(level).rooms) {
        if (!room.is_explored()) continue;
        const Arena arena = stage_room(level, room, room.entered_by);
        for (const Tile ground : arena.map.values()) hasher.add(ground);
        hash_arena(arena, hasher);
        for (const Item& item : treasure_of(room)) hash_item(item, hasher);
    }
}

std::string Rules::action_text(const Level& /*level*/, Input input) {
    constexpr std::array<std::string_view, heading_count> names{"stop", "U",  "UR", "R", "DR",
                                                                "D",    "DL", "L",  "UL"};
    return std::string(names[static_cast<int>(input.heading)]) + (input.sword ? "+sword" : "") +
           (input.fire ? "+fire" : "");
}

ActionNumber Rules::action_number(Input input) {
    const int buttons = (input.sword ? 1 : 0) + (input.fire ? 2 : 0);
    return static_cast<int>(input.heading) + heading_count * buttons;
}

std::optional<Input> Rules::action_from(ActionNumber number) {
    if (number < 0 || number >= input_count) return std::nullopt;
    const ActionNumber buttons = number / heading_count;
    return Input{headings[number % heading_count], buttons % 2 == 1, buttons / 2 == 1};
}

}  // namespace perennial::delve
