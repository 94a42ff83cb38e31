// system_network.hpp in a browser, which can only join.
#ifdef __EMSCRIPTEN__

#include <emscripten/websocket.h>
#include <fmt/core.h>

#include "engine/core/errors.hpp"
#include "game/net/message_queue.hpp"
#include "game/sockets/system_network.hpp"

namespace perennial {
namespace {

class BrowserConnection final : public Connection {
public:
    explicit BrowserConnection(const std::string& url) {
        EmscriptenWebSocketCreateAttributes attributes{url.c_str(), nullptr, false};
        socket_ = emscripten_websocket_new(&attributes);
        if (socket_ <= 0) throw BadInput("this browser has no WebSocket, so it cannot join");
        emscripten_websocket_set_onopen_callback(socket_, this, become<State::open>);
        emscripten_websocket_set_onclose_callback(socket_, this, become<State::closed>);
        emscripten_websocket_set_onmessage_callback(socket_, this, take);
    }

    ~BrowserConnection() override {
        constexpr int normal_closure = 1000;
        emscripten_websocket_close(socket_, normal_closure, "");
        emscripten_websocket_delete(socket_);
    }

    void send(std::string_view message, Delivery /*delivery*/) override {
        std::string bytes(message);
        if (state_ == State::open)
            emscripten_websocket_send_binary(socket_, bytes.data(), bytes.size());
    }

    std::optional<std::string> receive() override { return received_.pop(); }
    [[nodiscard]] State state() const override { return state_; }
    [[nodiscard]] std::string address() const override { return {}; }

private:
    template <State Next, typename Event>
    static bool become(int /*type*/, const Event* /*event*/, void* self) {
        static_cast<BrowserConnection*>(self)->state_ = Next;
        return true;
    }

    static bool take(int /*type*/, const EmscriptenWebSocketMessageEvent* event, void* self) {
        static_cast<BrowserConnection*>(self)->received_.push(
            {reinterpret_cast<const char*>(event->data), event->numBytes});
        return true;
    }

    EMSCRIPTEN_WEBSOCKET_T socket_;
    State state_ = State::opening;
    net::MessageQueue received_;
};

class BrowserNetwork final : public Network {
public:
    std::unique_ptr<Connection> connect(const Endpoint& host, const std::string& pass) override {
        return std::make_unique<BrowserConnection>(
            fmt::format("ws://{}:{}/match?{}", host.host, host.port, pass));
    }

    std::unique_ptr<Listener> listen(const Endpoint& /*at*/, const std::string& /*pass*/) override {
        throw BadInput("a browser cannot host: that takes the desktop game");
    }

    std::unique_ptr<LanSearch> search() override { return nullptr; }
};

}  // namespace

std::unique_ptr<Network> system_network(const std::filesystem::path& /*site*/) {
    return std::make_unique<BrowserNetwork>();
}

}  // namespace perennial

#endif
