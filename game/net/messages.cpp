// A message is the place of its type in `Message`, and then its fields. Numbers are little-endian,
// and a list or a text begins with its length in two bytes.
#include "game/net/messages.hpp"

#include <algorithm>
#include <limits>
#include <type_traits>
#include <utility>

#include "engine/core/errors.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/network.hpp"

namespace perennial::net {
namespace {

// Writes or reads fields, by the same steps.
class Wire {
public:
    Wire() = default;
    explicit Wire(std::string_view bytes) : unread_(bytes), is_reading_(true) {}

    void operator()(auto&... fields) { (transfer(fields), ...); }

    // For a number that has fewer values than its bytes could hold.
    template <typename Number>
    void at_most(Number& number, std::type_identity_t<Number> most) {
        auto byte = static_cast<std::uint8_t>(number);
        transfer(byte);
        if (byte > static_cast<std::uint8_t>(most)) refuse_message();
        number = static_cast<Number>(byte);
    }

    void list(auto& items, int most) {
        auto count = static_cast<std::uint16_t>(items.size());
        transfer(count);
        if (count > most) refuse_message();
        items.resize(count);
        for (auto& item : items) transfer(item);
    }

    [[nodiscard]] bool has_read_all() const { return unread_.empty(); }
    [[nodiscard]] const std::string& written() const { return written_; }

private:
    template <typename Number>
    void transfer(Number& number) {
        if (is_reading_ && unread_.size() < sizeof(Number)) refuse_message();
        std::uint64_t read = 0;
        for (unsigned byte = 0; byte < sizeof(Number); ++byte) {
            if (is_reading_) {
                read |= std::uint64_t{static_cast<unsigned char>(unread_[byte])} << 8 * byte;
            } else {
                written_ += static_cast<char>(static_cast<std::uint64_t>(number) >> 8 * byte);
            }
        }
        if (!is_reading_) return;
        number = static_cast<Number>(read);
        unread_.remove_prefix(sizeof(Number));
    }

    template <typename Item, std::size_t Count>
    void transfer(std::array<Item, Count>& items) {
        for (Item& item : items) transfer(item);
    }

    std::string_view unread_;
    std::string written_;
    bool is_reading_ = false;
};

void transfer_fields(Wire& wire, Greeting& greeting) {
    wire(greeting.nonce);
}

void transfer_fields(Wire& wire, Proof& proof) {
    wire(proof.digest);
}

void transfer_fields(Wire& wire, Refusal& refusal) {
    wire.at_most(refusal.reason, Refusal::Reason::full);
}

void transfer_fields(Wire& wire, Sealed& sealed) {
    wire(sealed.counter);
    wire.list(sealed.bytes, max_message_bytes);
}

void transfer_fields(Wire& wire, Introduction& introduction) {
    wire(introduction.protocol);
    wire.list(introduction.name, max_name_bytes);
}

void transfer_fields(Wire& wire, CodePart& part) {
    constexpr int most_parts = 8;
    wire(part.fingerprint);
    wire.at_most(part.count, most_parts);
    wire(part.index);
    if (part.index >= part.count) refuse_message();
    wire.list(part.text, max_message_bytes);
}

void transfer_fields(Wire& wire, Roster& roster) {
    wire.at_most(roster.own_seat, most_seats - 1);
    wire(roster.fingerprint, roster.round, roster.start_ms);
    wire.at_most(roster.is_running, true);
    for (RosterSeat& seat : roster.seats) {
        wire.at_most(seat.taken, RosterSeat::Taken::kept);
        wire.at_most(seat.is_ready, true);
        wire(seat.delay_ms);
        wire.list(seat.name, max_name_bytes);
    }
}

void transfer_fields(Wire& wire, GuestUpdate& update) {
    wire(update.sent_ms, update.delay_ms, update.fingerprint, update.ready_for, update.round,
         update.rows_held, update.blocks_held, update.first_tick);
    wire.list(update.inputs, most_ticks_in_update);
    for (const SeatInput held : update.inputs) {
        if (held >= played_by_bot) refuse_message();
    }
}

void transfer_fields(Wire& wire, HostUpdate& update) {
    wire(update.guest_sent_ms, update.arrived_ms, update.waited_ms, update.round,
         update.inputs_held, update.first_tick, update.hash);
    wire.list(update.rows, ticks_in_block);
    for (const Row& row : update.rows) {
        if (std::ranges::max(row) > played_by_bot) refuse_message();
    }
}

template <std::size_t... Types>
Message blank_message(std::size_t type, std::index_sequence<Types...> /*types*/) {
    if (type >= sizeof...(Types)) refuse_message();
    return std::array{Message(std::in_place_index<Types>)...}[type];
}

}  // namespace

std::string encode(Message message) {
    Wire wire;
    auto type = static_cast<std::uint8_t>(message.index());
    wire(type);
    std::visit([&](auto& each) { transfer_fields(wire, each); }, message);
    return wire.written();
}

Message decode(std::string_view bytes) {
    if (std::ssize(bytes) > max_message_bytes) refuse_message();
    Wire wire(bytes);
    std::uint8_t type = 0;
    wire(type);
    Message message = blank_message(type, std::make_index_sequence<std::variant_size_v<Message>>());
    std::visit([&](auto& each) { transfer_fields(wire, each); }, message);
    if (!wire.has_read_all()) refuse_message();
    return message;
}

void refuse_message() {
    throw BadInput("the other side sent something that makes no sense");
}

std::string clean_name(std::string_view name) {
    std::string clean = first_characters(trimmed(printable(name)), max_name_characters);
    while (std::ssize(clean) > max_name_bytes) clean = without_last_character(clean);
    return std::string(trimmed(clean));
}

}  // namespace perennial::net
