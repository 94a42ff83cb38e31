// One UDP port that ENet works, and the connections on it.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include <enet/enet.h>

#include "engine/platform/network.hpp"

namespace perennial {

// Before any other use of ENet.
void start_enet();
std::string ip_text(const ENetAddress& address);
void send_datagram(ENetSocket socket, const ENetAddress& to, std::string bytes);

class EnetSocket : public std::enable_shared_from_this<EnetSocket> {
public:
    // Sees each datagram before ENet does. It returns true for one that it has dealt with.
    using Interceptor = std::function<bool(ENetSocket, const ENetAddress& from, std::string_view)>;

    // With no address it only connects to others. Null if the port cannot be had.
    static std::shared_ptr<EnetSocket> open(const ENetAddress* at, Interceptor intercept = {});

    EnetSocket(ENetHost* host, Interceptor intercept);
    EnetSocket(const EnetSocket&) = delete;
    EnetSocket& operator=(const EnetSocket&) = delete;
    ~EnetSocket();

    [[nodiscard]] int port() const { return host_->address.port; }

    // Sends what is due, and hands what has come to its connections. Returns the new ones.
    std::deque<std::unique_ptr<Connection>> service();
    // The connection makes progress only as this is serviced.
    std::unique_ptr<Connection> connect(const ENetAddress& to);

private:
    static int intercept_datagram(ENetHost* host, ENetEvent* event);

    ENetHost* host_;
    Interceptor intercept_;
};

}  // namespace perennial
