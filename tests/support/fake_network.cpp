#include "tests/support/fake_network.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/core/errors.hpp"

namespace perennial {
namespace {

// The messages on their way to one end of a connection.
struct Arrivals {
    std::multimap<FakeLan::Time, std::string> messages;
    FakeLan::Time last_reliable{};
    std::optional<FakeLan::Time> closes_at;
};

// Empty if it is lost.
std::optional<FakeLan::Time> trip_on(FakeLan& lan) {
    if (lan.rng.below(100) < lan.loss_percent) return std::nullopt;
    const auto jitter = static_cast<int>(lan.jitter.count());
    return lan.delay + FakeLan::Time(lan.rng.between(-jitter, jitter));
}

// As ENet does at first, it sends again after half a second, and then after twice as long.
FakeLan::Time reliable_trip_on(FakeLan& lan) {
    FakeLan::Time waited{};
    for (FakeLan::Time timeout = std::chrono::milliseconds(500);; timeout *= 2) {
        if (const std::optional<FakeLan::Time> trip = trip_on(lan)) return waited + *trip;
        waited += timeout;
    }
}

class FakeConnection final : public Connection {
public:
    struct End {
        std::string address;
        std::shared_ptr<Arrivals> arrivals = std::make_shared<Arrivals>();
    };

    FakeConnection(std::shared_ptr<FakeLan> lan, End own, End other, FakeLan::Time opens_at)
        : lan_(std::move(lan)),
          own_(std::move(own)),
          other_(std::move(other)),
          opens_at_(opens_at) {}

    ~FakeConnection() override {
        if (!is_cut_off())
            other_.arrivals->closes_at =
                std::max(lan_->now + lan_->delay, other_.arrivals->last_reliable);
    }

    void send(std::string_view message, Delivery delivery) override {
        constexpr int header_bytes = 20 + 8 + 12;
        if (state() != State::open) return;
        if (lan_->is_recorded) lan_->record.emplace_back(message);
        lan_->machines[own_.address].bytes_sent += std::ssize(message) + header_bytes;
        lan_->machines[other_.address].bytes_received += std::ssize(message) + header_bytes;
        Arrivals& arrivals = *other_.arrivals;
        if (is_cut_off()) return;
        if (delivery == Delivery::reliable) {
            arrivals.last_reliable =
                std::max(arrivals.last_reliable, lan_->now + reliable_trip_on(*lan_));
            arrivals.messages.emplace(arrivals.last_reliable, message);
        } else if (const std::optional<FakeLan::Time> trip = trip_on(*lan_)) {
            arrivals.messages.emplace(lan_->now + *trip, message);
        }
    }

    std::optional<std::string> receive() override {
        auto& messages = own_.arrivals->messages;
        if (messages.empty() || messages.begin()->first > lan_->now) return std::nullopt;
        return std::move(messages.extract(messages.begin()).mapped());
    }

    [[nodiscard]] State state() const override {
        if (own_.arrivals->closes_at.value_or(FakeLan::Time::max()) <= lan_->now)
            return State::closed;
        return lan_->now >= opens_at_ ? State::open : State::opening;
    }

    [[nodiscard]] std::string address() const override { return other_.address; }

private:
    [[nodiscard]] bool is_cut_off() const {
        return std::max(lan_->machines[own_.address].cut_off_until,
                        lan_->machines[other_.address].cut_off_until) > lan_->now;
    }

    std::shared_ptr<FakeLan> lan_;
    End own_;
    End other_;
    FakeLan::Time opens_at_;
};

class FakeListener final : public Listener {
public:
    FakeListener(std::shared_ptr<FakeLan> lan, std::string address)
        : lan_(std::move(lan)), address_(std::move(address)) {
        if (!lan_->listening.try_emplace(address_).second) throw BadInput("the port is in use");
    }

    ~FakeListener() override { lan_->listening.erase(address_); }

    std::unique_ptr<Connection> accept() override {
        auto& waiting = lan_->listening[address_].waiting;
        const auto first = std::ranges::find_if(
            waiting, [](const auto& each) { return each->state() != Connection::State::opening; });
        if (first == waiting.end()) return nullptr;
        std::unique_ptr<Connection> connection = std::move(*first);
        waiting.erase(first);
        return connection;
    }

    void advertise(const Advert& advert) override { lan_->listening[address_].advert = advert; }
    [[nodiscard]] Endpoint endpoint() const override { return {address_}; }
    [[nodiscard]] bool serves_site() const override { return true; }

private:
    std::shared_ptr<FakeLan> lan_;
    std::string address_;
};

class FakeSearch final : public LanSearch {
public:
    explicit FakeSearch(std::shared_ptr<FakeLan> lan) : lan_(std::move(lan)) {}

    void ask() override {
        for (const auto& [address, port] : lan_->listening)
            found_.push_back({{address}, port.advert});
    }

    std::vector<FoundHost> answers() override { return std::exchange(found_, {}); }

private:
    std::shared_ptr<FakeLan> lan_;
    std::vector<FoundHost> found_;
};

}  // namespace

std::unique_ptr<Connection> FakeNetwork::connect(const Endpoint& host,
                                                 const std::string& /*pass*/) {
    const FakeConnection::End own{address};
    const FakeConnection::End other{host.host};
    const auto port = lan->listening.find(host.host);
    if (port == lan->listening.end())
        return std::make_unique<FakeConnection>(lan, own, other, FakeLan::Time::max());
    FakeLan::Time opens_at = lan->now + reliable_trip_on(*lan);
    opens_at += reliable_trip_on(*lan);
    port->second.waiting.push_back(
        std::make_unique<FakeConnection>(lan, other, own, opens_at + lan->delay));
    return std::make_unique<FakeConnection>(lan, own, other, opens_at);
}

std::unique_ptr<Listener> FakeNetwork::listen(const Endpoint& /*at*/, const std::string& /*pass*/) {
    return std::make_unique<FakeListener>(lan, address);
}

std::unique_ptr<LanSearch> FakeNetwork::search() {
    return std::make_unique<FakeSearch>(lan);
}

}  // namespace perennial
