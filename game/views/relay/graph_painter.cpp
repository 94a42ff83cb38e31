#include "game/views/relay/graph_painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "content/relay/watch.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/relay/floor_painter.hpp"

namespace perennial::relay {

void GraphPainter::paint_links(const Switches& switches) const {
    for (const Node& node : level_->nodes) {
        const Ports ports = ports_of(*level_, switches, node);
        for (const Direction direction : directions) {
            if ((ports & port(direction)) == 0) continue;
            const Node* const next = linked_node(*level_, switches, node, direction);
            if (next == nullptr) {
                canvas_->sprite(
                    "relay/broken",
                    projection_->at(place_of(node.at) + place_of(offset(direction)) * 0.8F),
                    1.1F * projection_->scale,
                    {Color{}.faded(1.6F * opacity_),
                     {1, 1},
                     degrees_facing(projection_->shown(direction))});
            } else if (node.at < next->at) {
                canvas_->fill(projection_->box(node.at, next->at, 0.13F),
                              theme::aqua.faded(0.8F * opacity_));
            }
        }
    }
}

void GraphPainter::paint_nodes(const State& state) const {
    constexpr std::array arts{"relay/node",     "relay/entry", "relay/latch", "relay/hold",
                              "relay/firewall", "relay/core",  "relay/latch"};
    const float tile = projection_->scale;
    for (const Node& node : level_->nodes) {
        const DeviceSet devices = devices_worked_from(*level_, node.at);
        const bool is_spent = node.kind == Node::Kind::latch && devices != 0 &&
                              (devices & ~(state.switches.worked | state.told)) == 0;
        const bool is_dropped =
            node.kind == Node::Kind::firewall && !is_firewall_up(*level_, state.switches, node);
        const bool is_plain = is_dropped || node.kind == Node::Kind::plain;
        std::string_view art = is_plain ? "relay/node" : arts[static_cast<int>(node.kind)];
        if (is_spent) art = "relay/latch-used";
        const bool is_turned = node.kind == Node::Kind::plain &&
                               std::ranges::count(level_->devices, node.at, &Machine::target) > 0;
        const float beat =
            node.kind >= Node::Kind::firewall && node.kind != Node::Kind::decoy && !is_dropped
                ? 1 + 0.05F * std::sin(5 * seconds_)
                : 1;
        canvas_->sprite(is_turned ? "relay/turnable" : art, projection_->at(node.at),
                        (is_plain && !is_turned ? 0.6F : 1.2F) * tile,
                        {Color{}.faded(is_plain ? opacity_ : 1.4F * opacity_), {beat, beat}});
    }
    for (int index = 0; index < std::ssize(level_->devices); ++index) {
        if (state.locked[index] > 0 && level_->devices[index].is_console())
            canvas_->sprite("ui/clock", projection_->at(level_->devices[index].target),
                            0.9F * tile);
    }
}

void GraphPainter::paint_sentinels(int tick) const {
    for (const Patrol& patrol : level_->patrols) {
        if (patrol.layer != Role::hacker) continue;
        const Color tint = Color{}.faded(1.2F * opacity_);
        const Vec2 at = projection_->at(in_tiles(pose_of(patrol, tick).place));
        canvas_->sprite("relay/spikes", at, 1.3F * projection_->scale,
                        {tint, {1, 1}, 140 * seconds_});
        canvas_->sprite("relay/sentinel", at, 0.85F * projection_->scale, {tint});
    }
}

void GraphPainter::paint_decoys() const {
    for (const Node& node : level_->nodes) {
        if (node.kind == Node::Kind::decoy)
            canvas_->sprite("relay/decoy", projection_->at(node.at), 1.2F * projection_->scale);
    }
}

}  // namespace perennial::relay
