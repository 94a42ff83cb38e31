#include <algorithm>
#include <cmath>

#include "engine/audio/music/composer.hpp"
#include "tests/engine/audio/listening.hpp"
#include "tests/engine/audio/tape.hpp"
#include "tests/support/catch.hpp"

namespace perennial::music {
namespace {

constexpr Tension full_action{.action = 1};

// Each pass leaves less of a smooth sound and more of a jump: after six, a jump of 0.002 has
// become 0.02, and a tone of 2 kHz is 3,000 times smaller.
float roughness_of(std::vector<float> samples) {
    for (int pass = 0; pass < 6; ++pass) {
        for (std::size_t index = samples.size() - 1; index >= stereo; --index)
            samples[index] -= samples[index - stereo];
    }
    return peak_of(samples);
}

// Counted in the left channel.
int cycles_in(std::span<const float> samples) {
    int cycles = 0;
    for (std::size_t left = stereo; left < samples.size(); left += stereo)
        cycles += samples[left - stereo] > 0 && samples[left] <= 0 ? 1 : 0;
    return cycles;
}

// Noise is all jumps, and would hide a click.
Style without_noise(Style style) {
    std::erase_if(style.parts, [](const Part& part) {
        return part.instrument == Instrument::brush || part.instrument == Instrument::shaker;
    });
    return style;
}

// At 120 beats a minute, so that a bar is two seconds, with one note at the start of each.
Piece metronome(int key) {
    const Part part{.role = Role::drum, .instrument = Instrument::wood};
    return {{.tempo = 120, .parts = {part}}, key, 16, {{.pitch = 72 + key}}};
}

}  // namespace

TEST_CASE("a piece sounds the same in buffers of any size", "[music]") {
    const Piece piece = compose(style_in("ui"), 1);
    Listener whole(piece);
    whole.listen(2);
    Listener piecemeal(piece);
    for (int slice = 0; slice < 128; ++slice) piecemeal.listen(1.F / 64);
    Listener other(compose(style_in("ui"), 2));
    other.listen(2);
    CHECK(std::ranges::equal(whole.heard, piecemeal.heard));
    CHECK_FALSE(std::ranges::equal(whole.heard, other.heard));
}

TEST_CASE("a note sounds at its pitch", "[music]") {
    Listener listener({{.parts = {{.instrument = Instrument::bell}}}, 0, 16, {{0, 16, 0, 69}}});
    listener.listen(0.5F);
    CHECK(std::abs(cycles_in(listener.listen(1)) - 440) <= 1);
}

TEST_CASE("each request plays the next bar of a tune that is otherwise silent", "[music]") {
    // Three bars of a second and a half, of which the second is a rest.
    const Part tune{.instrument = Instrument::bell, .on_request = true};
    Listener listener(
        {{.beats_a_bar = 3, .parts = {tune}}, 0, 36, {{0, 12, 0, 69}, {24, 12, 0, 57}}});
    CHECK(peak_of(listener.listen(5)) < 0.001F);
    for (const int hertz : {440, 220, 440}) {
        listener.player.request_bar();
        CHECK(peak_of(listener.listen(0.5F)) > 0.01F);
        CHECK(std::abs(2 * cycles_in(listener.listen(0.5F)) - hertz) <= 4);
        listener.listen(4);
        CHECK(peak_of(listener.listen(5)) < 0.001F);
    }
}

TEST_CASE("nothing that the music player is told makes it click", "[music]") {
    for (const std::string& folder : folders_with("music.json")) {
        INFO(folder);
        const Style style = without_noise(style_in(folder));
        Listener listener(compose(style, 1), full_action);
        listener.listen(3);
        for (const bool is_on : {true, false}) {
            listener.player.set_tension({1, is_on ? 1.F : 0.F});
            listener.listen(2);
            listener.player.duck(is_on);
            listener.player.request_bar();
            listener.listen(0.7F);
        }
        listener.player.set_gain(0);
        listener.listen(0.3F);
        listener.player.set_gain(1);
        listener.player.cue(compose(style, 2));
        listener.listen(7);
        listener.player.cue(compose(without_noise(style_in("ui")), 3));
        listener.listen(2);
        CHECK(decibels_of(listener.heard) > -30);
        CHECK(roughness_of(listener.heard) < 0.02F);
    }
}

TEST_CASE("a part is heard from the action it joins at to the danger it leaves at", "[music]") {
    Piece piece = metronome(0);
    piece.style.parts[0].joins = 0.5F;
    piece.style.parts[0].leaves = 0.5F;
    Listener listener(piece);
    const auto is_heard_at = [&](Tension tension) {
        listener.player.set_tension(tension);
        listener.listen(8);
        return peak_of(listener.listen(2)) > 0.001F;
    };
    CHECK_FALSE(is_heard_at({0.4F, 0}));
    CHECK(is_heard_at({0.6F, 0.4F}));
    CHECK_FALSE(is_heard_at({0.6F, 0.6F}));
    CHECK(is_heard_at({7, -7}));
    CHECK_FALSE(is_heard_at({NAN, 0}));
}

TEST_CASE("each mode's music grows with action and thins with danger", "[music]") {
    for (const std::string& folder : folders_with("music.json")) {
        if (folder == "ui") continue;
        INFO(folder);
        const Piece piece = compose(style_in(folder), 5);
        const auto power_at = [&](Tension tension) {
            return decibels_of(Listener(piece, tension).listen(8));
        };
        const float half = power_at({.action = 0.4F});
        const float full = power_at(full_action);
        CHECK(half > power_at({}) + 1);
        CHECK(full > half);
        CHECK(full > power_at({1, 1}) + 2);
        CHECK(std::abs(full + 20) < 2.5F);
    }
}

TEST_CASE("a piece in the same style waits for a phrase and keeps the beat", "[music]") {
    Listener listener(metronome(0));
    listener.listen(1);
    listener.player.cue(metronome(2));
    listener.listen(6.95F);
    CHECK(listener.player.key() == 0);
    listener.listen(0.1F);
    CHECK(listener.player.key() == 2);

    listener.listen(8.95F);
    listener.player.cue(metronome(5));
    CHECK(peak_of(listener.listen(0.99F)) < 0.001F);
    CHECK(peak_of(listener.listen(0.02F)) > 0.1F);
    CHECK(listener.player.key() == 5);
}

TEST_CASE("a piece in another style fades in at once with no gap", "[music]") {
    Listener listener(compose(style_in("ui"), 1));
    listener.listen(2);
    Piece next = compose(style_in("hop"), 1);
    next.key = 1;
    listener.player.cue(next);
    listener.listen(0.3F);
    CHECK(listener.player.key() == 1);
    for (int tenth = 0; tenth < 15; ++tenth) CHECK(decibels_of(listener.listen(0.1F)) > -40);
}

}  // namespace perennial::music
