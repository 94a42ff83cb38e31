#include "content/heist/hazards.hpp"

#include "content/heist/runner_lines.hpp"
#include "content/heist/tokens.hpp"
#include "content/timer.hpp"

namespace perennial::heist {
namespace {

constexpr int safety_ticks = 60;
constexpr int snare_ticks = 120;
constexpr int cuts_to_free = 3;
constexpr int wilted_ticks = 240;
constexpr int bubble_ticks = 300;
constexpr int away_ticks = 120;

void cut(const Match& match, int seat, int index) {
    Vine& vine = match.state->vines[index];
    const Box box = reach_of_vine(match.level->vines[index]);
    match.events.emit({Event::Type::cut, seat, (box.left + box.right) / 2, box.top});
    if (vine.holding == 0)
        vine.wilted = wilted_ticks;
    else if (++vine.cuts == cuts_to_free)
        vine.holding = 1;
}

// Each press of strike is a cut, with no wind-up.
void hold(const Match& match, int seat) {
    Runner& runner = match.runner(seat);
    Vine& vine = match.state->vines[runner.vine];
    if (runner.presses(button::strike)) cut(match, seat, runner.vine);
    if (--vine.holding > 0) return;
    vine = {.wilted = wilted_ticks};
    runner.vine = none;
    runner.safe = safety_ticks;
}

// The nearest of its start and the nodes that the lava is not about to cover; else the deposit.
Cell place_to_return(const Match& match, int seat) {
    const Level& level = *match.level;
    const int row = level.lava_row(level.rises_by(match.state->tick + 2 * lava_warning_ticks));
    const Cell start = level.starts[seat];
    if (start.y < row) return start;
    Cell best = level.deposit;
    for (const Cell node : level.nodes) {
        if (node.y < row &&
            (best == level.deposit || distance(node, start) < distance(best, start)))
            best = node;
    }
    return best;
}

}  // namespace

void cut_vines(const Match& match, int seat, const Box& reach) {
    for (int index = 0; index < std::ssize(match.state->vines); ++index) {
        if (match.state->vines[index].wilted == 0 &&
            reach.overlaps(reach_of_vine(match.level->vines[index])))
            cut(match, seat, index);
    }
}

void blow_bubble(const Match& match, int seat) {
    match.runner(seat).item = Item::nothing;
    match.runner(seat).bubble = bubble_ticks;
    match.tell(Event::Type::bubbled, seat);
}

void snare(const Match& match) {
    if (match.state->vines.empty()) return;
    const RunnerLines lines(*match.state);
    for (int index = 0; index < std::ssize(match.state->vines); ++index) {
        Vine& vine = match.state->vines[index];
        count_down(vine.wilted);
        const Cell cell = match.level->vines[index];
        if (!lines.cross_at(cell)) continue;
        for (int turn = 0; turn < seat_count && vine.is_awake(); ++turn) {
            const int seat = (match.state->tick + turn) % seat_count;
            Runner& runner = match.runner(seat);
            if (!reach_of_vine(cell).overlaps(runner.body.box()) || !runner.can_be_hit()) continue;
            vine.holding = snare_ticks;
            const int facing = runner.body.facing;
            runner.body = platforming::body_at(match.level->terrain, {cell});
            runner.body.facing = facing;
            runner.vine = index;
            runner.rope = none;
            runner.swing = {};
            match.tell(Event::Type::snared, seat);
            spill(match, seat, 4);
        }
    }
}

// A bubble that is being carried opens by itself.
void burn(const Match& match) {
    if (match.level->lava.empty()) return;
    const int lava = match.level->lava_surface(match.state->tick);
    for (int seat = 0; seat < seat_count; ++seat) {
        Runner& runner = match.runner(seat);
        if (runner.body.y <= lava + tile_units / 8 || !runner.is_present() || runner.bubble > 0)
            continue;
        if (runner.item == Item::bubble) {
            blow_bubble(match, seat);
            continue;
        }
        match.tell(Event::Type::burnt, seat);
        spill(match, seat, 1);
        if (runner.vine != none) match.state->vines[runner.vine] = {};
        runner.away = away_ticks;
        runner.stunned = 0;
        runner.swing = {};
        runner.rope = runner.vine = none;
    }
}

void recover(const Match& match) {
    for (int seat = 0; seat < seat_count; ++seat) {
        Runner& runner = match.runner(seat);
        count_down(runner.safe);
        count_down(runner.bubble);
        if (runner.vine != none) hold(match, seat);
        if (count_down(runner.stunned)) runner.safe = safety_ticks;
        if (count_down(runner.away)) {
            runner.body =
                platforming::body_at(match.level->terrain, {place_to_return(match, seat)});
            runner.safe = safety_ticks;
            match.tell(Event::Type::returned, seat);
        }
    }
}

}  // namespace perennial::heist
