#include "game/sockets/desktop/site_server.hpp"

#include <array>
#include <utility>

#include <fmt/core.h>

#include "engine/core/errors.hpp"

namespace perennial {

SiteServer::SiteServer(const Endpoint& at, const std::filesystem::path& site, std::string pass)
    : sockets_(std::move(pass)) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(site)) {
        // A link could lead out of the folder.
        if (entry.is_regular_file() && !entry.is_symlink())
            files_[fmt::format("/{}", entry.path().lexically_relative(site).generic_string())] =
                entry.path();
    }
    files_["/"] = files_["/index.html"];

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
    mg_set_request_handler(context_, "/", answer, this);
    sockets_.attach_to(context_);
}

SiteServer::~SiteServer() {
    sockets_.close_all();
    mg_stop(context_);
}

int SiteServer::answer(mg_connection* request, void* self) {
    constexpr int ok = 200;
    constexpr int not_found = 404;
    const auto& files = static_cast<const SiteServer*>(self)->files_;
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
