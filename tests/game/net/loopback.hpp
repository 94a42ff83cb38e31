// Plain sockets on 127.0.0.1, with which tests talk to the real ones from outside.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

namespace perennial::net {

class TcpClient {
public:
    explicit TcpClient(int port);
    TcpClient(const TcpClient&) = delete;
    TcpClient& operator=(const TcpClient&) = delete;
    ~TcpClient();

    [[nodiscard]] bool is_connected() const { return is_connected_; }
    void send(std::string_view bytes) const;
    // Adds whatever has come to `received`. False once the other side has closed.
    bool read();

    std::string received;

private:
    int socket_;
    bool is_connected_;
};

// Passes one guest's datagrams to a host and back, 75 ± 10 ms late, and loses one in twenty.
class LossyRelay {
public:
    // Nothing is lost until `grace` after the first datagram.
    LossyRelay(int host_port, std::uint32_t seed, std::chrono::seconds grace);
    LossyRelay(const LossyRelay&) = delete;
    LossyRelay& operator=(const LossyRelay&) = delete;
    ~LossyRelay();

    [[nodiscard]] int port() const { return port_; }

    std::atomic<bool> is_cut = false;
    // With the headers of IP and UDP.
    std::atomic<std::int64_t> bytes_up = 0;
    std::atomic<std::int64_t> bytes_down = 0;

private:
    void run(const std::stop_token& stop, std::uint32_t seed, std::chrono::seconds grace);

    int socket_;
    int host_port_;
    int port_ = 0;
    std::jthread thread_;
};

}  // namespace perennial::net
