#include "content/heist/bot.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "content/heist/combat.hpp"
#include "content/heist/errands.hpp"
#include "content/heist/hazards.hpp"
#include "content/timer.hpp"

namespace perennial::heist {
namespace {

using platforming::Move;

class BotTurn {
public:
    BotTurn(Bot& bot, int seat, const Level& level, const State& state, Routes& routes)
        : bot_(&bot),
          seat_(seat),
          me_(&state.runners[seat]),
          level_(&level),
          state_(&state),
          routes_(&routes) {}

    Buttons buttons() {
        if (!me_->is_able() || me_->is_flung || me_->rope != none) return struggle();
        --bot_->until_thought;
        Buttons held = travel();
        if (const int side = side_to_strike(); side != 0) {
            if (side != me_->body.facing) held = button::towards(side);
            held |= button::strike;
        }
        return wants_to_lay_trap() ? held | button::use : held;
    }

private:
    // It cuts itself from a vine, and jumps from a rope that a person left it on.
    Buttons struggle() {
        bot_->script.reset();
        bot_->run_to.reset();
        bot_->until_thought = bot_->alert = 0;
        if (state_->tick % bot_->reaction != 0) return 0;
        if (me_->rope != none) return button::jump;
        return me_->vine != none ? button::strike : 0;
    }

    Buttons travel() {
        const Body& body = me_->body;
        if (bot_->script && !bot_->script->is_over(body)) return bot_->script->next(body);
        bot_->script.reset();
        const bool is_running = bot_->run_to && body.stance == Stance::ground &&
                                (body.x != *bot_->run_to || body.speed_x != 0);
        if (is_running && bot_->until_thought > 0)
            return platforming::steer(body, *bot_->run_to, me_->top_speed());
        bot_->run_to.reset();
        const std::optional<Stand> stand = stand_under(level_->terrain, body);
        const std::optional<int> number = stand ? routes_->number_of(*stand) : std::nullopt;
        if (!number) return body.stance == Stance::climbing ? button::up : 0;
        count_down(bot_->pause);
        if (bot_->pause > 0) return 0;
        if (bot_->until_thought <= 0) {
            choose_errand(*level_, *state_, *routes_, seat_, *number, *bot_);
            bot_->until_thought = bot_->reaction;
        }
        return set_out_from(*number);
    }

    // Steps along one floor become one run. Every other move begins at rest, at its stand.
    Buttons set_out_from(int number) {
        const Body& body = me_->body;
        const std::span<const Routes::Step> steps =
            routes_->way(number, bot_->goal, me_->is_laden(), rises_in_mind(*level_, *state_));
        if (body.stance == Stance::ground) {
            int end = number;
            while (steps[end].edge != nullptr && is_along_floor(*steps[end].edge))
                end = steps[end].edge->to;
            const int x = platforming::middle_of(routes_->stands()[end].cell.x);
            if (body.x != x || body.speed_x != 0) {
                bot_->run_to = x;
                return platforming::steer(body, x, me_->top_speed());
            }
        }
        if (steps[number].edge == nullptr) return 0;
        const Move move = steps[number].edge->link.move;
        if (move.is_jump() && !std::exchange(bot_->has_hesitated, true)) {
            bot_->pause = std::max(bot_->reaction - 10, 0);
            if (bot_->pause > 0) return 0;
        }
        bot_->has_hesitated = false;
        return bot_->script.emplace(move, body, me_->top_speed()).next(body);
    }

    [[nodiscard]] bool is_along_floor(const Routes::Edge& edge) const {
        const Cell from = routes_->stands()[edge.from].cell;
        return edge.link.move.kind == Move::Kind::walk && std::abs(edge.link.move.columns) == 1 &&
               edge.link.to == Stand{from + Cell{edge.link.move.columns, 0}} &&
               platforming::has_footing(level_->terrain, edge.link.to.cell);
    }

    // A hammer is for a load. A sword is for whoever is in the way, or a trapper's sport.
    [[nodiscard]] bool is_worth_striking(const Runner& rival) const {
        if (me_->item == Item::hammer && rival.load >= 2) return true;
        return bot_->style == Style::trapper || distance(rival.body.cell(), bot_->goal) <= 2 ||
               (rival.load > 0 && level_->is_in_deposit(rival.body.cell()));
    }

    [[nodiscard]] bool sees_vine_in(const Box& reach) const {
        // Each pass is a fresh chance to overlook it.
        const int attention = (state_->tick / 64 * 7 + seat_ * 11) % 32;
        for (std::size_t index = 0; index < level_->vines.size(); ++index) {
            if (reach.overlaps(reach_of_vine(level_->vines[index])) &&
                state_->vines[index].is_awake())
                return attention >= bot_->reaction - 6;
        }
        return false;
    }

    // 0 for neither. It notices a rival a reaction's time after he comes near.
    int side_to_strike() {
        if (me_->swing.age > 0) return 0;
        const Body& body = me_->body;
        const int wind_up = me_->item == Item::hammer ? hammer_wind_up : sword_wind_up;
        const auto reach_to = [&](int side) {
            return reach_of_blow(body, side).moved(wind_up * body.speed_x, 0);
        };
        if (body.speed_x != 0 && sees_vine_in(reach_to(body.facing).moved(-1024 * body.facing, 0)))
            return body.facing;
        bool is_any_near = false;
        for (const Runner& rival : state_->runners) {
            if (std::abs(rival.body.x - body.x) > 5 * tile_units ||
                std::abs(rival.body.y - body.y) > 2 * tile_units || &rival == me_ ||
                !rival.can_be_hit())
                continue;
            is_any_near = true;
            const int side =
                (rival.body.x - body.x) * body.facing >= 0 ? body.facing : -body.facing;
            const bool can_face =
                side == body.facing || (!bot_->script && body.stance == Stance::ground);
            if (bot_->alert < bot_->reaction || !can_face || !is_worth_striking(rival) ||
                !reach_to(side).overlaps(rival.body.box().moved(wind_up * rival.body.speed_x, 0)))
                continue;
            // Two bots that have hit each other at once must not do so for ever.
            if (bot_->rng.below(bot_->reaction) >= 2) continue;
            bot_->alert = 0;
            return side;
        }
        bot_->alert = is_any_near ? bot_->alert + 1 : 0;
        return 0;
    }

    // Behind it as it runs. A trapper waits until it is leaving the deposit.
    bool wants_to_lay_trap() {
        if ((me_->item != Item::mine && me_->item != Item::siphon) || !bot_->run_to ||
            std::abs(*bot_->run_to - me_->body.x) < 3 * tile_units)
            return false;
        const bool is_good_place =
            distance(me_->body.cell(), level_->deposit) < 10 && bot_->errand != Bot::Errand::bank;
        return bot_->rng.below(is_good_place ? 8 : 120) == 0 &&
               (is_good_place || bot_->style != Style::trapper);
    }

    Bot* bot_;
    int seat_;
    const Runner* me_;
    const Level* level_;
    const State* state_;
    Routes* routes_;
};

}  // namespace

Buttons buttons_of(Bot& bot, int seat, const Level& level, const State& state, Routes& routes) {
    if (state.tick < 0) return 0;
    return BotTurn(bot, seat, level, state, routes).buttons();
}

}  // namespace perennial::heist
