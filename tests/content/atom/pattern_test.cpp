#include "content/atom/pattern.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <vector>

#include "tests/content/atom/helpers.hpp"
#include "tests/support/catch.hpp"

namespace perennial::atom {
namespace {

std::vector<Polar> bullets_at(const Wave& wave, int ticks) {
    std::vector<Polar> places;
    for_each_bullet(wave, ticks * moments_per_tick,
                    [&](const Bullet& bullet) { places.push_back(place_of(wave, bullet)); });
    return places;
}

TEST_CASE("Atom has 2,160 patterns, rated from 1 to 140", "[atom]") {
    std::set<std::array<int, 6>> distinct;
    std::vector<int> ratings;
    for (const Pattern& pattern : all_patterns()) {
        distinct.insert({static_cast<int>(pattern.path), pattern.spawners, pattern.tempo,
                         pattern.fan, pattern.shots, static_cast<int>(pattern.motion)});
        ratings.push_back(pattern.rating());
    }
    CHECK(ratings.size() == 2160);
    CHECK(distinct.size() == 2160);
    CHECK(std::ranges::min(ratings) == 1);
    CHECK(std::ranges::max(ratings) == 140);
    CHECK(patterns_in_band(band_at(0)).size() == 47);
    CHECK(patterns_in_band(band_at(50)).size() == 1287);
}

TEST_CASE("Atom's ratings follow the published equation", "[atom]") {
    constexpr std::array path_scores{1.0, 2.0, 2.5, 2.5};
    for (const Pattern& pattern : all_patterns()) {
        const int interval = pattern.interval_ms();
        const double tempo = 1 + (interval <= 700 ? 0.25 : 0) + (interval == 600 ? 0.25 : 0);
        const double volume = std::floor(path_scores[static_cast<int>(pattern.path)] *
                                         pattern.spawners * pattern.shots * pattern.fan);
        const int motion = pattern.motion == Motion::still ? 0 : 5;
        REQUIRE(pattern.rating() == motion + static_cast<int>(tempo * volume));
    }
}

TEST_CASE("Atom's bands change at rungs 5, 10, 15, 20, 30, 40 and 50", "[atom]") {
    int band = 0;
    for (const int rung : {5, 10, 15, 20, 30, 40, 50}) {
        CHECK(band_at(rung - 1) == band);
        CHECK(band_at(rung) == ++band);
    }
    CHECK(band_at(100'000) == 7);
}

TEST_CASE("Each interval fires spawners times fan times shots bullets", "[atom]") {
    const Wave wave{{.spawners = 4, .tempo = 4, .fan = 3, .shots = 2}};
    CHECK(bullets_at(wave, -1).empty());
    CHECK(bullets_at(wave, 0).size() == 12);
    CHECK(bullets_at(wave, 35).size() == 24);
    CHECK(bullets_at(wave, 36).size() == 36);  // 600 ms.
}

TEST_CASE("Each bullet path has its own shape", "[atom]") {
    struct Shape {
        bool goes_back, turns_left, turns_right;
        bool operator==(const Shape&) const = default;
    };
    const auto shape_of = [](BulletPath path) {
        const Wave wave{{.path = path}};
        Shape shape{};
        for (Moment age = moments_per_tick; age < bullet_life; age += moments_per_tick) {
            const Polar before = place_of(wave, {0, age - moments_per_tick});
            const Polar now = place_of(wave, {0, age});
            shape.goes_back |= now.fine_radius < before.fine_radius;
            shape.turns_left |= now.angle < before.angle;
            shape.turns_right |= now.angle > before.angle;
        }
        // It must not vanish where a player could see it do so.
        CHECK(place_of(wave, {0, bullet_life}).fine_radius > (340 + 18) * fine_per_unit);
        return shape;
    };
    CHECK(shape_of(BulletPath::straight) == Shape{false, false, false});
    CHECK(shape_of(BulletPath::sine) == Shape{false, true, true});
    CHECK(shape_of(BulletPath::spring) == Shape{true, false, false});
    CHECK(shape_of(BulletPath::circular) == Shape{false, true, false});
}

TEST_CASE("Spawners stand still, circle, or swing to and fro", "[atom]") {
    const auto degrees_after = [](Motion motion, int seconds) {
        const int angle = spawner_angle({{.motion = motion}}, 0, seconds * 60 * moments_per_tick);
        return std::lround(360.0 * angle / full_turn);
    };
    CHECK(degrees_after(Motion::still, 3) == 0);
    CHECK(degrees_after(Motion::circling, 1) == 40);
    CHECK(degrees_after(Motion::circling, 3) == 120);
    CHECK(degrees_after(Motion::ping_pong, 1) == 40);
    CHECK(degrees_after(Motion::ping_pong, 3) == -40);
}

}  // namespace
}  // namespace perennial::atom
