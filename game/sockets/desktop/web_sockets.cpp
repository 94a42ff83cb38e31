#include "game/sockets/desktop/web_sockets.hpp"

#include <condition_variable>
#include <thread>
#include <utility>

#include <sodium.h>

#include "game/net/message_queue.hpp"

namespace perennial {

struct WebSocket {
    explicit WebSocket(std::string from) : address(std::move(from)) {}

    void close() {
        const std::scoped_lock lock(mutex);
        is_open = false;
        changed.notify_all();
    }

    // Returns when it has closed and all has been sent.
    void write_to(mg_connection* peer) {
        while (const std::optional<std::string> message = wait_for_outgoing()) {
            if (mg_websocket_write(peer, MG_WEBSOCKET_OPCODE_BINARY, message->data(),
                                   message->size()) <= 0)
                return close();
        }
        mg_websocket_write(peer, MG_WEBSOCKET_OPCODE_CONNECTION_CLOSE, nullptr, 0);
    }

    std::optional<std::string> wait_for_outgoing() {
        std::unique_lock lock(mutex);
        changed.wait(lock, [&] { return !is_open || !outgoing.is_empty(); });
        return outgoing.pop();
    }

    std::string address;
    std::thread writer;
    std::mutex mutex;  // For the rest.
    std::condition_variable changed;
    net::MessageQueue incoming;
    net::MessageQueue outgoing;
    bool is_open = true;
};

namespace {

class WebSocketConnection final : public Connection {
public:
    explicit WebSocketConnection(std::shared_ptr<WebSocket> socket) : socket_(std::move(socket)) {}
    ~WebSocketConnection() override { socket_->close(); }

    void send(std::string_view message, Delivery /*delivery*/) override {
        const std::scoped_lock lock(socket_->mutex);
        if (socket_->is_open) socket_->outgoing.push(message);
        socket_->changed.notify_all();
    }

    std::optional<std::string> receive() override {
        const std::scoped_lock lock(socket_->mutex);
        return socket_->incoming.pop();
    }

    [[nodiscard]] State state() const override {
        const std::scoped_lock lock(socket_->mutex);
        return socket_->is_open ? State::open : State::closed;
    }

    [[nodiscard]] std::string address() const override { return socket_->address; }

private:
    std::shared_ptr<WebSocket> socket_;
};

}  // namespace

void WebSockets::attach_to(mg_context* context) {
    mg_set_websocket_handler(context, "/match$", nullptr, on_ready, on_frame, on_close, this);
}

std::unique_ptr<Connection> WebSockets::accept() {
    const std::scoped_lock lock(mutex_);
    if (unaccepted_.empty()) return nullptr;
    auto connection = std::make_unique<WebSocketConnection>(unaccepted_.front());
    unaccepted_.pop_front();
    return connection;
}

std::shared_ptr<WebSocket> WebSockets::find(const mg_connection* peer) {
    const std::scoped_lock lock(mutex_);
    return live_.at(peer);
}

void WebSockets::add(const mg_connection* peer, const std::shared_ptr<WebSocket>& socket) {
    const std::scoped_lock lock(mutex_);
    live_[peer] = socket;
    unaccepted_.push_back(socket);
    if (is_closing_) socket->close();
}

void WebSockets::close_all() {
    const std::scoped_lock lock(mutex_);
    is_closing_ = true;
    for (const auto& [peer, socket] : live_) socket->close();
}

// CivetWeb holds a whole frame of up to 2 GB before it shows it to us, so it must not read a
// stranger's. One without the pass reaches the host as a malformed message, is answered, and is
// closed from here.
void WebSockets::on_ready(mg_connection* peer, void* self) {
    WebSockets& sockets = *static_cast<WebSockets*>(self);
    const mg_request_info& info = *mg_get_request_info(peer);
    const std::string_view given = info.query_string != nullptr ? info.query_string : "";
    const bool has_pass = given.size() == sockets.pass_.size() &&
                          sodium_memcmp(given.data(), sockets.pass_.data(), given.size()) == 0;
    const auto socket = std::make_shared<WebSocket>(std::data(info.remote_addr));
    if (!has_pass) socket->incoming.push("");
    sockets.add(peer, socket);
    if (has_pass) {
        socket->writer = std::thread(&WebSocket::write_to, socket.get(), peer);
        return;
    }
    socket->write_to(peer);
    // Closing with bytes unread resets the connection, so the answer first gets time to be read.
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    mg_close_connection(peer);
}

// Returning 0 closes the connection.
int WebSockets::on_frame(mg_connection* peer, int bits, char* bytes, std::size_t size, void* self) {
    constexpr int last_fragment = 0x80;
    constexpr int opcode_bits = 0x0F;
    if ((bits & opcode_bits) != MG_WEBSOCKET_OPCODE_BINARY || (bits & last_fragment) == 0) return 0;
    const std::shared_ptr<WebSocket> socket = static_cast<WebSockets*>(self)->find(peer);
    const std::scoped_lock lock(socket->mutex);
    socket->incoming.push({bytes, size});
    return socket->is_open && size <= max_message_bytes ? 1 : 0;
}

void WebSockets::on_close(const mg_connection* peer, void* self) {
    WebSockets& sockets = *static_cast<WebSockets*>(self);
    const std::shared_ptr<WebSocket> socket = sockets.find(peer);
    socket->close();
    if (socket->writer.joinable()) socket->writer.join();
    const std::scoped_lock lock(sockets.mutex_);
    sockets.live_.erase(peer);
}

}  // namespace perennial
