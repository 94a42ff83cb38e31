#include "tests/game/net/loopback.hpp"

#include <array>
#include <cerrno>
#include <map>
#include <stdexcept>

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "engine/core/random.hpp"

namespace perennial::net {
namespace {

struct LoopbackAddress {
    explicit LoopbackAddress(int port = 0) {
        address.sin_family = AF_INET;
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        address.sin_port = htons(static_cast<std::uint16_t>(port));
    }

    sockaddr* any() { return reinterpret_cast<sockaddr*>(&address); }
    [[nodiscard]] int port() const { return ntohs(address.sin_port); }

    sockaddr_in address{};
    socklen_t size = sizeof(address);
};

}  // namespace

TcpClient::TcpClient(int port)
    : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)),
      is_connected_(connect(socket_, LoopbackAddress(port).any(), sizeof(sockaddr_in)) == 0) {}

TcpClient::~TcpClient() {
    close(socket_);
}

void TcpClient::send(std::string_view bytes) const {
    ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

bool TcpClient::read() {
    std::array<char, 65'536> bytes{};
    const ssize_t size = recv(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT);
    if (size > 0) received.append(bytes.data(), size);
    return size > 0 || (size < 0 && errno == EAGAIN);
}

LossyRelay::LossyRelay(int host_port, std::uint32_t seed, std::chrono::seconds grace)
    : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0)), host_port_(host_port) {
    LoopbackAddress own;
    if (bind(socket_, own.any(), own.size) != 0 || getsockname(socket_, own.any(), &own.size) != 0)
        throw std::runtime_error("the relay gets no port");
    port_ = own.port();
    thread_ = std::jthread([=, this](const std::stop_token& stop) { run(stop, seed, grace); });
}

LossyRelay::~LossyRelay() {
    thread_ = {};
    close(socket_);
}

void LossyRelay::run(const std::stop_token& stop, std::uint32_t seed, std::chrono::seconds grace) {
    using Steady = std::chrono::steady_clock;
    constexpr int header_bytes = 28;
    Rng rng(seed);
    int guest_port = 0;
    Steady::time_point loses_from;
    std::multimap<Steady::time_point, std::pair<int, std::string>>
        delayed;  // With the port to go to.
    while (!stop.stop_requested()) {
        while (!delayed.empty() && delayed.begin()->first <= Steady::now()) {
            const auto [port, bytes] = delayed.extract(delayed.begin()).mapped();
            sendto(socket_, bytes.data(), bytes.size(), 0, LoopbackAddress(port).any(),
                   sizeof(sockaddr_in));
        }
        pollfd waiting{socket_, POLLIN, 0};
        if (poll(&waiting, 1, 1) <= 0) continue;
        std::array<char, 2048> bytes{};
        LoopbackAddress from;
        const ssize_t size =
            recvfrom(socket_, bytes.data(), bytes.size(), 0, from.any(), &from.size);
        if (size < 0) continue;
        if (guest_port == 0) loses_from = Steady::now() + grace;
        const bool is_up = from.port() != host_port_;
        if (is_up) guest_port = from.port();
        (is_up ? bytes_up : bytes_down) += size + header_bytes;
        if (is_cut || (Steady::now() >= loses_from && rng.below(20) == 0)) continue;
        delayed.emplace(
            Steady::now() + std::chrono::microseconds(rng.between(65'000, 85'000)),
            std::pair(is_up ? host_port_ : guest_port, std::string(bytes.data(), size)));
    }
}

}  // namespace perennial::net
