#include "game/sockets/desktop/own_address.hpp"

#include <array>
#include <optional>

#include "game/sockets/desktop/enet_socket.hpp"

#ifndef _WIN32
#include <ifaddrs.h>
#include <net/if.h>
#endif

namespace perennial {
namespace {

// Connecting a UDP socket only chooses a route. The address that it names is reserved for examples.
std::optional<ENetAddress> address_of_default_route() {
    ENetAddress elsewhere{0, usual_port};
    enet_address_set_host_ip(&elsewhere, "192.0.2.1");
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    ENetAddress own{};
    const bool has_route =
        enet_socket_connect(socket, &elsewhere) == 0 && enet_socket_get_address(socket, &own) == 0;
    enet_socket_destroy(socket);
    return has_route ? std::optional(own) : std::nullopt;
}

// As on a hotspot with no way to the internet.
std::optional<ENetAddress> address_of_any_network() {
#ifdef _WIN32
    std::array<char, 256> name{};
    ENetAddress own{};
    if (gethostname(name.data(), name.size()) != 0 || enet_address_set_host(&own, name.data()) != 0)
        return std::nullopt;
    return own;
#else
    ifaddrs* all = nullptr;
    if (getifaddrs(&all) != 0) return std::nullopt;
    std::optional<ENetAddress> own;
    for (const ifaddrs* each = all; each != nullptr && !own; each = each->ifa_next) {
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING)
            own = {reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr.s_addr, 0};
    }
    freeifaddrs(all);
    return own;
#endif
}

}  // namespace

std::string own_address() {
    std::optional<ENetAddress> own = address_of_default_route();
    if (!own) own = address_of_any_network();
    return own ? ip_text(*own) : "127.0.0.1";
}

}  // namespace perennial
