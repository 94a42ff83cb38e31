// What a guest needs in order to join: the host's address and its secret, as typed or in a link.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/platform/network.hpp"

namespace perennial::net {

inline constexpr int secret_symbols = 12;
inline constexpr int last_port = 65'535;
// What a link has before the secret.
inline constexpr std::string_view join_payload = "join=";

struct Secret {
    std::string symbols{};  // Of the codes' alphabet.

    // In groups of four.
    [[nodiscard]] std::string text() const;
    bool operator==(const Secret&) const = default;
};

struct Invitation {
    Endpoint host;
    Secret secret;
};

// These two throw BadInput that names the fault, and never repeats what was typed.
Secret read_secret(std::string_view text);
// A name or an IPv4 address, with or without a port, alone or in a link.
Endpoint read_endpoint(std::string_view text);

// The usual port is left out.
std::string address_text(const Endpoint& endpoint);

// Opens the game that the host serves, and joins.
std::string invitation_link(const Endpoint& host, const Secret& secret);
// What follows `join_payload`, if the text is such a link.
std::optional<std::string> secret_in_link(std::string_view text);

}  // namespace perennial::net
