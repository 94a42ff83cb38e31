// A host's web server: the files of the site and nothing else, and a WebSocket for browser guests.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "game/sockets/desktop/web_sockets.hpp"

namespace perennial {

class SiteServer {
public:
    // `at` has an IPv4 address. Throws BadInput if its port cannot be had.
    SiteServer(const Endpoint& at, const std::filesystem::path& site, std::string pass);
    SiteServer(const SiteServer&) = delete;
    SiteServer& operator=(const SiteServer&) = delete;
    ~SiteServer();

    std::unique_ptr<Connection> accept() { return sockets_.accept(); }

private:
    static int answer(mg_connection* request, void* self);

    // By the path that a browser asks for. A request is only ever looked up here.
    std::map<std::string, std::filesystem::path, std::less<>> files_;
    WebSockets sockets_;
    mg_context* context_ = nullptr;
};

}  // namespace perennial
