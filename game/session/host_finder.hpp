// Keeps a list of the hosts on the LAN, for as long as it exists.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "engine/input/input.hpp"
#include "engine/platform/network.hpp"

namespace perennial {

class HostFinder {
public:
    explicit HostFinder(Network& network) : search_(network.search()) {}

    // True if the list has changed.
    bool update(Time elapsed) {
        constexpr Time between_queries = std::chrono::seconds(1);
        constexpr Time forgotten_after = std::chrono::milliseconds(3500);
        if (!search_) return false;
        const std::vector<FoundHost> before = hosts();
        now_ += elapsed;
        if (now_ >= query_due_) {
            query_due_ = now_ + between_queries;
            search_->ask();
        }
        for (const FoundHost& host : search_->answers()) note(host);
        std::erase_if(heard_,
                      [&](const Heard& heard) { return now_ - heard.at > forgotten_after; });
        return hosts() != before;
    }

    [[nodiscard]] std::vector<FoundHost> hosts() const {
        std::vector<FoundHost> found(heard_.size());
        std::ranges::transform(heard_, found.begin(), &Heard::host);
        return found;
    }

private:
    struct Heard {
        FoundHost host;
        Time at;
    };

    void note(const FoundHost& host) {
        constexpr std::size_t most_listed = 16;
        for (Heard& heard : heard_) {
            if (heard.host.endpoint != host.endpoint) continue;
            heard = {host, now_};
            return;
        }
        if (heard_.size() < most_listed) heard_.push_back({host, now_});
    }

    std::unique_ptr<LanSearch> search_;
    std::vector<Heard> heard_;
    Time now_{};
    Time query_due_{};
};

}  // namespace perennial
