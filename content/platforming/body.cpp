#include "content/platforming/body.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

namespace perennial::platforming {
namespace {

constexpr int jump_speed = 768;
constexpr int cut_jump_speed = 256;
constexpr int climb_speed = 256;
constexpr int coyote_ticks = 6;
constexpr int buffer_ticks = 6;
constexpr int corner_nudge = 1024;
constexpr int loose_ticks = 10;
// A shorter fall onto spikes is a step.
constexpr int least_impaling_fall = tile_units / 2;

class Mover {
public:
    Mover(const Terrain& terrain, Body& body, Buttons held)
        : terrain_(&terrain),
          body_(&body),
          held_(held),
          way_(int{holds(button::right)} - int{holds(button::left)}) {}

    Motion tick(int top_speed) {
        Body& body = *body_;
        const bool was_held = std::exchange(body.holds_jump, holds(button::jump));
        body.buffer =
            body.holds_jump && !was_held ? buffer_ticks + 1 : std::max(body.buffer - 1, 0);
        body.coyote = body.stance != Stance::air ? coyote_ticks + 1 : std::max(body.coyote - 1, 0);
        body.loose = std::max(body.loose - 1, 0);
        if (way_ != 0 && body.stance != Stance::hanging) body.facing = way_;

        catch_ladder();
        if (body.buffer > 0 && body.coyote > 0) jump();
        if (body.stance == Stance::hanging) hang();
        if (body.stance == Stance::climbing) {
            climb();
        } else if (body.stance != Stance::hanging) {
            const bool is_pressing_on_wall = run(top_speed);
            body.speed_y < 0 ? rise() : fall(is_pressing_on_wall);
            if (body.stance == Stance::air)
                body.speed_y = std::min(body.speed_y + gravity, fall_limit);
        }
        body.peak = body.stance == Stance::air ? std::min(body.peak, body.y) : body.y;
        return motion_;
    }

private:
    [[nodiscard]] bool holds(Buttons button) const { return (held_ & button) != 0; }
    [[nodiscard]] bool is_blocked(int x, int y) const {
        return hits_rock(*terrain_, body_->box().moved(x, y));
    }
    // In the column of the body's middle.
    [[nodiscard]] Tile tile_at_height(int y) const {
        return tile_at(*terrain_, {tile_of(body_->x), tile_of(y)});
    }
    [[nodiscard]] bool has_rung_at(int y) const {
        return tile_at_height(y) == Tile::ladder || tile_at_height(y) == Tile::rope;
    }

    void take_hold(Stance stance) {
        body_->stance = stance;
        body_->speed_x = body_->speed_y = 0;
        motion_.grabbed = true;
    }

    void let_go(int speed_y) {
        body_->stance = Stance::air;
        body_->speed_y = speed_y;
        body_->loose = loose_ticks;
    }

    void catch_ladder() {
        Body& body = *body_;
        if (body.stance == Stance::climbing || (body.loose > 0 && body.stance == Stance::air))
            return;
        const bool goes_up = holds(button::up) && has_rung_at(body.y - body_height / 2);
        const bool goes_down = holds(button::down) && body.stance == Stance::ground &&
                               tile_at_height(body.y) == Tile::ladder;
        if (!goes_up && !goes_down) return;
        take_hold(Stance::climbing);
        body.y -= body.y % climb_speed;
    }

    // With down held it drops instead, through a platform or from a hold.
    void jump() {
        Body& body = *body_;
        body.buffer = body.coyote = 0;
        const bool has_hold = body.stance == Stance::climbing || body.stance == Stance::hanging;
        if (holds(button::down) && body.stance != Stance::air && !is_blocked(0, gravity)) {
            body.y += gravity;
            return let_go(0);
        }
        if (has_hold) let_go(0);
        body.stance = Stance::air;
        body.speed_y = -jump_speed;
        body.is_jumping = motion_.jumped = true;
    }

    void hang() {
        const bool has_ledge = is_blocked(body_->facing, 0);
        if (holds(button::down) || way_ == -body_->facing || !has_ledge) let_go(0);
    }

