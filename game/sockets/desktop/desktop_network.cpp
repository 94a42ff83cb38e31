// system_network.hpp on a desktop.
#include <future>
#include <optional>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "engine/core/errors.hpp"
#include "game/sockets/desktop/enet_socket.hpp"
#include "game/sockets/desktop/lan_search.hpp"
#include "game/sockets/desktop/own_address.hpp"
#include "game/sockets/desktop/site_server.hpp"
#include "game/sockets/system_network.hpp"

namespace perennial {
namespace {

// A name may take long to look up and that cannot be stopped, so nothing waits for its thread.
std::future<std::optional<ENetAddress>> look_up(const Endpoint& endpoint) {
    std::packaged_task<std::optional<ENetAddress>()> task([endpoint] {
        ENetAddress address{0, static_cast<enet_uint16>(endpoint.port)};
        return enet_address_set_host(&address, endpoint.host.c_str()) == 0 ? std::optional(address)
                                                                           : std::nullopt;
    });
    auto address = task.get_future();
    std::thread(std::move(task)).detach();
    return address;
}

class OutgoingConnection final : public Connection {
public:
    explicit OutgoingConnection(const Endpoint& host)
        : socket_(EnetSocket::open(nullptr)), host_(host.host), address_(look_up(host)) {
        if (!socket_) throw BadInput("the system gives no socket to join with");
    }

    void send(std::string_view message, Delivery delivery) override {
        if (connection_) connection_->send(message, delivery);
    }

    std::optional<std::string> receive() override {
        if (address_.valid() &&
            address_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            if (const std::optional<ENetAddress> address = address_.get())
                connection_ = socket_->connect(*address);
        }
        if (!connection_) return std::nullopt;
        if (std::optional<std::string> message = connection_->receive()) return message;
        socket_->service();
        return connection_->receive();
    }

    [[nodiscard]] State state() const override {
        if (connection_) return connection_->state();
        return address_.valid() ? State::opening : State::closed;
    }

    [[nodiscard]] std::string address() const override { return host_; }

private:
    std::shared_ptr<EnetSocket> socket_;
    std::string host_;
    std::future<std::optional<ENetAddress>> address_;
    std::unique_ptr<Connection> connection_;
};

// ENet on a UDP port, and with a site a web server on the TCP port of the same number.
class DesktopListener final : public Listener {
public:
    DesktopListener(const Endpoint& at, const std::filesystem::path& site,
                    const std::string& pass) {
        const std::string bound = at.host.empty() ? "0.0.0.0" : at.host;
        ENetAddress address{0, static_cast<enet_uint16>(at.port)};
        if (enet_address_set_host_ip(&address,
                                     bound == "localhost" ? "127.0.0.1" : bound.c_str()) != 0)
            throw BadInput("the address to listen on must be an IPv4 address, such as 127.0.0.1");
        socket_ = EnetSocket::open(
            &address, [this](ENetSocket socket, const ENetAddress& from, std::string_view bytes) {
                if (bytes != lan_query()) return false;
                send_datagram(socket, from, lan_answer(advert_));
                return true;
            });
        if (!socket_) {
            throw BadInput(fmt::format("UDP port {} is in use, {}", at.port,
                                       at.host.empty() ? "perhaps by another copy that is hosting"
                                                       : "or the address is not this machine's"));
        }
        endpoint_ = {address.host == ENET_HOST_ANY ? own_address() : ip_text(address),
                     socket_->port()};
        if (std::error_code ignored; !site.empty() && is_regular_file(site / "index.html", ignored))
            site_server_ = std::make_unique<SiteServer>(Endpoint{ip_text(address), endpoint_.port},
                                                        site, pass);
    }

    std::unique_ptr<Connection> accept() override {
        if (accepted_.empty()) accepted_ = socket_->service();
        if (accepted_.empty()) return site_server_ ? site_server_->accept() : nullptr;
        std::unique_ptr<Connection> connection = std::move(accepted_.front());
        accepted_.pop_front();
        return connection;
    }

    void advertise(const Advert& advert) override { advert_ = advert; }
    [[nodiscard]] Endpoint endpoint() const override { return endpoint_; }
    [[nodiscard]] bool serves_site() const override { return site_server_ != nullptr; }

private:
    Advert advert_;
    Endpoint endpoint_;
    std::shared_ptr<EnetSocket> socket_;
    std::deque<std::unique_ptr<Connection>> accepted_;
    std::unique_ptr<SiteServer> site_server_;
};

class DesktopNetwork final : public Network {
public:
    explicit DesktopNetwork(std::filesystem::path site) : site_(std::move(site)) {}

    std::unique_ptr<Connection> connect(const Endpoint& host,
                                        const std::string& /*pass*/) override {
        return std::make_unique<OutgoingConnection>(host);
    }

    std::unique_ptr<Listener> listen(const Endpoint& at, const std::string& pass) override {
        // A UDP port that is free may be taken for TCP.
        constexpr int tries_for_any_port = 10;
        start_enet();
        for (int tried = 1;; ++tried) {
            try {
                return std::make_unique<DesktopListener>(at, site_, pass);
            } catch (const BadInput&) {
                if (at.port != 0 || tried == tries_for_any_port) throw;
            }
        }
    }

    std::unique_ptr<LanSearch> search() override { return search_lan({"255.255.255.255"}); }

private:
    std::filesystem::path site_;
};

}  // namespace

std::unique_ptr<Network> system_network(const std::filesystem::path& site) {
    return std::make_unique<DesktopNetwork>(site);
}

}  // namespace perennial
