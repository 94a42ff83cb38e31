#include "content/atom/bullets.hpp"

namespace perennial::atom {
namespace {

constexpr Moment moments_per_second = ticks_per_second * moments_per_tick;
constexpr Moment head_start = 100 * moments_per_tick;  // What the bloom gains on the clock.
constexpr int bullet_speed = 120;                      // Units a second.

constexpr int sway = 24;  // Units to each side, on a sine path.
constexpr Moment sway_period = 66 * moments_per_tick;
constexpr int recoil = 28;  // Units ahead and behind, on a spring path.
constexpr Moment recoil_period = 68 * moments_per_tick;
constexpr Moment curl_period = 10 * moments_per_second;  // For a circular path to go right round.

constexpr Moment circling_period = 9 * moments_per_second;
constexpr int swing_angle = from_degrees(40);
constexpr Moment swing_period = 4 * moments_per_second;

constexpr int angle_per_radian = 10'430;

// How far round something is that goes round once in `period`.
int cycle(Moment time, Moment period) {
    return static_cast<int>(std::int64_t{time % period} * full_turn / period);
}

}  // namespace

Moment moment_at(int clock) {
    constexpr int bloom_ticks = launch_clock - firing_clock;
    const int left = std::clamp(launch_clock - clock, 0, bloom_ticks);
    const Moment gained = head_start - head_start * left * left / (bloom_ticks * bloom_ticks);
    return (clock - firing_clock) * moments_per_tick + gained;
}

int spawner_angle(const Wave& wave, int spawner, Moment now) {
    const int home = from_degrees(wave.phase_degrees) + spawner * full_turn / wave.pattern.spawners;
    switch (wave.pattern.motion) {
        case Motion::circling: return home + sign_of(wave.spin) * cycle(now, circling_period);
        case Motion::ping_pong:
            return home + sign_of(wave.spin) * scaled(swing_angle, sine(cycle(now, swing_period)));
        case Motion::still: break;
    }
    return home;
}

Polar place_of(const Wave& wave, const Bullet& bullet) {
    const int flown = bullet.age * bullet_speed * fine_per_unit / moments_per_second;
    Polar place{muzzle_radius * fine_per_unit + flown, bullet.heading};
    switch (wave.pattern.path) {
        case BulletPath::sine: {
            const int aside = scaled(sway * fine_per_unit, sine(cycle(bullet.age, sway_period)));
            place.angle += sign_of(wave.spin) * aside * angle_per_radian / place.fine_radius;
            break;
        }
        case BulletPath::spring:
            place.fine_radius +=
                scaled(recoil * fine_per_unit, sine(cycle(bullet.age, recoil_period)));
            break;
        case BulletPath::circular:
            place.angle -= sign_of(wave.spin) * cycle(bullet.age, curl_period);
            break;
        case BulletPath::straight: break;
    }
    return place;
}

int rows_fired(const Pattern& pattern, Moment now) {
    return now < 0 ? 0 : now / interval_of(pattern) + 1;
}

Lanes lanes_under_fire(const Leg& leg, int clock, int margin) {
    const int angle = leg.angle_at(clock);
    Lanes lanes = 0;
    for_each_bullet(leg.wave, moment_at(clock), [&](const Bullet& bullet) {
        lanes |= lanes_near(place_of(leg.wave, bullet), angle, bullet_reach + margin);
    });
    return lanes;
}

bool is_struck(const Leg& leg, int clock, int lane, int& mercy) {
    if (mercy > 0) {
        --mercy;
        return false;
    }
    if ((lanes_under_fire(leg, clock) & only(lane)) == 0) return false;
    mercy = mercy_ticks;
    return true;
}

}  // namespace perennial::atom
