#include "content/crates/v1/growth_game.hpp"

#include <algorithm>

namespace perennial::crates::v1 {
namespace {

void offer(Choices& choices, const Cells& cells, int weight) {
    cells.for_each([&](int cell) { choices.add({static_cast<std::uint8_t>(cell)}, weight); });
}

}  // namespace

GrowthGame::GrowthGame(const GrowthSettings& settings)
    : settings_(&settings),
      plan_(solid_floorplan(settings.width, settings.height)),
      ground_(ground_of(plan_)),
      undug_(std::min(settings.floor, settings.width * settings.height) - 1),
      first_keeper_(plan_.index_of({settings.width / 2 + 1, settings.height / 2 + 1})),
      keeper_(first_keeper_) {
    plan_.floor = stood_on_ = Cells::only(keeper_);
}

GrowthGame::Phase GrowthGame::phase() const {
    if (undug_ > 0) return Phase::digging;
    return placed_ < settings_->crates ? Phase::placing : Phase::pushing;
}

[[gnu::flatten]] void GrowthGame::list(Choices& choices) const {
    choices.clear();
    switch (phase()) {
        case Phase::digging: return list_digs(choices);
        case Phase::placing: return offer(choices, roomy_ - crates_ - stood_on_, 1);
        case Phase::pushing: return list_pushes(choices);
    }
}

// Digging on from a dead end makes passages and loops; left to chance, the floor is one blob.
void GrowthGame::list_digs(Choices& choices) const {
    const Cells edge = (plan_.beside(plan_.floor) & ground_) - plan_.floor;
    const Cells onward = edge & plan_.beside(dead_ends(plan_, plan_.floor));
    Cells pillars = edge;
    for (const Direction direction : directions)
        pillars = pillars & plan_.moved(plan_.floor, direction);
    offer(choices, onward - pillars, 40);
    offer(choices, edge - onward - pillars, 8);
    offer(choices, pillars, 1);
}

// A crate never comes back to a cell, and is seldom pushed into a corner before the end.
void GrowthGame::list_pushes(Choices& choices) const {
    if (pushes_ >= settings_->pushes) return;
    const Cells walkable = plan_.walkable(crates_, keeper_);
    for_each_direction([&](Direction direction) {
        const Cell way = offset(direction);
        plan_.pushable(crates_, direction, walkable, plan_.floor - crates_).for_each([&](int from) {
            const auto& [visited, shift] = tracks_[crate_at_[from]];
            const int to = from + plan_.step(direction);
            if (visited.has(to)) return;
            const bool leads_away = shift.x * way.x + shift.y * way.y >= 0;
            const int weight = leads_away ? 60 : 10;
            choices.add({static_cast<std::uint8_t>(from), direction}, roomy_.has(to) ? weight : 1);
        });
    });
}

void GrowthGame::apply(GrowthAction action) {
    const int cell = action.cell;
    if (phase() == Phase::digging) {
        plan_.floor = plan_.floor.toggled(cell);
        if (--undug_ == 0) roomy_ = plan_.push_before(plan_.floor, plan_.floor);
    } else if (phase() == Phase::placing) {
        crates_ = crates_.toggled(cell);
        crate_at_[cell] = static_cast<std::uint8_t>(placed_);
        trips_[placed_] = {action.cell, action.cell};
        tracks_[placed_++] = {Cells::only(cell), {}};
    } else {
        const int step = plan_.step(action.direction);
        const int to = cell + step;
        const std::uint8_t crate = crate_at_[to] = crate_at_[cell];
        trips_[crate].last = static_cast<std::uint8_t>(to);
        tracks_[crate] = {tracks_[crate].visited.toggled(to),
                          tracks_[crate].shift + action.direction};
        crates_ = crates_.toggled(cell).toggled(to);
        stood_on_ = stood_on_ | Cells::only(cell - step);
        keeper_ = cell;
        ++pushes_;
    }
}

Yard GrowthGame::snapshot() const {
    return yard_on(plan_, crates_, keeper_);
}

[[gnu::flatten]] GrownLevel GrowthGame::grown() const {
    GrownLevel grown{plan_, {}, first_keeper_};
    Cells used = stood_on_;
    for (int crate = 0; crate < placed_; ++crate) {
        const auto [first, last] = trips_[crate];
        if (first == last) {
            grown.plan.floor = grown.plan.floor.toggled(first);
            continue;
        }
        grown.crates = grown.crates.toggled(first);
        grown.plan.goals = grown.plan.goals.toggled(last);
        used = used | tracks_[crate].visited;
    }
    Cells& floor = grown.plan.floor;
    floor = grown.plan.walkable({}, first_keeper_);
    while ((dead_ends(plan_, floor) - used).any()) floor = floor - (dead_ends(plan_, floor) - used);
    return grown;
}

}  // namespace perennial::crates::v1
