// Messages between copies of the game. No call here waits for the network.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace perennial {

inline constexpr int usual_port = 47470;
inline constexpr int max_message_bytes = 1200;

enum class Delivery : std::uint8_t {
    reliable,     // Once, and in order with others of its kind.
    unsequenced,  // At once or not at all.
};

// With one other program. Destroying it hangs up.
class Connection {
public:
    enum class State : std::uint8_t { opening, open, closed };

    Connection() = default;
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    virtual ~Connection() = default;

    // Does nothing unless it is open.
    virtual void send(std::string_view message, Delivery delivery) = 0;
    // Whole messages, also after it has closed. Asking is what keeps it going.
    virtual std::optional<std::string> receive() = 0;
    [[nodiscard]] virtual State state() const = 0;
    // Of the other machine, with no port.
    [[nodiscard]] virtual std::string address() const = 0;
};

struct Endpoint {
    std::string host{};  // A name or an IPv4 address.
    int port = usual_port;

    bool operator==(const Endpoint&) const = default;
};

// All that a host tells those who search the LAN.
struct Advert {
    std::string title{};
    int free_seats = 0;

    bool operator==(const Advert&) const = default;
};

// The ports are open for as long as this and its connections exist.
class Listener {
public:
    Listener() = default;
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    virtual ~Listener() = default;

    // Null if no one new has connected. Asking is what keeps its connections going.
    virtual std::unique_ptr<Connection> accept() = 0;
    virtual void advertise(const Advert& advert) = 0;
    // Where others reach it.
    [[nodiscard]] virtual Endpoint endpoint() const = 0;
    [[nodiscard]] virtual bool serves_site() const = 0;
};

struct FoundHost {
    Endpoint endpoint;
    Advert advert;

    bool operator==(const FoundHost&) const = default;
};

class LanSearch {
public:
    LanSearch() = default;
    LanSearch(const LanSearch&) = delete;
    LanSearch& operator=(const LanSearch&) = delete;
    virtual ~LanSearch() = default;

    virtual void ask() = 0;
    // The answers that have come since the last call.
    virtual std::vector<FoundHost> answers() = 0;
};

// Failures throw BadInput. A `pass` is a word that a browser must give before the host reads
// anything that it sends.
class Network {
public:
    Network() = default;
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    virtual ~Network() = default;

    virtual std::unique_ptr<Connection> connect(const Endpoint& host, const std::string& pass) = 0;
    // An empty host means every address of this machine, and port 0 any free port.
    virtual std::unique_ptr<Listener> listen(const Endpoint& at, const std::string& pass) = 0;
    // Null where there is no way to search.
    virtual std::unique_ptr<LanSearch> search() = 0;
};

}  // namespace perennial
