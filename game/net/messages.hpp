// What a host and its guests say to each other. After the handshake each message states how things
// stand, so one that is lost needs no repeat: the next says it again.
//
// A host plays one match after another with the same guests, and each of those is called a round.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/rules/seat_actions.hpp"
#include "game/net/limits.hpp"

namespace perennial::net {

using Nonce = std::array<std::uint8_t, 24>;
using Digest = std::array<std::uint8_t, 32>;
// What every seat held for one tick.
using Row = std::array<SeatInput, most_seats>;

// The first five keep their place and layout in every release, so that any two releases can tell
// each other that they differ.

// The guest sends one, and the host answers with its own. So too with the proof.
struct Greeting {
    Nonce nonce{};
};

struct Proof {
    Digest digest{};
};

struct Refusal {
    enum class Reason : std::uint8_t { wrong_secret, too_many_tries, another_release, full };

    Reason reason = Reason::wrong_secret;
};

// One of the messages below, encrypted.
struct Sealed {
    std::uint32_t counter = 0;
    std::string bytes{};
};

// From a guest: first of all, and again to change its name.
struct Introduction {
    std::uint16_t protocol = protocol_version;
    std::string name{};
};

// From the host. A code that carries its whole level is too long for one message.
struct CodePart {
    std::uint64_t fingerprint = 0;
    std::uint8_t index = 0;
    std::uint8_t count = 0;
    std::string text{};
};

struct RosterSeat {
    enum class Taken : std::uint8_t { no, yes, kept };  // Kept for a guest that is away.

    Taken taken = Taken::no;
    bool is_ready = false;
    std::uint16_t delay_ms = 0;
    std::string name{};

    bool operator==(const RosterSeat&) const = default;
};

// From the host, five times a second.
struct Roster {
    std::uint8_t own_seat = 0;
    std::uint64_t fingerprint = 0;
    std::uint16_t round = 0;  // From 1.
    bool is_running = false;
    std::uint32_t start_ms = 0;  // Of that round, by the host's clock.
    std::array<RosterSeat, most_seats> seats{};
};

struct GuestUpdate {
    std::uint32_t sent_ms = 0;      // By its own clock.
    std::uint16_t delay_ms = 0;     // There and back.
    std::uint64_t fingerprint = 0;  // Of the level that it has.
    std::uint16_t ready_for = 0;    // A round.
    // The rest is about this round.
    std::uint16_t round = 0;
    std::uint16_t rows_held = 0;
    // A bit for each block that it has whole, from the one in which its rows end.
    std::uint64_t blocks_held = 0;
    std::uint16_t first_tick = 0;
    std::vector<SeatInput> inputs{};
};

struct HostUpdate {
    // The guest's latest update: when it was sent, when it arrived, and how long ago that is.
    std::uint32_t guest_sent_ms = 0;
    std::uint32_t arrived_ms = 0;
    std::uint16_t waited_ms = 0;
    // The rest is about this round.
    std::uint16_t round = 0;
    std::uint16_t inputs_held = 0;
    std::uint16_t first_tick = 0;
    std::vector<Row> rows{};
    std::uint32_t hash = 0;  // Of the state at the last whole second that the rows reach.
};

using Message = std::variant<Greeting, Proof, Refusal, Sealed, Introduction, CodePart, Roster,
                             GuestUpdate, HostUpdate>;

std::string encode(Message message);
// Throws BadInput for anything that `encode` would not have written, or that is past a limit.
Message decode(std::string_view bytes);

[[noreturn]] void refuse_message();

// Printable, and short enough to send.
std::string clean_name(std::string_view name);

}  // namespace perennial::net
