// A network in memory and in the test's own time, which delays and loses what is sent.
#pragma once

#include <chrono>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/platform/network.hpp"

namespace perennial {

struct FakeLan {
    using Time = std::chrono::microseconds;

    struct Machine {
        Time cut_off_until{};
        // With the headers of IP, UDP and ENet.
        std::int64_t bytes_sent = 0;
        std::int64_t bytes_received = 0;
    };

    struct OpenPort {
        Advert advert;
        std::deque<std::unique_ptr<Connection>> waiting;
    };

    // The conditions that the protocol is held to.
    void make_slow_and_lossy() {
        delay = std::chrono::milliseconds(75);
        jitter = std::chrono::milliseconds(10);
        loss_percent = 5;
    }

    Time now{};
    Time delay{};  // Each way.
    Time jitter{};
    int loss_percent = 0;
    Rng rng{1};
    std::map<std::string, Machine> machines;  // These two are by address.
    std::map<std::string, OpenPort> listening;
    bool is_recorded = false;
    std::vector<std::string> record;  // Every message.
};

class FakeNetwork final : public Network {
public:
    explicit FakeNetwork(std::shared_ptr<FakeLan> joined = std::make_shared<FakeLan>(),
                         std::string own = "192.168.1.20")
        : lan(std::move(joined)), address(std::move(own)) {}

    std::unique_ptr<Connection> connect(const Endpoint& host, const std::string& pass) override;
    std::unique_ptr<Listener> listen(const Endpoint& at, const std::string& pass) override;
    std::unique_ptr<LanSearch> search() override;

    std::shared_ptr<FakeLan> lan;
    std::string address;
};

}  // namespace perennial
