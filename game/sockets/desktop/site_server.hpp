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
    // It does not wait. The port closes a moment later.
    ~SiteServer();

    std::unique_ptr<Connection> accept() { return served_->sockets.accept(); }

private:
    // What CivetWeb's threads use, until they have stopped.
    struct Served {
        explicit Served(std::string pass) : sockets(std::move(pass)) {}

        // By the path that a browser asks for. A request is only ever looked up here.
        std::map<std::string, std::filesystem::path, std::less<>> files;
        WebSockets sockets;
    };

    static int answer(mg_connection* request, void* served);

    Endpoint at_;
    std::shared_ptr<Served> served_;
    mg_context* context_ = nullptr;
};

}  // namespace perennial
