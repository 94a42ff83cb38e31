#include "content/hop/v1/draft.hpp"

#include <utility>

namespace perennial::hop::v1 {
namespace {

constexpr int most_uses = 3;  // Of one kind of creature, in one solution.
constexpr int half_green_percent = 60;

// How much each desirable feature raises a jump's weight.
constexpr int first_use_factor = 24;
constexpr int second_use_factor = 4;
constexpr int open_ground_factor = 2;

}  // namespace

Draft::Draft(Board board, Mechanics wanted, Rng& rng) : level_{std::move(board)}, wanted_(wanted) {
    level_.start.put(rng.pick(level_.board.cells.list()), {});
}

std::vector<ReverseJump> Draft::propose(int most, Rng& rng) {
    turn_platforms_back();
    reverse_jumps_.clear();
    for (const Cell cell : level_.start.creatures - level_.start.frozen) list_arrivals(cell);
    std::vector<int> weights;
    weights.reserve(reverse_jumps_.size());
    for (const ReverseJump& reverse : reverse_jumps_) weights.push_back(weight_of(reverse));
    std::vector<ReverseJump> drawn;
    while (std::ssize(drawn) < most && drawn.size() < reverse_jumps_.size()) {
        const int index = rng.weighted(weights);
        weights[index] = 0;
        drawn.push_back(reverse_jumps_[index]);
    }
    return drawn;
}

// Three turns bring a platform round, so two undo one.
void Draft::turn_platforms_back() {
    for (int turn = 0; turn < 2; ++turn) {
        turn_platforms(level_.board, level_.start);
        turn_platforms(level_.board, jumpers_);
        turn_platforms(level_.board, half_greens_);
    }
}

// The creature may have landed where it is, slid there, or come up the well.
void Draft::list_arrivals(Cell ends_on) {
    const Board& board = level_.board;
    const bool came_by_well = board.well_cells.has(ends_on) && !solution_.empty();
    for (const Cell stop : {ends_on, came_by_well ? board.twin_of(ends_on) : nowhere}) {
        if (stop == nowhere) continue;
        for (const HexDirection direction : hex_directions) {
            ReverseJump reverse{level_.start, {nowhere, direction}, ends_on};
            reverse.before.remove(ends_on);
            if (stop != ends_on) reverse.uses.add(Mechanic::wells);
            Cell landing = stop;
            do {
                list_takeoffs(reverse, landing);
                reverse.uses.add(Mechanic::ice);
                landing = board.next(landing, opposite(direction));
            } while (board.ice.has(landing));
        }
    }
}

// It came from two cells back, or from three if it is a leaper or can be promoted to one.
void Draft::list_takeoffs(ReverseJump reverse, Cell landing) {
    const auto behind = [&](Cell cell) {
        return level_.board.next(cell, opposite(reverse.jump.direction));
    };
    const auto list_from = [&](ReverseJump from, Cell origin, Creature jumper) {
        if (!free_cells(level_.board, from.before).has(origin)) return;
        from.jump.from = origin;
        from.before.put(origin, jumper);
        list_hits(from, level_.board.next(origin, from.jump.direction), landing);
    };
    const Creature jumper = level_.start.creature_at(reverse.ends_on);
    list_from(reverse, behind(behind(landing)), jumper);
    if (allows_more(Mechanic::leapers) && jumper.kind != Kind::green) {
        reverse.uses.add(Mechanic::leapers);
        list_from(reverse, behind(behind(behind(landing))), {Kind::leaper});
    }
}

// Each cell that it cleared held someone: eaten if it is empty now, else halved or thawed.
void Draft::list_hits(ReverseJump reverse, Cell victim, Cell landing) {
    if (victim == landing) return confirm(reverse);
    const auto list_with = [&](ReverseJump with, Creature creature) {
        with.before.put(victim, creature);
        list_hits(with, level_.board.next(victim, with.jump.direction), landing);
    };
    if (!reverse.before.creatures.has(victim)) return list_with(reverse, {});
    const Creature survivor = reverse.before.creature_at(victim);
    if (survivor.frozen) return;
    if (half_greens_.has(victim) && survivor.kind == Kind::blue) {
        reverse.uses.add(Mechanic::greens);
        list_with(reverse, {Kind::green});
    } else if (allows_more(Mechanic::frozen) && jumpers_.has(victim)) {
        reverse.uses.add(Mechanic::frozen);
        list_with(reverse, {survivor.kind, true});
    }
}

// Checks with the real rules, since a slide may run on or a well's twin may be occupied.
void Draft::confirm(const ReverseJump& reverse) {
    State expected = level_.start;
    expected.put(reverse.ends_on, reverse.before.creature_at(reverse.jump.from));
    turn_platforms(level_.board, expected);
    State actual = reverse.before;
    if (play_jump(level_.board, actual, reverse.jump) && actual == expected)
        reverse_jumps_.push_back(reverse);
}

int Draft::weight_of(const ReverseJump& reverse) const {
    int weight = 1;
    for (int index = 0; index < std::ssize(uses_); ++index) {
        if (!reverse.uses.has(static_cast<Mechanic>(index))) continue;
        if (uses_[index] == 0) weight *= first_use_factor;
        if (uses_[index] == 1) weight *= second_use_factor;
    }
    if (reverse.uses.has(Mechanic::greens)) weight *= second_use_factor;
    const CellSet neighbours =
        level_.board.neighbours_of(reverse.jump.from) & reverse.before.creatures;
    return neighbours.has_several() ? weight : weight * open_ground_factor;
}

bool Draft::allows_more(Mechanic mechanic) const {
    return wanted_.has(mechanic) && uses_of(mechanic) < most_uses;
}

void Draft::adopt(const ReverseJump& reverse, Rng& rng) {
    CellSet bystanders = level_.start.creatures;
    bystanders.remove(reverse.ends_on);
    CellSet newcomers = reverse.before.creatures - bystanders;
    newcomers.remove(reverse.jump.from);

    for (int index = 0; index < std::ssize(uses_); ++index) {
        if (reverse.uses.has(static_cast<Mechanic>(index))) ++uses_[index];
    }
    jumpers_.remove(reverse.ends_on);
    jumpers_.add(reverse.jump.from);
    half_greens_.exchange(reverse.ends_on, reverse.jump.from);
    half_greens_ = half_greens_ - reverse.before.greens - reverse.before.leapers;
    for (const Cell cell : newcomers) {
        const bool has_room = uses_of(Mechanic::greens) + half_greens_.size() < most_uses;
        if (wanted_.has(Mechanic::greens) && has_room && rng.chance(half_green_percent)) {
            half_greens_.add(cell);
        }
    }
    level_.start = reverse.before;
    solution_.insert(solution_.begin(), reverse.jump);
}

}  // namespace perennial::hop::v1
