#include "tests/fuzz/network_targets.hpp"

#include <stdexcept>

#include "content/catalog.hpp"
#include "engine/core/errors.hpp"
#include "engine/rules/playback.hpp"
#include "game/net/guest.hpp"
#include "game/net/host.hpp"
#include "game/net/local_connection.hpp"
#include "game/sockets/desktop/lan_search.hpp"
#include "tests/fuzz/targets.hpp"

namespace perennial::fuzz {
namespace {

constexpr net::Time fuzzed_step = std::chrono::milliseconds(300);

const std::shared_ptr<const AnyLevel>& fuzzed_arena() {
    static const auto level = make_level(Code::latest(mode_named(catalog(), "heist"), 0, 1, 1));
    return level;
}

void insist_on_true_log(const net::MatchLog& log) {
    insist(!rerun(log.play().replay(), *fuzzed_arena()->start(0)),
           "a message has made a match's replay false");
}

void give_to_host(const net::Message& message, const net::Secret& secret) {
    auto [hosts_end, own_end] = net::LocalConnection::pair();
    net::Channel channel(std::move(own_end), net::Side::guest, secret);
    net::Host host(fuzzed_arena(), secret);
    host.admit(std::move(hosts_end));
    for (int step = 0; step < 8; ++step) {
        while (channel.receive({})) {
        }
        if (step == 1) channel.send(net::Introduction{});
        if (step == 2) host.start();
        if (step == 5) channel.send(message);
        host.update(step * fuzzed_step);
    }
    for (const net::Row& row : host.round()->log.rows()) {
        insist(row[1] == played_by_bot && row[2] == played_by_bot && row[3] == played_by_bot,
               "a guest has moved another seat");
    }
    insist_on_true_log(host.round()->log);
}

void give_to_guest(const net::Message& message, const net::Secret& secret) {
    auto [guests_end, own_end] = net::LocalConnection::pair();
    net::Channel channel(std::move(own_end), net::Side::host, secret);
    net::Guest guest(std::move(guests_end), secret, "", [](const auto&) { return fuzzed_arena(); });
    const std::uint64_t fingerprint = fuzzed_arena()->fingerprint().bits;
    for (int step = 0; step < 5; ++step) {
        guest.update(step * fuzzed_step, [] { return SeatInput{1}; });
        while (channel.receive({})) {
        }
        if (step == 1) channel.send(net::CodePart{fingerprint, 0, 1, "code"});
        if (step == 1) channel.send(net::Roster{0, fingerprint, 1, true});
        if (step == 2) channel.send(message);
    }
    guest.round()->show_in(*fuzzed_arena()->start(0));
    insist_on_true_log(guest.round()->log());
}

}  // namespace

std::vector<std::string> message_samples() {
    const std::uint64_t fingerprint = fuzzed_arena()->fingerprint().bits;
    const net::RosterSeat seat{net::RosterSeat::Taken::yes, true, 150, "wren"};
    const net::MatchLog log(fuzzed_arena());
    std::vector<std::string> samples{lan_answer({"Heist", 3}),
                                     "http://10.0.0.7:5000/#join=7R2M-9D4C-10XK"};
    for (const net::Message& message : std::vector<net::Message>{
             net::Greeting{}, net::Proof{}, net::Refusal{},
             net::Sealed{1, "sealed bytes, and a tag"}, net::Introduction{.name = "wren"},
             net::CodePart{fingerprint, 0, 2, "HEIST-"},
             net::Roster{1, fingerprint, 2, true, 600, {seat, seat}},
             net::GuestUpdate{900, 150, fingerprint, 0, 1, 3, 0, 20, {1, 17, 33}},
             net::HostUpdate{
                 600, 700, 5, 1, 2, 0, {{1, 2, 128, 128}, {1, 0, 128, 4}}, log.hash_by(0)}})
        samples.push_back(encode(message));
    return samples;
}

bool read_any_message(std::string_view input) {
    if (read_lan_answer(input)) return true;
    if (input.starts_with("http")) {
        net::read_endpoint(input);
        return !net::read_secret(net::secret_in_link(input).value_or("")).text().empty();
    }
    const net::Message message = net::decode(input);
    insist(encode(message) == input, "a message does not read back");
    const net::Secret secret{"7R2M9D4C10XK"};
    try {
        give_to_host(message, secret);
        give_to_guest(message, secret);
    } catch (const BadInput& error) {
        throw std::logic_error(std::string("a refusal has left its connection: ") + error.what());
    }
    return true;
}

}  // namespace perennial::fuzz
