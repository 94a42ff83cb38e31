#include "tests/game/net/party.hpp"

#include <algorithm>
#include <stdexcept>

#include "content/catalog.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/rules/code_symbols.hpp"

namespace perennial::net {

std::shared_ptr<const AnyLevel> level_of_text(const std::string& code) {
    static std::map<std::string, std::shared_ptr<const AnyLevel>> made;
    std::shared_ptr<const AnyLevel>& level = made[code];
    if (!level) level = make_level(read_code(code, catalog()));
    return level;
}

std::shared_ptr<const AnyLevel> arena(std::uint32_t seed) {
    return level_of_text(
        to_text(Code::latest(mode_named(catalog(), "heist"), static_cast<int>(seed % 2),
                             max_difficulty - static_cast<int>(seed % 5), seed)));
}

const MatchLog& PartyGuest::log() const {
    if (!guest.round()) throw std::logic_error("the guest is in no round");
    return guest.round()->log();
}

int PartyGuest::seat() const {
    if (guest.roster() == nullptr) throw std::logic_error("the guest has no seat");
    return guest.roster()->own_seat;
}

Party::Party(const std::shared_ptr<const AnyLevel>& level, std::shared_ptr<FakeLan> joined)
    : lan(std::move(joined)) {
    if (!level) return;
    listener = FakeNetwork(lan, host_address).listen({}, "");
    host = std::make_unique<Host>(level, invitation.secret);
}

std::unique_ptr<Connection> Party::connect(const std::string& address) const {
    return FakeNetwork(lan, address).connect(invitation.host, "");
}

PartyGuest& Party::join(const std::string& name, const Guest::LevelSource& levels) {
    return guests.emplace_back(Guest(connect(name), invitation.secret, name, levels), name,
                               lan->now);
}

PartyGuest& Party::join_and_sit(const std::string& name) {
    PartyGuest& joined = join(name);
    run_until([&] { return joined.guest.level() || joined.guest.ending(); });
    return joined;
}

void Party::leave(const PartyGuest& guest) {
    guests.remove_if([&](const PartyGuest& each) { return &each == &guest; });
}

void Party::run(Time time) {
    constexpr Time frame(16'667);
    for (const Time end = lan->now + time; lan->now < end;
         lan->now += std::chrono::milliseconds(1)) {
        if (host && lan->now >= next_host_frame_) {
            next_host_frame_ += frame;
            host->attend_to(*listener);
            host->update(lan->now);
        }
        for (PartyGuest& each : guests) {
            if (lan->now < each.next_frame) continue;
            each.next_frame += frame;
            each.update(lan->now - each.joined);
        }
    }
}

Time Party::run_until(const std::function<bool()>& holds) {
    const Time start = lan->now;
    while (!holds()) {
        if (lan->now - start > std::chrono::minutes(4))
            throw std::runtime_error("it never happened");
        run(std::chrono::milliseconds(10));
    }
    return lan->now - start;
}

void Party::finish_round() {
    run_until([&] {
        return !host->is_running() && std::ranges::all_of(guests, [](const PartyGuest& each) {
            return each.guest.ending() || each.log().is_over();
        });
    });
}

const MatchLog& Party::log() const {
    if (host->round() == nullptr) throw std::logic_error("the host has begun no round");
    return host->round()->log;
}

}  // namespace perennial::net
