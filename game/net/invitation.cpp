#include "game/net/invitation.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/errors.hpp"
#include "engine/core/text.hpp"
#include "engine/formats/link.hpp"
#include "engine/rules/code_symbols.hpp"

namespace perennial::net {

std::string Secret::text() const {
    return fmt::format("{}-{}-{}", symbols.substr(0, 4), symbols.substr(4, 4), symbols.substr(8));
}

Secret read_secret(std::string_view text) {
    Secret secret;
    for (const char letter : upper_ascii(fold(text))) {
        if (std::string_view(" -.\"'\t\r\n").find(letter) != std::string_view::npos) continue;
        const std::optional<int> symbol = symbol_for(letter);
        if (!symbol)
            throw BadInput(
                "the secret is mistyped: it has only digits and consonants other than Y");
        secret.symbols += code_alphabet[*symbol];
    }
    if (std::ssize(secret.symbols) != secret_symbols) {
        throw BadInput(fmt::format("a secret has {} symbols, and this one has {}", secret_symbols,
                                   secret.symbols.size()));
    }
    return secret;
}

Endpoint read_endpoint(std::string_view text) {
    constexpr std::size_t longest_name = 253;
    std::string address = fold_name(text);
    // A link leaves out the web's own port.
    const int unnamed_port = address.starts_with("http://") ? 80 : usual_port;
    if (const std::size_t slashes = address.find("://"); slashes != std::string::npos)
        address.erase(0, slashes + 3);
    address = address.substr(0, address.find_first_of("/#"));
    if (std::ranges::count(address, ':') > 1)
        throw BadInput("IPv6 is not supported: give the address that the host's screen shows");

    const std::size_t colon = address.find(':');
    Endpoint endpoint{std::string(trimmed(std::string_view(address).substr(0, colon))),
                      unnamed_port};
    if (endpoint.host.empty() || endpoint.host.size() > longest_name ||
        endpoint.host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") !=
            std::string::npos)
        throw BadInput("an address looks like 192.168.1.20, or 192.168.1.20:47470");
    if (colon == std::string::npos) return endpoint;
    const std::int64_t port =
        parse_integer(trimmed(std::string_view(address).substr(colon + 1))).value_or(0);
    if (port < 1 || port > last_port)
        throw BadInput(fmt::format("a port is a number from 1 to {}", last_port));
    endpoint.port = static_cast<int>(port);
    return endpoint;
}

std::string address_text(const Endpoint& endpoint) {
    return endpoint.port == usual_port ? endpoint.host
                                       : fmt::format("{}:{}", endpoint.host, endpoint.port);
}

std::string invitation_link(const Endpoint& host, const Secret& secret) {
    return link_to(fmt::format("http://{}:{}/", host.host, host.port),
                   std::string(join_payload) + secret.text());
}

std::optional<std::string> secret_in_link(std::string_view text) {
    const std::optional<std::string> payload = payload_of_link(text);
    if (!payload || !payload->starts_with(join_payload)) return std::nullopt;
    return payload->substr(join_payload.size());
}

}  // namespace perennial::net
