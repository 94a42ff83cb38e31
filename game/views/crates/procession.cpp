#include "game/views/crates/procession.hpp"

#include <algorithm>
#include <cmath>

#include "engine/ui/easing.hpp"

namespace perennial::crates {
namespace {

constexpr float walk_seconds = 0.11F;
constexpr float push_seconds = 0.15F;

}  // namespace

void Procession::cut_to(const Placement& placement) {
    waiting_.resize(std::min<std::size_t>(waiting_.size(), 1));
    waiting_.push_back({placement});
}

std::vector<Stride> Procession::advance(float seconds) {
    std::vector<Stride> ended;
    if (!is_moving()) return ended;
    const bool pushes = step_under_way().value_or(Step{}).pushes;
    part_ += seconds * std::sqrt(real(waiting_.size())) / (pushes ? push_seconds : walk_seconds);
    while (part_ >= 1 && is_moving()) {
        shown_ = waiting_.front().after;
        ended.push_back(std::move(waiting_.front()));
        waiting_.pop_front();
        --part_;
    }
    if (!is_moving()) part_ = 0;
    return ended;
}

// A walk of many strides keeps its speed, and eases only into the last.
Vec2 Procession::between(Cell from, Cell to) const {
    const float eased = waiting_.size() > 1 ? part_ : (part_ + ease_out(part_)) / 2;
    return lerp(place_of(from), place_of(to), eased);
}

}  // namespace perennial::crates
