#include "content/heist/errands.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "content/heist/tokens.hpp"

namespace perennial::heist {
namespace {

using Errand = Bot::Errand;

class ErrandChooser {
public:
    ErrandChooser(const Level& level, const State& state, Routes& routes, int seat, int stand,
                  Bot& bot)
        : level_(&level),
          state_(&state),
          routes_(&routes),
          me_(&state.runners[seat]),
          bot_(&bot),
          stand_(stand),
          rises_(rises_in_mind(level, state)),
          slowness_((bot.reaction - quickest_reaction) * 5 / 4) {}

    void choose() {
        if (must_bank()) return go_to_deposit();
        if (gather() || chase() || fetch() || keeps_to_node()) return;
        if (me_->load >= quota()) return go_to_deposit();
        go_to_node();
    }

private:
    void set(Errand errand, Cell goal) {
        bot_->errand = errand;
        bot_->goal = goal;
    }

    // Any answer above the limit stands for all such.
    [[nodiscard]] int ticks_to(Cell goal, int limit = no_way_ticks) const {
        return routes_->way(stand_, goal, me_->is_laden(), rises_, limit)[stand_].ticks;
    }

    // The load at which it turns for the deposit, once its node is empty.
    [[nodiscard]] int quota() const {
        constexpr std::array by_style{10, 16, 8};
        return 2 + by_style[static_cast<int>(bot_->style)] * std::max(28 - slowness_, 0) / 28;
    }

    // Nobody banks while two are inside, so it waits at the door, from where it can strike. Of two
    // that are inside already, the one with more to bank steps out.
    void go_to_deposit() {
        const Cell at = me_->body.cell();
        const bool must_wait = std::ranges::any_of(state_->runners, [&](const Runner& rival) {
            return &rival != me_ && rival.is_able() && rival.load > 0 &&
                   level_->is_in_deposit(rival.body.cell()) &&
                   (!level_->is_in_deposit(at) ||
                    std::pair(rival.load, &rival) < std::pair(me_->load, me_));
        });
        const Cell door = level_->deposit + Cell{at.x <= level_->deposit.x ? -1 : 2, 0};
        const bool has_door = platforming::has_footing(level_->terrain, door);
        set(Errand::bank, must_wait && has_door && distance(at, door) < 8 ? door : level_->deposit);
    }

    // It finishes banking once it has set out to, and leaves itself time before the end.
    [[nodiscard]] bool must_bank() const {
        if (me_->load == 0) return false;
        const int way = ticks_to(level_->deposit);
        const int needed = way * (32 + slowness_) / 28 + me_->load * ticks_to_bank + 150;
        return me_->load >= std::min(quota() + quota() / 3, most_load) || way == 0 ||
               state_->tick + needed >= match_ticks ||
               (bot_->errand == Errand::bank && (way < 120 || state_->tokens.empty()));
    }

    bool gather() {
        int least = 110 - 2 * slowness_;
        bool is_found = false;
        for (const Token& token : state_->tokens) {
            const Cell cell = token.cell();
            if (token.speed_y != 0 || distance(cell, me_->body.cell()) > 8 ||
                !platforming::has_footing(level_->terrain, cell) || level_->is_in_deposit(cell))
                continue;
            // A token at the edge of the tile that it stands on is out of its reach.
            if (const int way = ticks_to(cell, least); way > 0 && way < least) {
                least = way;
                is_found = true;
                set(Errand::gather, cell);
            }
        }
        return is_found;
    }

    bool chase() {
        if (me_->item != Item::hammer) return false;
        const int keenness = bot_->style == Style::trapper ? 200 : 50;
        for (const Runner& rival : state_->runners) {
            if (&rival == me_ || rival.load < std::max(me_->load, 3) || !rival.can_be_hit() ||
                rival.body.stance != Stance::ground)
                continue;
            const std::optional<Stand> stand = stand_under(level_->terrain, rival.body);
            if (!stand || distance(stand->cell, me_->body.cell()) > keenness / 8 ||
                ticks_to(stand->cell, keenness) > keenness)
                continue;
            set(Errand::chase, stand->cell);
            return true;
        }
        return false;
    }

