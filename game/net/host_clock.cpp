#include "game/net/host_clock.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace perennial::net {

void HostClock::take(const HostUpdate& update, Time now) {
    using std::chrono::milliseconds;
    constexpr std::size_t samples_kept = 31;
    // The offset creeps, so that play stays smooth, unless it is far out.
    constexpr Time largest_step = std::chrono::microseconds(500);
    constexpr Time far_out = milliseconds(60);

    if (std::exchange(last_sent_ms_, update.guest_sent_ms) == update.guest_sent_ms) return;
    const milliseconds sent(update.guest_sent_ms);
    samples_.push_back({milliseconds(update.arrived_ms) - sent,
                        std::max(now - sent - milliseconds(update.waited_ms), Time{})});
    if (samples_.size() > samples_kept) samples_.pop_front();
    const Time error = median_of(&Sample::offset) - offset_;
    const bool jumps = samples_.size() == 1 || std::chrono::abs(error) > far_out;
    offset_ += jumps ? error : std::clamp(error, -largest_step, largest_step);
}

Time HostClock::median_of(Time Sample::* figure) const {
    std::vector<Time> figures;
    figures.reserve(samples_.size());
    for (const Sample& sample : samples_) figures.push_back(sample.*figure);
    std::ranges::sort(figures);
    return figures.empty() ? Time{} : figures[(figures.size() - 1) / 2];
}

}  // namespace perennial::net
