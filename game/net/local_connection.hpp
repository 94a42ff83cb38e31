// Two ends of a connection inside one program, by which a host's own player joins.
#pragma once

#include <memory>
#include <utility>

#include "engine/platform/network.hpp"
#include "game/net/message_queue.hpp"

namespace perennial::net {

class LocalConnection final : public Connection {
public:
    using Queue = MessageQueue;

    static std::pair<std::unique_ptr<Connection>, std::unique_ptr<Connection>> pair() {
        const auto one = std::make_shared<Queue>();
        const auto other = std::make_shared<Queue>();
        return {std::make_unique<LocalConnection>(one, other),
                std::make_unique<LocalConnection>(other, one)};
    }

    LocalConnection(std::shared_ptr<Queue> own, const std::shared_ptr<Queue>& others)
        : own_(std::move(own)), others_(others) {}

    void send(std::string_view message, Delivery /*delivery*/) override {
        if (const std::shared_ptr<Queue> queue = others_.lock()) queue->push(message);
    }

    std::optional<std::string> receive() override { return own_->pop(); }
    [[nodiscard]] State state() const override {
        return others_.expired() ? State::closed : State::open;
    }
    [[nodiscard]] std::string address() const override { return "this program"; }

private:
    std::shared_ptr<Queue> own_;
    std::weak_ptr<Queue> others_;
};

}  // namespace perennial::net
