// Follows the ship, and keeps in view where it goes next.
#pragma once

#include <optional>

#include "content/orbit/state.hpp"
#include "engine/ui/camera.hpp"
#include "game/views/orbit/projection.hpp"

namespace perennial::orbit {

// The next attracting body in the level's order, or else the black hole.
int body_after(const Level& level, int body);

// The gate whose first mouth lies nearer to this attracting body than to any other.
std::optional<int> gate_from(const Level& level, int body);

class Framing {
public:
    Framing(const Level& level, const State& state);

    void update(const State& state, float seconds);
    // Goes back to the ship at once.
    void cut_to(const State& state);

    [[nodiscard]] CameraProjection projection(bool is_turned) const;
    // The body that the ship last circled.
    [[nodiscard]] int last_body() const { return last_body_; }

private:
    [[nodiscard]] Vector keeping_in_view(Vector wanted, Vector centre, float radius) const;
    [[nodiscard]] Vector wanted_focus(const State& state) const;

    const Level* level_;
    int last_body_ = 0;
    // It follows the wanted focus, and `focus_` follows it, so that pans start gently.
    Follower lead_;
    Follower focus_;
    float scale_;
    std::optional<Vector> fixed_focus_;  // For a level that fits the screen.
};

}  // namespace perennial::orbit
