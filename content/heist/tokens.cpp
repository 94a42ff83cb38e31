#include "content/heist/tokens.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>

#include "content/heist/motion.hpp"
#include "content/heist/runner_lines.hpp"
#include "content/timer.hpp"

namespace perennial::heist {
namespace {

constexpr int ticks_to_regain = 120;
constexpr int ticks_before_gathering = 24;
constexpr int blows_of_a_hammer = 3;

// Of the runners that touch the box and are as wanted, the nearest. A tie goes to the first seat,
// counting from a seat that changes with each tick.
template <typename IsWanted>
int taker_of(const Match& match, const Box& box, const IsWanted& is_wanted) {
    int taker = none;
    int least_gap = std::numeric_limits<int>::max();
    for (int turn = 0; turn < seat_count; ++turn) {
        const int seat = (match.state->tick + turn) % seat_count;
        const Runner& runner = match.runner(seat);
        if (!box.overlaps(runner.body.box()) || !runner.is_able() || !is_wanted(runner)) continue;
        const int gap = std::abs(runner.body.x - (box.left + box.right) / 2) +
                        std::abs(runner.body.y - box.bottom);
        if (gap >= least_gap) continue;
        least_gap = gap;
        taker = seat;
    }
    return taker;
}

bool has_room(const Runner& runner) {
    return runner.load < most_load;
}

void move_token(const Terrain& terrain, Token& token) {
    constexpr int least_bounce = 160;
    if (platforming::hits_rock(terrain, token.box().moved(token.speed_x, 0)))
        token.speed_x /= -2;
    else
        token.x += token.speed_x;
    token.speed_y = std::min(token.speed_y + platforming::gravity, platforming::fall_limit);
    if (token.speed_y < 0) {
        if (platforming::hits_rock(terrain, token.box().moved(0, token.speed_y))) token.speed_y = 0;
    } else if (const std::optional<int> floor =
                   platforming::floor_within(terrain, token.box(), token.speed_y)) {
        token.y = *floor;
        token.speed_x = token.speed_x * 2 / 3;
        token.speed_y = token.speed_y < least_bounce ? 0 : token.speed_y * -2 / 5;
        return;
    }
    token.y += token.speed_y;
}

Item item_from_crate(const Match& match) {
    const int bubble = match.level->lava.empty() ? 0 : 2;
    return static_cast<Item>(match.state->rng.weighted(std::array{0, 4, 3, 2, bubble}));
}

}  // namespace

void spill(const Match& match, int seat, int parts) {
    Runner& runner = match.runner(seat);
    const int count = (runner.load + parts - 1) / parts;
    if (count == 0) return;
    runner.load -= count;
    runner.has_spilt = true;
    for (int each = 0; each < count; ++each) {
        Token& token = match.state->tokens.emplace_back(Token{runner.body.x, runner.body.y - 1024});
        token.speed_x = match.state->rng.between(-320, 320);
        token.speed_y = match.state->rng.between(-860, -520);
    }
    match.tell(Event::Type::spilt, seat, count);
}

void draw_from_nodes(const Match& match) {
    const RunnerLines lines(*match.state);
    for (std::size_t index = 0; index < match.state->nodes.size(); ++index) {
        Node& node = match.state->nodes[index];
        if (node.stock < full_stock && ++node.regrowth == ticks_to_regain) {
            node.regrowth = 0;
            ++node.stock;
        }
        const Cell cell = match.level->nodes[index];
        const int seat = lines.cross_at(cell) && node.stock > 0
                             ? taker_of(match, reach_of_node(cell), has_room)
                             : none;
        node.drawing = seat == none ? 0 : node.drawing + 1;
        if (node.drawing < ticks_to_draw) continue;
        node.drawing = 0;
        --node.stock;
        match.tell(Event::Type::drew, seat, ++match.runner(seat).load);
    }
}

void move_spilt_tokens(const Match& match) {
    if (match.state->tokens.empty()) return;
    const int lava = match.level->lava_surface(match.state->tick);
    for (Token& token : match.state->tokens) {
        move_token(match.level->terrain, token);
        if (++token.age < ticks_before_gathering) continue;
        const int seat = taker_of(match, token.box(), has_room);
        if (seat != none) match.tell(Event::Type::gathered, seat, ++match.runner(seat).load);
        if (seat != none || token.y > lava + tile_units / 2) token.age = token_life_ticks;
    }
    std::erase_if(match.state->tokens,
                  [](const Token& token) { return token.age >= token_life_ticks; });
}

void open_crates(const Match& match) {
    const RunnerLines lines(*match.state);
    for (std::size_t index = 0; index < match.state->crates.size(); ++index) {
        int& refill = match.state->crates[index];
        count_down(refill);
        if (refill > 0 || !lines.cross_at(match.level->crates[index])) continue;
        const int seat =
            taker_of(match, box_in(match.level->crates[index], 3072, 3072),
                     [](const Runner& runner) { return runner.item == Item::nothing; });
        if (seat == none) continue;
        refill = crate_refill_ticks;
        Runner& runner = match.runner(seat);
        runner.item = item_from_crate(match);
        runner.hammer_blows = blows_of_a_hammer;
        match.tell(Event::Type::opened, seat, static_cast<int>(runner.item));
    }
}

// The empty-handed are thrown on the way that they face, so the deposit never bars a path.
void bank(const Match& match) {
    const auto is_inside = [&](const Runner& runner) {
        return runner.is_present() && match.level->is_in_deposit(runner.body.cell());
    };
    const bool is_alone = std::ranges::count_if(match.state->runners, is_inside) == 1;
    for (int seat = 0; seat < seat_count; ++seat) {
        Runner& runner = match.runner(seat);
        if (!is_inside(runner)) {
            runner.banking = 0;
        } else if (runner.load == 0) {
            if (runner.body.stance != Stance::ground) continue;
            fling(runner, runner.body.facing * platforming::run_speed, -512);
            match.tell(Event::Type::ejected, seat);
        } else if (is_alone && runner.is_able()) {
            if (++runner.banking == 1) match.tell(Event::Type::arrived, seat, runner.load);
            if (runner.banking % ticks_to_bank != 0) continue;
            const int worth = match.state->tick >= doubled_from_tick ? 2 : 1;
            --runner.load;
            runner.banked += worth;
            match.tell(Event::Type::banked, seat, worth);
        }
    }
}

}  // namespace perennial::heist
