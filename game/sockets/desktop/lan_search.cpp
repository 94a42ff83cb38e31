#include "game/sockets/desktop/lan_search.hpp"

#include <array>

#include "engine/core/errors.hpp"
#include "engine/core/text.hpp"
#include "engine/rules/seat_actions.hpp"
#include "game/sockets/desktop/enet_socket.hpp"

namespace perennial {
namespace {

// Then a digit for the free seats, and the title.
constexpr std::string_view answer_start = "Perennial is hosted here: ";
constexpr int longest_title = 24;

class UdpSearch final : public LanSearch {
public:
    explicit UdpSearch(const Endpoint& asked)
        : socket_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)),
          asked_{0, static_cast<enet_uint16>(asked.port)} {
        if (socket_ == ENET_SOCKET_NULL)
            throw BadInput("the system gives no socket to search with");
        enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
        enet_socket_set_option(socket_, ENET_SOCKOPT_BROADCAST, 1);
        enet_address_set_host_ip(&asked_, asked.host.c_str());
    }

    ~UdpSearch() override { enet_socket_destroy(socket_); }

    void ask() override { send_datagram(socket_, asked_, lan_query()); }

    std::vector<FoundHost> answers() override {
        constexpr int most_in_a_call = 64;
        std::vector<FoundHost> found;
        for (int count = 0; count < most_in_a_call; ++count) {
            std::array<char, lan_query_bytes> bytes{};
            ENetBuffer buffer{};
            buffer.data = bytes.data();
            buffer.dataLength = bytes.size();
            ENetAddress from{};
            const int size = enet_socket_receive(socket_, &from, &buffer, 1);
            if (size <= 0) break;
            if (const auto advert = read_lan_answer({bytes.data(), static_cast<std::size_t>(size)}))
                found.push_back({{ip_text(from), from.port}, *advert});
        }
        return found;
    }

private:
    ENetSocket socket_;
    ENetAddress asked_;
};

}  // namespace

std::string lan_query() {
    std::string query = "Is Perennial hosted here?";
    query.resize(lan_query_bytes, ' ');
    return query;
}

std::string lan_answer(const Advert& advert) {
    std::string answer(answer_start);
    answer += static_cast<char>('0' + advert.free_seats);
    answer += advert.title;
    return answer.substr(0, lan_query_bytes);
}

std::optional<Advert> read_lan_answer(std::string_view bytes) {
    if (!bytes.starts_with(answer_start) || bytes == answer_start) return std::nullopt;
    bytes.remove_prefix(answer_start.size());
    const int free_seats = bytes.front() - '0';
    if (free_seats < 0 || free_seats > most_seats) return std::nullopt;
    return Advert{first_characters(printable(bytes.substr(1)), longest_title), free_seats};
}

std::unique_ptr<LanSearch> search_lan(const Endpoint& asked) {
    start_enet();
    return std::make_unique<UdpSearch>(asked);
}

}  // namespace perennial
