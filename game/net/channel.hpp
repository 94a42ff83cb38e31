// A connection on which both sides prove the secret, and then seal what they say.
#pragma once

#include <memory>
#include <optional>

#include "engine/platform/network.hpp"
#include "game/net/crypto.hpp"

namespace perennial::net {

class Channel {
public:
    Channel(std::unique_ptr<Connection> connection, Side side, Secret secret);

    // Carries the handshake on, and gives the next message that the other side has sealed. One that
    // is no newer than the last of its type is passed over. A guest may also get an unsealed
    // Refusal. Throws BadInput for a malformed message, a forged one or a false proof.
    std::optional<Message> receive(Time now);

    // A guest can seal before the host's proof comes, since only the right host can open it.
    [[nodiscard]] bool can_send() const { return is_proven_ || (side_ == Side::guest && keys_); }
    void send(Message message, Delivery delivery = Delivery::unsequenced);
    // Sealed if the guest could open it.
    void refuse(Refusal::Reason reason);

    [[nodiscard]] bool is_proven() const { return is_proven_; }
    [[nodiscard]] bool is_closed() const {
        return connection_->state() == Connection::State::closed;
    }
    [[nodiscard]] std::string address() const { return connection_->address(); }

private:
    bool is_within_rate(Time now);
    std::optional<Message> take(const Message& message);
    void take_greeting(const Greeting& greeting);
    void take_proof(const Proof& proof);
    std::optional<Message> take_sealed(const Sealed& sealed);

    std::unique_ptr<Connection> connection_;
    Side side_;
    Secret secret_;
    Nonce nonce_ = random_nonce();
    std::optional<SessionKeys> keys_;
    bool has_greeted_ = false;
    bool is_proven_ = false;
    // By type, since messages that are sent together may arrive in any order.
    std::array<std::uint32_t, std::variant_size_v<Message>> newest_counters_{};
    Time paid_until_{};  // Each message moves this on, and it may be a second ahead at most.
};

}  // namespace perennial::net
