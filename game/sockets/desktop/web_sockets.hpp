// Browser guests' connections. CivetWeb reads each on a thread of its own and another writes to it,
// so the host never waits for a slow browser.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include <civetweb.h>

#include "engine/platform/network.hpp"

namespace perennial {

struct WebSocket;

class WebSockets {
public:
    explicit WebSockets(std::string pass) : pass_(std::move(pass)) {}

    void attach_to(mg_context* context);
    // Null if no one new has connected.
    std::unique_ptr<Connection> accept();
    // Before CivetWeb is stopped.
    void close_all();

private:
    // CivetWeb calls these.
    static void on_ready(mg_connection* peer, void* self);
    static int on_frame(mg_connection* peer, int bits, char* bytes, std::size_t size, void* self);
    static void on_close(const mg_connection* peer, void* self);

    void add(const mg_connection* peer, const std::shared_ptr<WebSocket>& socket);
    std::shared_ptr<WebSocket> find(const mg_connection* peer);

    std::string pass_;
    std::mutex mutex_;  // For the rest.
    std::map<const mg_connection*, std::shared_ptr<WebSocket>> live_;
    std::deque<std::shared_ptr<WebSocket>> unaccepted_;
    bool is_closing_ = false;
};

}  // namespace perennial
