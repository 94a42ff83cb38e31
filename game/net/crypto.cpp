#include "game/net/crypto.hpp"

#include <span>
#include <stdexcept>

#include <fmt/format.h>
#include <sodium.h>

#include "engine/rules/code_symbols.hpp"

namespace perennial::net {
namespace {

constexpr std::size_t tag_bytes = crypto_aead_chacha20poly1305_ietf_ABYTES;
static_assert(sizeof(Digest) == crypto_aead_chacha20poly1305_ietf_KEYBYTES);

void start_sodium() {
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

const unsigned char* as_bytes(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

// BLAKE2b, keyed with the secret. Each use has a purpose of its own, so none stands for another.
Digest keyed_digest(const Secret& secret, std::string_view purpose,
                    std::span<const Nonce> nonces = {}) {
    start_sodium();
    // Padded with zeros, since libsodium asks for a key of 16 bytes or more.
    std::string key = secret.symbols;
    key.resize(crypto_generichash_KEYBYTES);
    std::string input = fmt::format("Perennial: {}.", purpose);
    for (const Nonce& nonce : nonces) input.append(nonce.begin(), nonce.end());
    Digest digest{};
    crypto_generichash(digest.data(), digest.size(), as_bytes(input), input.size(), as_bytes(key),
                       key.size());
    return digest;
}

auto nonce_for(std::uint32_t counter) {
    std::array<unsigned char, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce{};
    for (unsigned byte = 0; byte < sizeof(counter); ++byte)
        nonce[byte] = static_cast<unsigned char>(counter >> 8 * byte);
    return nonce;
}

}  // namespace

Secret random_secret() {
    start_sodium();
    Secret secret;
    while (std::ssize(secret.symbols) < secret_symbols)
        secret.symbols += code_alphabet[randombytes_uniform(code_alphabet.size())];
    return secret;
}

Nonce random_nonce() {
    start_sodium();
    Nonce nonce{};
    randombytes_buf(nonce.data(), nonce.size());
    return nonce;
}

std::string pass_for(const Secret& secret) {
    return fmt::format("{:02x}", fmt::join(keyed_digest(secret, "pass"), ""));
}

SessionKeys::SessionKeys(Side side, const Secret& secret, const Nonce& guests, const Nonce& hosts) {
    const std::array nonces{guests, hosts};
    const auto derive = [&](bool is_own, std::string_view what) {
        const bool is_hosts = is_own == (side == Side::host);
        return keyed_digest(secret, fmt::format("{} {}", is_hosts ? "host" : "guest", what),
                            nonces);
    };
    own_proof_ = derive(true, "proof");
    others_proof_ = derive(false, "proof");
    sending_key_ = derive(true, "key");
    receiving_key_ = derive(false, "key");
}

bool SessionKeys::is_others(const Proof& proof) const {
    return sodium_memcmp(proof.digest.data(), others_proof_.data(), others_proof_.size()) == 0;
}

Sealed SessionKeys::seal(std::string_view bytes) {
    Sealed sealed{++counter_, std::string(bytes.size() + tag_bytes, '\0')};
    crypto_aead_chacha20poly1305_ietf_encrypt(
        reinterpret_cast<unsigned char*>(sealed.bytes.data()), nullptr, as_bytes(bytes),
        bytes.size(), nullptr, 0, nullptr, nonce_for(sealed.counter).data(), sending_key_.data());
    return sealed;
}

std::string SessionKeys::open(const Sealed& sealed) const {
    if (sealed.bytes.size() < tag_bytes) refuse_message();
    std::string bytes(sealed.bytes.size() - tag_bytes, '\0');
    if (crypto_aead_chacha20poly1305_ietf_decrypt(
            reinterpret_cast<unsigned char*>(bytes.data()), nullptr, nullptr,
            as_bytes(sealed.bytes), sealed.bytes.size(), nullptr, 0,
            nonce_for(sealed.counter).data(), receiving_key_.data()) != 0)
        refuse_message();
    return bytes;
}

}  // namespace perennial::net
