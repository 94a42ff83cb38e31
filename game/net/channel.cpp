#include "game/net/channel.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace perennial::net {

Channel::Channel(std::unique_ptr<Connection> connection, Side side, Secret secret)
    : connection_(std::move(connection)), side_(side), secret_(std::move(secret)) {}

std::optional<Message> Channel::receive(Time now) {
    // So that a flood cannot hold the caller here.
    constexpr int most_in_a_call = 1000;
    for (int count = 0; count < most_in_a_call; ++count) {
        const std::optional<std::string> bytes = connection_->receive();
        const bool is_open = connection_->state() == Connection::State::open;
        if (side_ == Side::guest && is_open && !std::exchange(has_greeted_, true))
            connection_->send(encode(Greeting{nonce_}), Delivery::reliable);
        if (!bytes) break;
        if (side_ == Side::host && !is_within_rate(now)) continue;
        if (std::optional<Message> message = take(decode(*bytes))) return message;
    }
    return std::nullopt;
}

// What is past the rate is dropped and not punished: after a stall, honest messages come at once.
bool Channel::is_within_rate(Time now) {
    constexpr Time second = std::chrono::seconds(1);
    const Time paid = std::max(paid_until_, now) + second / most_messages_a_second;
    if (paid > now + second) return false;
    paid_until_ = paid;
    return true;
}

std::optional<Message> Channel::take(const Message& message) {
    if (const auto* const sealed = std::get_if<Sealed>(&message)) return take_sealed(*sealed);
    if (is_proven_) refuse_message();
    if (const auto* const greeting = std::get_if<Greeting>(&message)) {
        take_greeting(*greeting);
    } else if (const auto* const proof = std::get_if<Proof>(&message)) {
        take_proof(*proof);
    } else if (side_ == Side::guest && std::holds_alternative<Refusal>(message)) {
        return message;
    } else {
        refuse_message();
    }
    return std::nullopt;
}

void Channel::take_greeting(const Greeting& greeting) {
    if (keys_) refuse_message();
    if (side_ == Side::host) {
        keys_.emplace(side_, secret_, greeting.nonce, nonce_);
        connection_->send(encode(Greeting{nonce_}), Delivery::reliable);
    } else {
        keys_.emplace(side_, secret_, nonce_, greeting.nonce);
        connection_->send(encode(keys_->own_proof()), Delivery::reliable);
    }
}

// The host proves itself second, so a stranger gets nothing to test guesses against.
void Channel::take_proof(const Proof& proof) {
    if (!keys_ || !keys_->is_others(proof)) refuse_message();
    is_proven_ = true;
    if (side_ == Side::host) connection_->send(encode(keys_->own_proof()), Delivery::reliable);
}

std::optional<Message> Channel::take_sealed(const Sealed& sealed) {
    if (!keys_ || (side_ == Side::host && !is_proven_)) refuse_message();
    // The host's unsequenced messages may overtake its proof.
    if (!is_proven_) return std::nullopt;
    Message message = decode(keys_->open(sealed));
    std::uint32_t& newest = newest_counters_[message.index()];
    if (sealed.counter <= newest) return std::nullopt;
    newest = sealed.counter;
    return message;
}

void Channel::send(Message message, Delivery delivery) {
    if (!keys_) throw std::logic_error("nothing can be sealed before the greetings");
    connection_->send(encode(keys_->seal(encode(std::move(message)))), delivery);
}

void Channel::refuse(Refusal::Reason reason) {
    if (is_proven_) return send(Refusal{reason}, Delivery::reliable);
    connection_->send(encode(Refusal{reason}), Delivery::reliable);
}

}  // namespace perennial::net
