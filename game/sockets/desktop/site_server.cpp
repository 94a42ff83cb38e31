#include "game/sockets/desktop/site_server.hpp"

#include <array>
#include <chrono>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "engine/core/errors.hpp"
#include "game/sockets/desktop/enet_socket.hpp"

namespace perennial {
namespace {

// CivetWeb notices that it is to stop only every two seconds, or when someone connects.
void connect_until_stopped(const std::stop_token& stop, const Endpoint& own) {
    ENetAddress address{0, static_cast<enet_uint16>(own.port)};
    enet_address_set_host_ip(&address, own.host == "0.0.0.0" ? "127.0.0.1" : own.host.c_str());
    while (!stop.stop_requested()) {
        const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_STREAM);
        enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
        enet_socket_connect(socket, &address);
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        enet_socket_destroy(socket);
    }
}

}  // namespace

SiteServer::SiteServer(const Endpoint& at, const std::filesystem::path& site, std::string pass)
    : at_(at), served_(std::make_shared<Served>(std::move(pass))) {
    auto& files = served_->files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(site)) {
        // A link could lead out of the folder.
        if (entry.is_regular_file() && !entry.is_symlink())
            files[fmt::format("/{}", entry.path().lexically_relative(site).generic_string())] =
                entry.path();
    }
    files["/"] = files["/index.html"];

    [[maybe_unused]] static const unsigned features = mg_init_library(MG_FEATURES_WEBSOCKET);
    // With no document_root, CivetWeb has no files, scripts or listings of its own to give.
    const std::string port = fmt::format("{}:{}", at.host, at.port);
    auto options = std::to_array<const char*>(
        {"listening_ports", port.c_str(),      //
         "num_threads", "24",                  // A WebSocket keeps one to itself.
         "request_timeout_ms", "3000",         //
         "enable_websocket_ping_pong", "yes",  // So that a vanished peer is noticed.
         "tcp_nodelay", "1",                   //
         "access_control_allow_origin", "",    // No other site's script may read it.
         "static_file_max_age", "0",           // The next host here may have another release.
         nullptr});
    mg_callbacks callbacks{};
    callbacks.log_message = [](const mg_connection*, const char*) { return 1; };
    context_ = mg_start(&callbacks, nullptr, options.data());
    if (context_ == nullptr)
        throw BadInput(fmt::format("TCP port {} is in use, or not allowed", at.port));
    mg_set_request_handler(context_, "/", answer, served_.get());
    served_->sockets.attach_to(context_);
}

SiteServer::~SiteServer() {
    served_->sockets.close_all();
    std::thread([context = context_, at = at_, served = served_] {
        const std::jthread waking(connect_until_stopped, at);
        mg_stop(context);
    }).detach();
}

int SiteServer::answer(mg_connection* request, void* served) {
    constexpr int ok = 200;
    constexpr int not_found = 404;
    const auto& files = static_cast<const Served*>(served)->files;
    const mg_request_info& info = *mg_get_request_info(request);
    const std::string_view method = info.request_method;
    const auto file = files.find(info.local_uri);
    if (file == files.end() || (method != "GET" && method != "HEAD")) {
        mg_send_http_error(request, not_found, "%s", "Not found");
        return not_found;
    }
    mg_send_file(request, reinterpret_cast<const char*>(file->second.u8string().c_str()));
    return ok;
}

}  // namespace perennial