    void climb() {
        Body& body = *body_;
        const int way = int{holds(button::down)} - int{holds(button::up)};
        // With a small hop, which carries it onto a floor that is level with its feet.
        if (way == 0 && way_ != 0 && !is_blocked(way_ * corner_nudge, -corner_nudge / 2))
            return let_go(-cut_jump_speed);
        body.x += std::clamp(middle_of(tile_of(body.x)) - body.x, -run_speed, run_speed);
        const int step = way * climb_speed;
        const bool is_past_rope = way < 0 && tile_at_height(body.y - 1) == Tile::rope &&
                                  !has_rung_at(body.y + step - body_height / 2);
        if (!is_blocked(0, step) && !is_past_rope) body.y += step;
        const bool has_rung = has_rung_at(body.y - 1) || has_rung_at(body.y - body_height / 2);
        if ((way > 0 || !has_rung) && floor_within(*terrain_, body.box(), 0) &&
            (way <= 0 || tile_at_height(body.y) != Tile::ladder)) {
            body.stance = Stance::ground;
        } else if (!has_rung) {
            body.stance = Stance::air;
        }
    }

    // True if a wall stops it while it is steered that way.
    bool run(int top_speed) {
        Body& body = *body_;
        body.speed_x += std::clamp(way_ * top_speed - body.speed_x, -acceleration, acceleration);
        if (body.speed_x == 0) return false;
        // A jump that falls just short is lifted onto the corner.
        const int lift = body.y % tile_units;
        if (body.coyote == 0 && lift <= corner_nudge && is_blocked(body.speed_x, 0) &&
            !is_blocked(body.speed_x, -lift))
            body.y -= lift;
        if (!is_blocked(body.speed_x, 0)) {
            body.x += body.speed_x;
            return false;
        }
        const int side = body.speed_x < 0 ? -1 : 1;
        body.x = middle_of(tile_of(body.x)) + side * (tile_units - body_width) / 2;
        body.speed_x = 0;
        return side == way_;
    }

    void rise() {
        Body& body = *body_;
        if (body.is_jumping && !body.holds_jump)
            body.speed_y = std::max(body.speed_y, -cut_jump_speed);
        if (is_blocked(0, body.speed_y)) {
            // A head that clips a corner slips past it.
            const int off_middle = body.x - middle_of(tile_of(body.x));
            const int slack = (tile_units - body_width) / 2;
            const int nudge = std::clamp(off_middle, -slack, slack) - off_middle;
            if (std::abs(nudge) > corner_nudge || is_blocked(nudge, body.speed_y)) {
                body.y = tile_of(body.y - body_height) * tile_units + body_height;
                body.speed_y = 0;
                return;
            }
            body.x += nudge;
        }
        body.y += body.speed_y;
    }

    void fall(bool is_pressing_on_wall) {
        Body& body = *body_;
        body.is_jumping = false;
        if (const std::optional<int> floor = floor_within(*terrain_, body.box(), body.speed_y)) {
            body.y = *floor;
            body.speed_y = 0;
            if (std::exchange(body.stance, Stance::ground) == Stance::ground) return;
            motion_.landed = true;
            motion_.fall = body.y - body.peak;
            motion_.is_impaled =
                motion_.fall >= least_impaling_fall && tile_at_height(body.y - 1) == Tile::spikes;
            return;
        }
        body.stance = Stance::air;
        const int head = body.y - body_height;
        const Cell beside{tile_of(body.x), tile_of(head + body.speed_y)};
        if (is_pressing_on_wall && body.loose == 0 && !holds(button::down) &&
            beside.y * tile_units >= head && has_ledge(*terrain_, beside, way_)) {
            body.y = beside.y * tile_units + body_height;
            return take_hold(Stance::hanging);
        }
        body.y += body.speed_y;
    }

    const Terrain* terrain_;
    Body* body_;
    Buttons held_;
    int way_;  // -1, 0 or 1.
    Motion motion_;
};

}  // namespace

void Body::launch(int new_speed_x, int new_speed_y) {
    speed_x = new_speed_x;
    speed_y = new_speed_y;
    stance = Stance::air;
    peak = y;
    coyote = 0;
    is_jumping = false;
}

void Body::hash_into(Hasher& hasher) const {
    hasher.add(x, y, speed_x, speed_y, stance, facing, peak, coyote, buffer, loose, holds_jump,
               is_jumping);
}

// All that it calls is inlined: generators and bots spend much of their time here.
[[gnu::flatten]] Motion move(const Terrain& terrain, Body& body, Buttons held, int top_speed) {
    return Mover(terrain, body, held).tick(top_speed);
}

}  // namespace perennial::platforming
