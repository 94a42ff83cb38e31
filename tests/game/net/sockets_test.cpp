// The desktop's real sockets, on loopback.
#include <enet/enet.h>
#include <fmt/core.h>

#include "game/sockets/desktop/lan_search.hpp"
#include "game/sockets/system_network.hpp"
#include "tests/game/net/loopback.hpp"
#include "tests/game/net/party.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace perennial::net {
namespace {

// A host on a free port of 127.0.0.1, with a small site and a private file beside it. Its own time
// stands still, so no machine is too slow for it.
struct RealHost {
    RealHost() {
        create_directories(scratch.folder() / "site/release");
        for (const char* const name : {"site/index.html", "site/release/main.js", "site/run.cgi"})
            static_cast<void>(scratch.write(name, fmt::format("public {}", name)));
        create_symlink(std::filesystem::path(scratch.write("diary.txt", "Dear diary")),
                       scratch.folder() / "site/linked.txt");
        create_directory_symlink(scratch.folder(), scratch.folder() / "site/up");
        listener =
            system_network(scratch.folder() / "site")->listen({"127.0.0.1", 0}, pass_for(secret));
    }

    // False if it has not come about in far longer than any machine should need.
    bool serve_until(const std::function<bool()>& holds) {
        for (int attempt = 0; attempt < 30'000; ++attempt) {
            host.attend_to(*listener);
            host.update({});
            if (holds()) return true;
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return false;
    }

    [[nodiscard]] int port() const { return listener->endpoint().port; }

    std::string answer_to(std::string_view request) {
        TcpClient client(port());
        client.send(
            fmt::format("{} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 0\r\n\r\n", request));
        CHECK(serve_until([&] { return !client.read(); }));
        return client.received;
    }

    void open_web_socket(TcpClient& client, std::string_view pass) {
        client.send(
            fmt::format("GET /match?{} HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n"
                        "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                        "Sec-WebSocket-Key: UGVyZW5uaWFsIHRlc3RzIQ==\r\n\r\n",
                        pass));
        REQUIRE(serve_until([&] {
            return !client.read() || client.received.find("\r\n\r\n") != std::string::npos;
        }));
        REQUIRE_THAT(client.received, mentions("101 Switching"));
    }

    Scratch scratch;
    Secret secret = random_secret();
    std::unique_ptr<Listener> listener;
    Host host{arena(), secret};
};

// A binary frame with a two-byte length, and a mask that changes nothing.
std::string web_socket_frame(const std::string& bytes) {
    return std::string{'\x82',
                       '\xFE',
                       static_cast<char>(bytes.size() >> 8),
                       static_cast<char>(bytes.size()),
                       0,
                       0,
                       0,
                       0} +
           bytes;
}

}  // namespace

TEST_CASE("the host's web server gives the site's files and nothing else") {
    RealHost real;
    CHECK_THAT(real.answer_to("GET /"), mentions("public site/index.html"));
    CHECK_THAT(real.answer_to("GET /release/main.js?x=1"),
               mentions("javascript") && mentions("public site/release/main.js"));
    CHECK_THAT(real.answer_to("GET /run.cgi"), mentions("public site/run.cgi"));
    for (const std::string& request : std::vector<std::string>{
             "GET /../diary.txt", "GET /release/../../diary.txt", "GET /%2e%2e/diary.txt",
             "GET /..%2fdiary.txt", "GET /..%5cdiary.txt", "GET /%252e%252e/diary.txt",
             "GET /linked.txt", "GET /up/diary.txt", "GET /release/", "GET /release",
             "GET /" + real.scratch.path("diary.txt"), "GET " + real.scratch.path("diary.txt"),
             "PUT /index.html", "DELETE /index.html", "POST /run.cgi", "PROPFIND /",
             "MKCOL /new"}) {
        CAPTURE(request);
        const std::string answer = real.answer_to(request);
        CHECK_THAT(answer, mentions("HTTP/1.1 4") && !mentions("Dear") && !mentions("main.js"));
    }
    CHECK(bytes_in(real.scratch.folder() / "site/index.html") == "public site/index.html");
}

TEST_CASE("a browser without the pass is told that its secret is wrong, and is never read") {
    RealHost real;
    TcpClient client(real.port());
    real.open_web_socket(client, pass_for(random_secret()));
    // The start of a frame of a gigabyte, which a reader would wait for.
    client.send(std::string{'\x82', '\xFF', 0, 0, 0, 0, '\x40', 0, 0, 0, 0, 0, 0, 0});
    CHECK(real.serve_until([&] { return !client.read(); }));
    CHECK_THAT(client.received, mentions('\x02' + encode(Refusal{Refusal::Reason::wrong_secret})));
}

TEST_CASE("a browser with the pass is answered, and is cut off after a message that is too long") {
    RealHost real;
    TcpClient client(real.port());
    real.open_web_socket(client, pass_for(real.secret));
    client.received.clear();
    client.send(web_socket_frame(encode(Greeting{})));
    REQUIRE(real.serve_until([&] { return !client.read() || client.received.size() >= 2 + 25; }));
    CHECK(std::holds_alternative<Greeting>(decode(client.received.substr(2))));
    client.send(web_socket_frame(std::string(1201, 'x')));
    CHECK(real.serve_until([&] { return !client.read(); }));
}

TEST_CASE("ENet takes a message of 1,200 bytes and no longer one") {
    const std::unique_ptr<Listener> listener = system_network()->listen({"127.0.0.1", 0}, "");
    // With ENet's own limits, which let it send more.
    const std::unique_ptr<ENetHost, void (*)(ENetHost*)> sender(
        enet_host_create(nullptr, 1, 1, 0, 0), enet_host_destroy);
    ENetAddress address{0, static_cast<enet_uint16>(listener->endpoint().port)};
    enet_address_set_host_ip(&address, "127.0.0.1");
    ENetPeer* const peer = enet_host_connect(sender.get(), &address, 1, 0);
    std::unique_ptr<Connection> accepted;
    std::optional<std::string> first;
    for (int attempt = 0; attempt < 30'000 && !first; ++attempt) {
        ENetEvent event{};
        enet_host_service(sender.get(), &event, 1);
        if (std::unique_ptr<Connection> connection = listener->accept())
            accepted = std::move(connection);
        if (!accepted) continue;
        first = accepted->receive();
        for (const std::size_t size : {1201, 1200}) {
            ENetPacket* const packet = enet_packet_create(std::string(size, 'x').data(), size,
                                                          ENET_PACKET_FLAG_UNSEQUENCED);
            REQUIRE(enet_peer_send(peer, 0, packet) == 0);
            enet_host_flush(sender.get());
        }
    }
    CHECK(first.value_or("").size() == 1200);
    CHECK_FALSE(listener->serves_site());
}

TEST_CASE("a search finds a host's title and free seats, in an answer no longer than the query") {
    RealHost real;
    const std::unique_ptr<LanSearch> search = search_lan({"127.0.0.1", real.port()});
    search->ask();
    std::vector<FoundHost> found;
    CHECK(real.serve_until([&] { return !(found = search->answers()).empty(); }));
    CHECK(found == std::vector<FoundHost>{{{"127.0.0.1", real.port()}, {"Heist", 4}}});
    CHECK(lan_query().size() == 128);
    CHECK(lan_answer({std::string(500, 'x'), 4}).size() == 128);
    CHECK(read_lan_answer(lan_query()) == std::nullopt);
}

TEST_CASE("a port is open only while someone hosts on it") {
    auto real = std::make_unique<RealHost>();
    const Endpoint at = real->listener->endpoint();
    CHECK(TcpClient(at.port).is_connected());
    CHECK_THROWS_WITH(system_network()->listen(at, ""), mentions("is in use"));
    real.reset();
    CHECK(eventually([&] { return !TcpClient(at.port).is_connected(); }));
    CHECK_NOTHROW(system_network()->listen(at, ""));
}

}  // namespace perennial::net
