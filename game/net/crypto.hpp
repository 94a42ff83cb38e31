// Secrets, proofs and sealing. libsodium does all of it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/net/invitation.hpp"
#include "game/net/messages.hpp"

namespace perennial::net {

enum class Side : std::uint8_t { host, guest };

Secret random_secret();
Nonce random_nonce();

// A word that only those who know the secret can give, and that does not give the secret away.
std::string pass_for(const Secret& secret);

// What one side of one connection derives from the secret and both nonces.
class SessionKeys {
public:
    SessionKeys(Side side, const Secret& secret, const Nonce& guests, const Nonce& hosts);

    [[nodiscard]] Proof own_proof() const { return {own_proof_}; }
    [[nodiscard]] bool is_others(const Proof& proof) const;

    // Each call takes the next counter, from 1.
    Sealed seal(std::string_view bytes);
    // Throws BadInput unless the other side sealed it, with that counter.
    [[nodiscard]] std::string open(const Sealed& sealed) const;

private:
    Digest own_proof_;
    Digest others_proof_;
    Digest sending_key_;
    Digest receiving_key_;
    std::uint32_t counter_ = 0;
};

}  // namespace perennial::net
