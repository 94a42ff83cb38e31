// RelayView: its words, its lessons and the music's tension.
#include <algorithm>
#include <bit>
#include <string>

#include <fmt/core.h>

#include "content/relay/passwords.hpp"
#include "content/relay/watch.hpp"
#include "engine/core/text.hpp"
#include "engine/rules/fingerprint.hpp"
#include "engine/rules/time_text.hpp"
#include "game/views/lesson_ids.hpp"
#include "game/views/relay/view.hpp"

namespace perennial::relay {
namespace {

std::string_view lesson_on(const Machine& device) {
    return std::array{
        "latch", "core", "hold", "hold", "terminal", "junction"}[static_cast<int>(device.kind)];
}

std::string clock_text(int ticks) {
    return time_text(ticks, Ranking::stars_tries_time);
}

}  // namespace

Tension RelayView::tension() const {
    const State& state = play_->state();
    if (play_->moves() == 0) return {};
    const float share = real(std::popcount(state.switches.worked | state.told)) /
                        real(play_->level().devices.size());
    return {.action = state.has_prize ? 1 : 0.15F + 0.8F * share,
            .danger = state.suspicion > 0 ? 0.9F : 0};
}

std::string RelayView::headline() const {
    const Level& level = play_->level();
    const State& state = play_->state();
    if (state.has_prize) return "Back to the exit";
    const Machine& vault = *std::ranges::find(level.devices, Machine::Kind::vault, &Machine::kind);
    if ((state.switches.worked & bit_of(level, vault)) != 0) return "Take the prize";
    if (level.is_apart() && !state.has_chosen) return "Pick a role each";
    return shows(Role::hacker) ? "Reach the core" : "Reach the vault";
}

Readout RelayView::readout(Device /*device*/) const {
    const Level& level = play_->level();
    const State& state = play_->state();
    const std::optional<int> allowed = ticks_allowed(level);
    const std::string time =
        clock_text(state.tick) + (allowed ? " of " + clock_text(*allowed) : "");
    Readout readout{headline(),
                    time,
                    {{Control::primary, picker_ ? "Pick" : "Work", true, "relay/work"}},
                    time};
    if (state.times_caught > 0) readout.result += ", caught " + counted(state.times_caught, "time");
    if (!level.is_apart())
        readout.prompts.push_back({Control::secondary, "Swap", true, "ui/shuffle"});
    if (picker_ && state.has_chosen)
        readout.prompts.push_back({Control::secondary, "Erase", true, "ui/undo"});
    if (is_pair() && play_->moves() == 0)
        readout.footnote =
            "The first to press is the agent: WASD and E, arrows and Enter, or a pad";
    if (state.shown && state.last_role == Role::hacker && state.is_won) {
        const auto [first, second, third] =
            icons_of(password_of(level, level.devices[*state.shown]));
        readout.result = fmt::format("The vault opens to {}, {}, {}", fingerprint_icons[first],
                                     fingerprint_icons[second], fingerprint_icons[third]);
    }
    return readout;
}

std::vector<std::string_view> RelayView::lessons() const {
    const Level& level = play_->level();
    std::vector<std::string_view> ids;
    if (play_->state().times_caught > 0) ids.emplace_back("refuge");
    if (level.is_apart()) ids.emplace_back("password");
    for (const Machine& device : level.devices) {
        if ((pending_ & bit_of(level, device)) != 0) add_once(ids, lesson_on(device));
    }
    if (!level.is_apart()) ids.emplace_back("swap");
    return ids;
}

std::vector<std::string_view> RelayView::pieces() const {
    const Level& level = play_->level();
    std::vector<std::string_view> ids{level.is_apart() ? "password" : "swap"};
    for (const Machine& device : level.devices) add_once(ids, lesson_on(device));
    for (const Patrol& patrol : level.patrols)
        add_once(ids, patrol.layer == Role::agent ? "guard" : "sentinel");
    ids.emplace_back("refuge");
    if (std::ranges::count(level.tiles.values(), Tile::mine) > 0) ids.emplace_back("mine");
    if (std::ranges::count(level.nodes, Node::Kind::decoy, &Node::kind) > 0)
        ids.emplace_back("decoy");
    return ids;
}

// It tells nothing of what this player cannot see.
std::string_view RelayView::lesson_at(Vec2 place) const {
    const Level& level = play_->level();
    const Cell cell = projection_.cell_at(place);
    if (!level.tiles.contains(cell)) return "";
    if (picker_) return "password";
    for (const Patrol& patrol : level.patrols) {
        if (shows(patrol.layer) && pose_of(patrol, play_->state().tick).cell() == cell)
            return patrol.layer == Role::agent ? "guard" : "sentinel";
    }
    for (const Machine& device : level.devices) {
        if ((shows(Role::agent) && device.at == cell) ||
            (shows(Role::hacker) && device.target == cell))
            return lesson_on(device);
    }
    if (const Node* const node = level.node_at(cell);
        node != nullptr && node->kind == Node::Kind::decoy)
        return shows(Role::agent) ? "decoy" : "latch";
    if (level.tiles[cell] == Tile::mine) return shows(Role::hacker) ? "mine" : "";
    if (level.tiles[cell] == Tile::prize || level.tiles[cell] == Tile::exit) return "core";
    return is_in_cover(level, cell) ? "refuge" : "";
}

}  // namespace perennial::relay