    bool fetch() {
        if (me_->item != Item::nothing) return false;
        const int keenness = bot_->style == Style::trapper ? 220 : 40;
        for (std::size_t index = 0; index < level_->crates.size(); ++index) {
            const Cell crate = level_->crates[index];
            const bool is_on_way = bot_->errand == Errand::fetch && bot_->goal == crate;
            const int limit = keenness + (is_on_way ? 60 : 0);
            if (state_->crates[index] > 0 || (bot_->errand == Errand::fetch && !is_on_way) ||
                ticks_to(crate, limit) > limit)
                continue;
            set(Errand::fetch, crate);
            return true;
        }
        return false;
    }

    [[nodiscard]] bool is_dry_for(Cell cell, int ticks) const {
        return cell.y <
               level_->lava_row(level_->rises_by(state_->tick + ticks + 2 * lava_warning_ticks));
    }

    // Until it is empty, or a rival is emptying it first.
    [[nodiscard]] bool keeps_to_node() const {
        if (bot_->errand != Errand::draw) return false;
        const auto index = std::ranges::find(level_->nodes, bot_->goal) - level_->nodes.begin();
        const int way = ticks_to(bot_->goal);
        return is_dry_for(bot_->goal, way) && state_->nodes[index].stock > 0 &&
               (way < 60 || slowness_ > 12 || !is_taken(bot_->goal));
    }

    [[nodiscard]] bool is_taken(Cell node) const {
        return std::ranges::any_of(state_->runners, [&](const Runner& rival) {
            return &rival != me_ && rival.is_present() && distance(rival.body.cell(), node) <= 3;
        });
    }

    // The ticks that each token from this node would cost.
    [[nodiscard]] int price_of(std::size_t index) const {
        const Cell node = level_->nodes[index];
        if (!is_dry_for(node, 0)) return no_way_ticks;  // Saves a search.
        const int way = ticks_to(node);
        if (way >= no_way_ticks || !is_dry_for(node, way)) return no_way_ticks;
        const int stock = std::min(state_->nodes[index].stock + way / 120, full_stock);
        const int home = routes_->ticks_between(node, level_->deposit, false);
        return 4 * (way + home / 3 + 60) / (is_taken(node) ? stock + 1 : 4 * stock + 1);
    }

    void go_to_node() {
        const bool is_careless = bot_->rng.below(32) < slowness_ - 6;
        int least = std::numeric_limits<int>::max();
        Cell best;
        for (std::size_t index = 0; index < level_->nodes.size(); ++index) {
            int price = price_of(index);
            if (is_careless && price < no_way_ticks) price = bot_->rng.below(100);
            if (price >= least) continue;
            least = price;
            best = level_->nodes[index];
        }
        constexpr int too_dear = 110;
        if (least >= no_way_ticks || (least > too_dear && 2 * me_->load >= quota()))
            return go_to_deposit();
        if (best != bot_->goal) bot_->pause = slowness_ * slowness_ / 5;
        set(Errand::draw, best);
    }

    const Level* level_;
    const State* state_;
    Routes* routes_;
    const Runner* me_;
    Bot* bot_;
    int stand_;
    int rises_;
    int slowness_;  // From 0.
};

}  // namespace

std::optional<Stand> stand_under(const Terrain& terrain, const Body& body) {
    if (body.stance != Stance::ground) return platforming::stand_of(body);
    const Cell cell = body.cell();
    if (platforming::has_footing(terrain, cell)) return Stand{cell};
    // It overhangs an edge.
    return Stand{cell + Cell{body.x < platforming::middle_of(cell.x) ? -1 : 1, 0}};
}

// Not inlined into a tick, which seldom needs it.
[[gnu::noinline]] void choose_errand(const Level& level, const State& state, Routes& routes,
                                     int seat, int stand, Bot& bot) {
    ErrandChooser(level, state, routes, seat, stand, bot).choose();
}

}  // namespace perennial::heist
