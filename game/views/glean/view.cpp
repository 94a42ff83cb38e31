// GleanView: input, sounds and words. view_drawing.cpp has its drawing.
#include "game/views/glean/view.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "content/glean/dead_end.hpp"
#include "engine/core/text.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/lesson_ids.hpp"
#include "game/views/par_text.hpp"

namespace perennial::glean {
namespace {

constexpr int first_repeat_ticks = 14;
constexpr int repeat_ticks = 7;
constexpr float turn_seconds = 0.11F;
constexpr std::size_t hinted_beats = 10;

Action action_between(const Level& level, const State& from, const State& to) {
    if (to.digs > from.digs) {
        const Cell left = dug_by(Action::dig_left, from.hero);
        return to.is_hole(left) && !from.is_hole(left) ? Action::dig_left : Action::dig_right;
    }
    const std::optional<Direction> way = direction_between(from.hero, to.hero);
    return way && is_held(level, from, from.hero) ? action_of(*way) : Action::wait;
}

// How many bricks lie straight above it.
int roof_over(const Level& level, Cell gold) {
    const Terrain terrain{&level.field};
    int bricks = 0;
    while (terrain.at(gold - Cell{0, bricks + 1}) == Tile::brick) ++bricks;
    return bricks;
}

}  // namespace

GleanView::GleanView(AnyPlaythrough& play, const Level& level, const State& state, Audio& audio)
    : play_(&play),
      level_(&level),
      state_(&state),
      audio_(&audio),
      projection_(projection_in(ViewRoom().area)),
      steering_(level, state, play.pace()),
      is_dead_end_(is_dead_end(level, state)) {}

void GleanView::lay_out(const ViewRoom& room) {
    area_ = room.area;
    is_wide_ = room.frame.is_wide();
    projection_ = projection_in(area_);
    camera().fit(area_, area_);
}

bool GleanView::handle(const InputEvent& event) {
    if (event.is_of_pointer()) return handle_pointer(event);
    const std::optional<Action> action = action_for(event.control, event.device, play_->pace());
    if (event.type != InputEvent::Type::press || !action || state_->fate != Fate::playing)
        return false;
    device_ = event.device;
    if (event.repeats && (*action != Action::wait || !takes_turns())) return true;
    steering_.press(*action);
    if (!takes_turns()) return true;
    ticks_until_repeat_ = first_repeat_ticks;
    // An undo can leave him in the air, where any key lets him fall on.
    if (!is_held(*level_, *state_, state_->hero)) steering_.press(Action::wait);
    const std::optional<Action> legal = steering_.take_press();
    legal ? take_turn(*legal) : audio_->play("ui/refuse");
    return true;
}

bool GleanView::handle_pointer(const InputEvent& event) {
    const auto [swipe, tap] = swipes_.read(event);
    if (swipe) steering_.swipe(*swipe);
    if (tap) {
        Cell cell = projection_.cell_at(*tap);
        // A fingertip covers several cells, so a tap on the floor near the hero means the brick
        // beside him.
        const bool is_rough = event.device == Device::touch && !takes_turns() &&
                              is_solid(tile_at(*level_, *state_, cell));
        if (is_rough && distance(cell, state_->hero) <= 4 && cell.y > state_->hero.y)
            cell = dug_by(
                tap->x < projection_.at(state_->hero).x ? Action::dig_left : Action::dig_right,
                state_->hero);
        steering_.tap(cell);
    }
    if ((swipe || tap) && takes_turns()) {
        if (!is_held(*level_, *state_, state_->hero)) take_turn(Action::wait);
        std::optional<Action> action = steering_.take_press();
        if (!action) action = steering_.take_pointer_step();
        if (action) take_turn(*action);
        ticks_until_repeat_ = repeat_ticks;
    }
    return swipe || tap;
}

void GleanView::before_tick(const HeldControls& held) {
    if (takes_turns() ? --ticks_until_repeat_ > 0 : state_->ticks % ticks_per_beat != 0) return;
    ticks_until_repeat_ = repeat_ticks;
    std::optional<Action> action = steering_.take_press();
    if (!action) action = steering_.held_direction(held);
    if (!action) action = steering_.take_pointer_step();
    if (!action) return;
    if (!takes_turns()) return act(*action);
    // What goes on by itself stops short of a guard.
    State after = *state_;
    StepRules::step(*level_, after, *action, {});
    cells_to_nearest_guard(after) > 1 ? take_turn(*action) : steering_.stop();
}

void GleanView::act(Action action) {
    play_->apply(CommonRules::action_number(action));
}

void GleanView::take_turn(Action action) {
    act(action);
    while (!is_held(*level_, *state_, state_->hero) &&
           play_->apply(CommonRules::action_number(Action::wait)))
        steering_.stop();
}

void GleanView::follow(Cause cause, const State& origin, std::span<const Event> events,
                       std::span<const Timed<Action>> hinted) {
    if (cause == Cause::hint) {
        hint_.clear();
        for (const auto& step : hinted.first(std::min(hinted.size(), hinted_beats)))
            hint_.push_back(step.action);
        return;
    }
    if (cause == Cause::undo || cause == Cause::restart) {
        beats_ = {};
        steering_.stop();
        hint_.clear();
    } else if (state_->beat > origin.beat) {
        show_beat(origin, events);
    } else {
        return;
    }
    const bool was_dead_end = std::exchange(is_dead_end_, is_dead_end(*level_, *state_));
    if (is_dead_end_ && !was_dead_end) audio_->play("glean/stuck");
}

void GleanView::show_beat(const State& origin, std::span<const Event> events) {
    const Action action = action_between(*level_, origin, *state_);
    if (!takes_turns()) beats_.catch_up();
    beats_.forget_finished();
    beats_.add({origin, *state_, action});
    if (!hint_.empty())
        hint_.erase(hint_.begin(), hint_.front() == action ? hint_.begin() + 1 : hint_.end());
    if (action == Action::left || action == Action::dig_left) facing_ = -1;
    if (action == Action::right || action == Action::dig_right) facing_ = 1;
    if (action < Action::wait)
        audio_->play(action == Action::up || action == Action::down ? "glean/climb" : "glean/step",
                     2 * (state_->beat % 2));
    if (action == Action::wait && state_->hero != origin.hero &&
        is_held(*level_, *state_, state_->hero))
        audio_->play("glean/land");
    for (const Event& event : events) cue(event);
    const Vec2 hero = projection_.at(state_->hero);
    if (state_->fate == Fate::escaped) effects_.confetti(hero);
    if (state_->fate > Fate::escaped) {
        audio_->play("glean/caught");
        camera().shake(7);
        effects_.add(
            {.at = hero, .color = theme::coral, .count = 14, .sprite = "ui/star", .tumbles = true});
    }
}

void GleanView::cue(const Event& event) {
    using enum Event::Type;
    const Vec2 at = projection_.at(event.at);
    const float cell = projection_.scale;
    const auto scatter = [&](Color color, std::string_view sprite) {
        effects_.add({.at = at,
                      .color = color,
                      .speed = 7 * cell,
                      .size = 0.4F * cell,
                      .gravity = 22 * cell,
                      .sprite = sprite});
    };
    constexpr std::array sounds{"glean/dig",  "glean/gold",  "glean/reveal", "glean/trap",
                                "glean/drop", "glean/close", "glean/bury",   "glean/return"};
    const int taken = start_of(*level_).gold_left - state_->gold_left;
    audio_->play(sounds[static_cast<int>(event.type)],
                 event.type == took_gold ? rising_pitch((taken - 1) % 8) : 0);
    if (event.type == dug || event.type == guard_buried) scatter(theme::amber, "ui/dot");
    if (event.type == took_gold || event.type == dropped_gold) scatter(theme::gold, "ui/spark");
    if (event.type == trapped) camera().shake(2);
    if (event.type == guard_returned)
        effects_.add_ripple({at, theme::coral, 2 * cell, 0.4F * cell});
    if (event.type == revealed) since_revealed_ = 0;
}

void GleanView::update(float seconds) {
    seconds_ += seconds;
    since_revealed_ += seconds;
    effects_.update(seconds);
    // In `steps` it hurries when it is behind, as in a long fall.
    const float rate = takes_turns() ? std::max(1.F, 0.6F * beats_.lag()) / turn_seconds
                                     : real(ticks_per_second) / ticks_per_beat;
    beats_.advance(rate * seconds);
}

GleanView::ShownBeat GleanView::shown() const {
    return beats_.current() != nullptr ? *beats_.current() : ShownBeat{*state_, *state_};
}

std::optional<Vec2> GleanView::whereabouts(float /*between_ticks*/) const {
    const ShownBeat beat = shown();
    return lerp(place_of(beat.from.hero), place_of(beat.to.hero), beats_.part());
}

std::vector<Control> GleanView::buttons_down() const {
    const Action action = shown().action;
    if (action == Action::wait) return {};
    return {control_for(action, device_, play_->pace())};
}

Tension GleanView::tension() const {
    return {.action = 1.15F - real(state_->gold_left) / real(start_of(*level_).gold_left),
            .danger = is_dead_end_ ? 1 : 1 - real(cells_to_nearest_guard(*state_)) / 4};
}

Readout GleanView::readout(Device device) const {
    Readout readout{
        state_->gold_left > 0 ? fmt::format("{} gold left", state_->gold_left) : "Climb to the top",
        against_par(fmt::format("Beat {}", state_->beat), level_->par),
        {},
        against_par(counted(state_->beat, "beat"), level_->par)};
    if (is_dead_end_) readout.headline = "Dead end";
    const auto offer = [&](Action action, std::string_view label, std::string_view icon) {
        readout.prompts.push_back({control_for(action, device, play_->pace()), label, true, icon});
    };
    // The bar of a puzzle is nearly full, and a pointer digs and waits on the field itself.
    if (takes_turns() && (is_pointer(device) || !is_wide_)) return readout;
    offer(Action::dig_left, takes_turns() ? "Dig" : "Dig left", "glean/dig-left");
    offer(Action::dig_right, takes_turns() ? "Dig" : "Dig right", "glean/dig-right");
    if (takes_turns()) offer(Action::wait, "Wait", "ui/pause");
    return readout;
}

std::vector<std::string_view> GleanView::lessons() const {
    const auto has = [&](Tile tile) {
        return std::ranges::count(level_->field.values(), tile) > 0;
    };
    const auto has_roof = [&](int bricks) {
        return std::ranges::any_of(level_->gold,
                                   [&](Cell gold) { return roof_over(*level_, gold) == bricks; });
    };
    return ids_where({{"gold", true},
                      {"dig", true},
                      {"guards", has(Tile::guard)},
                      {"carriers", has(Tile::carrier)},
                      {"deep", has_roof(2)},
                      {"bars", has(Tile::bar)},
                      {"concrete", has(Tile::concrete)}});
}

std::string_view GleanView::lesson_at(Vec2 place) const {
    const Cell cell = projection_.cell_at(place);
    if (!is_in_field(cell)) return "";
    for (const Guard& guard : state_->guards) {
        if (guard.at == cell) return guard.carries ? "carriers" : "guards";
    }
    if (has_gold_at(*level_, *state_, cell))
        return level_->field[cell] == Tile::gold && roof_over(*level_, cell) == 2 ? "deep" : "gold";
    switch (tile_at(*level_, *state_, cell)) {
        case Tile::brick: return "dig";
        case Tile::concrete: return "concrete";
        case Tile::bar: return "bars";
        default: return "";
    }
}

}  // namespace perennial::glean
