#include "tests/engine/audio/tape.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include <SDL.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/audio/loudness.hpp"

namespace perennial {
namespace {

constexpr int pipe_bytes = 4096;

std::size_t stereo_samples_in(float seconds) {
    return stereo * static_cast<std::size_t>(std::lround(seconds * samples_a_second));
}

}  // namespace

Tape::Tape() {
    const std::string path = scratch_.path("mix");
    mkfifo(path.c_str(), S_IRUSR | S_IWUSR);
    // Opening must not wait for a writer, but reading must, so the flag is then cleared.
    pipe_ = open(path.c_str(), O_RDONLY | O_NONBLOCK);
    if (pipe_ < 0) throw std::runtime_error("cannot open a pipe for the mix");
    fcntl(pipe_, F_SETFL, 0);
#ifdef F_SETPIPE_SZ
    fcntl(pipe_, F_SETPIPE_SZ, pipe_bytes);
#endif
    SDL_setenv("SDL_DISKAUDIOFILE", path.c_str(), 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "0", 1);
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
}

Tape::~Tape() {
    if (drain_.joinable()) drain_.join();
    close(pipe_);
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
}

void Tape::record(float seconds) {
    const std::size_t count = stereo_samples_in(seconds);
    samples.resize(samples.size() + count);
    std::span<std::byte> room = std::as_writable_bytes(std::span(samples).last(count));
    while (!room.empty()) {
        const ssize_t got = read(pipe_, room.data(), room.size());
        if (got <= 0) throw std::runtime_error("the mixer is not running");
        room = room.subspan(got);
    }
}

void Tape::let_go() {
    drain_ = std::thread([this] {
        std::array<char, pipe_bytes> unheard{};
        while (read(pipe_, unheard.data(), unheard.size()) > 0) {
        }
    });
}

float peak_of(std::span<const float> samples) {
    const auto [lowest, highest] = std::ranges::minmax(samples);
    return std::max(-lowest, highest);
}

float decibels_of(std::span<const float> samples) {
    double energy = 0;
    for (const float sample : samples) energy += sample * sample;
    return static_cast<float>(10 * std::log10(energy / static_cast<double>(samples.size())));
}

std::span<const float> last_seconds(std::span<const float> samples, float seconds) {
    return samples.last(stereo_samples_in(seconds));
}

}  // namespace perennial
