#include "game/sockets/desktop/enet_socket.hpp"

#include <array>
#include <span>
#include <stdexcept>
#include <utility>

#include "game/net/limits.hpp"
#include "game/net/message_queue.hpp"

namespace perennial {
namespace {

// ENet passes no pointer of ours to its intercept callback.
thread_local const EnetSocket* socket_in_service = nullptr;

class EnetConnection final : public Connection {
public:
    EnetConnection(std::shared_ptr<EnetSocket> socket, ENetPeer* peer)
        : socket_(std::move(socket)), peer_(peer), address_(ip_text(peer->address)) {
        peer_->data = this;
    }

    // What was sent reliably, such as a refusal, still gets a short time to arrive.
    ~EnetConnection() override {
        constexpr int closing_ms = 2000;
        if (peer_ == nullptr) return;
        peer_->data = nullptr;
        enet_peer_timeout(peer_, 0, closing_ms, closing_ms);
        enet_peer_disconnect_later(peer_, 0);
        enet_host_flush(peer_->host);
    }

    void send(std::string_view message, Delivery delivery) override {
        if (state_ != State::open) return;
        ENetPacket* const packet =
            enet_packet_create(message.data(), message.size(),
                               delivery == Delivery::reliable ? ENET_PACKET_FLAG_RELIABLE
                                                              : ENET_PACKET_FLAG_UNSEQUENCED);
        if (enet_peer_send(peer_, 0, packet) != 0) enet_packet_destroy(packet);
        enet_host_flush(peer_->host);
    }

    std::optional<std::string> receive() override { return received_.pop(); }
    [[nodiscard]] State state() const override { return state_; }
    [[nodiscard]] std::string address() const override { return address_; }

    void take(const ENetEvent& event) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            state_ = State::open;
            // Left to itself, ENet drops unsequenced packets when the delay varies, and gives up on
            // a silent peer sooner than its seat is given up.
            enet_peer_throttle_configure(peer_, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                         ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
            enet_peer_timeout(peer_, 0, net::in_ms(net::seat_kept_for),
                              net::in_ms(net::seat_kept_for));
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            received_.push(
                {reinterpret_cast<const char*>(event.packet->data), event.packet->dataLength});
        } else {
            state_ = State::closed;
            std::exchange(peer_, nullptr)->data = nullptr;
        }
    }

private:
    std::shared_ptr<EnetSocket> socket_;
    ENetPeer* peer_;  // Null once it has closed.
    std::string address_;
    State state_ = State::opening;
    net::MessageQueue received_;
};

}  // namespace

void start_enet() {
    static const bool has_started = enet_initialize() == 0;
    if (!has_started) throw std::runtime_error("the system's network cannot be used");
}

std::string ip_text(const ENetAddress& address) {
    std::array<char, 64> text{};
    enet_address_get_host_ip(&address, text.data(), text.size());
    return text.data();
}

void send_datagram(ENetSocket socket, const ENetAddress& to, std::string bytes) {
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    enet_socket_send(socket, &to, &buffer, 1);
}

std::shared_ptr<EnetSocket> EnetSocket::open(const ENetAddress* at, Interceptor intercept) {
    // More than the protocol allows, so that those who are turned away can be told why.
    constexpr int listening_peers = 4 * net::most_peers;
    start_enet();
    ENetHost* const host = enet_host_create(at, at != nullptr ? listening_peers : 1, 1, 0, 0);
    return host != nullptr ? std::make_shared<EnetSocket>(host, std::move(intercept)) : nullptr;
}

EnetSocket::EnetSocket(ENetHost* host, Interceptor intercept)
    : host_(host), intercept_(std::move(intercept)) {
    constexpr int most_waiting_bytes = 256 * max_message_bytes;
    // Both are 32 MB unless they are lowered.
    host_->maximumPacketSize = max_message_bytes;
    host_->maximumWaitingData = most_waiting_bytes;
    host_->duplicatePeers = 2 * net::most_peers;
    if (intercept_) host_->intercept = intercept_datagram;
}

EnetSocket::~EnetSocket() {
    for (ENetPeer& peer : std::span(host_->peers, host_->peerCount))
        enet_peer_disconnect_now(&peer, 0);
    enet_host_destroy(host_);
}

int EnetSocket::intercept_datagram(ENetHost* host, ENetEvent* /*event*/) {
    const std::string_view bytes(reinterpret_cast<const char*>(host->receivedData),
                                 host->receivedDataLength);
    return socket_in_service->intercept_(host->socket, host->receivedAddress, bytes) ? 1 : 0;
}

std::deque<std::unique_ptr<Connection>> EnetSocket::service() {
    // So that a flood cannot hold the caller here.
    constexpr int most_events = 2000;
    std::deque<std::unique_ptr<Connection>> accepted;
    socket_in_service = this;
    ENetEvent event{};
    for (int count = 0; count < most_events && enet_host_service(host_, &event, 0) > 0; ++count) {
        if (event.type == ENET_EVENT_TYPE_CONNECT && event.peer->data == nullptr)
            accepted.push_back(std::make_unique<EnetConnection>(shared_from_this(), event.peer));
        if (event.peer->data != nullptr)
            static_cast<EnetConnection*>(event.peer->data)->take(event);
        if (event.type == ENET_EVENT_TYPE_RECEIVE) enet_packet_destroy(event.packet);
    }
    return accepted;
}

std::unique_ptr<Connection> EnetSocket::connect(const ENetAddress& to) {
    ENetPeer* const peer = enet_host_connect(host_, &to, 1, 0);
    if (peer == nullptr) throw std::runtime_error("ENet cannot make a connection");
    return std::make_unique<EnetConnection>(shared_from_this(), peer);
}

}  // namespace perennial
