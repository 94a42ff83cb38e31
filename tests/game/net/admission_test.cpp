// Who gets a seat, what the others are told, and each of the host's limits.
#include <set>

#include "engine/core/errors.hpp"
#include "engine/rules/code_symbols.hpp"
#include "tests/game/net/party.hpp"
#include "tests/support/catch.hpp"

namespace perennial::net {
namespace {

using std::chrono::milliseconds;
using std::chrono::seconds;

// A guest that knows the secret, and says just what the test has it say.
struct ScriptedGuest {
    explicit ScriptedGuest(Party& joined, const Introduction& introduction = {}) : party(&joined) {
        std::unique_ptr<Connection> own = party->connect("scripted");
        connection = own.get();
        channel = std::make_unique<Channel>(std::move(own), Side::guest, party->invitation.secret);
        wait(milliseconds(100));
        channel->send(introduction, Delivery::reliable);
        wait(milliseconds(100));
    }

    void wait(Time time) {
        for (const Time end = party->lan->now + time; party->lan->now < end;) {
            party->run(milliseconds(10));
            while (std::optional<Message> message = channel->receive(party->lan->now))
                heard.push_back(std::move(*message));
        }
    }

    Party* party;
    Connection* connection;
    std::unique_ptr<Channel> channel;
    std::vector<Message> heard;
};

Ending ending_of(Party& party, const PartyGuest& guest) {
    CHECK(party.run_until([&] { return guest.guest.ending().has_value(); }) < seconds(5));
    return guest.guest.ending().value_or(Ending::bad_message);
}

const PartyGuest& join_with_wrong_secret(Party& party, const std::string& name) {
    const Secret right = std::exchange(party.invitation.secret, random_secret());
    const PartyGuest& guest = party.join(name);
    party.invitation.secret = right;
    return guest;
}

}  // namespace

TEST_CASE("a wrong secret, another release, a full match and no host are each told within 5 s") {
    Party party;
    party.lan->make_slow_and_lossy();
    CHECK(ending_of(party, join_with_wrong_secret(party, "wren")) == Ending::wrong_secret);
    // One that makes another level of the code, and one that is too old to read it.
    CHECK(ending_of(party, party.join("finch", [](const auto&) { return arena(2); })) ==
          Ending::another_release);
    const auto too_old = [](const auto&) -> std::shared_ptr<const AnyLevel> {
        throw BadInput("newer");
    };
    CHECK(ending_of(party, party.join("robin", too_old)) == Ending::another_release);
    party.run(seconds(1));
    for (const char* const name : {"a", "b", "c", "d"})
        CHECK_FALSE(party.join_and_sit(name).guest.ending());
    CHECK(ending_of(party, party.join("lark")) == Ending::full);
    party.invitation.host = {"10.0.0.2"};
    CHECK(ending_of(party, party.join("heron")) == Ending::unreachable);

    std::set<std::string_view> messages;
    for (int ending = 0; ending <= static_cast<int>(Ending::bad_message); ++ending)
        CHECK(messages.insert(message_for(static_cast<Ending>(ending))).second);
}

TEST_CASE("a guest gets its seat and the level at once, in whatever order messages arrive") {
    for (std::uint32_t seed = 1; seed <= 100; ++seed) {
        Party party;
        party.lan->make_slow_and_lossy();
        party.lan->loss_percent = 0;
        party.lan->rng = Rng(seed);
        const PartyGuest& guest = party.join_and_sit("wren");
        CHECK_FALSE(guest.guest.ending());
        // Three round trips, and the next roster if the first has overtaken the host's proof.
        CHECK(party.lan->now < milliseconds(850));
    }
}

TEST_CASE("a guest of another protocol is told so, and nothing else") {
    Party party;
    const ScriptedGuest guest(party, {.protocol = protocol_version + 1});
    REQUIRE(guest.heard.size() == 1);
    CHECK(std::get<Refusal>(guest.heard[0]).reason == Refusal::Reason::another_release);
    CHECK(party.host->guest_count() == 0);
}

TEST_CASE("one who listens to the network learns neither the code, a name nor the secret") {
    Party party;
    party.lan->is_recorded = true;
    party.join_and_sit("nightingale");
    party.host->start();
    party.run(seconds(1));
    REQUIRE(party.lan->record.size() > 50);
    for (const std::string& message : party.lan->record) {
        for (const std::string& word :
             {std::string("nightingale"), std::string("HEIST"), party.invitation.secret.symbols})
            CHECK_THAT(message, !mentions(word));
    }
    CHECK(party.lan->listening[Party::host_address].advert == Advert{"Heist", 3});
}

TEST_CASE("a recorded handshake lets no one in") {
    Party party;
    party.lan->is_recorded = true;
    party.leave(party.join_and_sit("wren"));
    const std::vector<std::string> record = std::exchange(party.lan->record, {});
    const std::unique_ptr<Connection> stranger = party.connect("stranger");
    // The guest's greeting, its proof and its introduction.
    for (const int index : {0, 2, 3}) stranger->send(record[index], Delivery::reliable);
    party.run(seconds(1));
    CHECK(party.host->guest_count() == 0);
    CHECK(std::holds_alternative<Greeting>(decode(stranger->receive().value_or(""))));
    CHECK(std::holds_alternative<Refusal>(decode(stranger->receive().value_or(""))));
    CHECK(stranger->receive() == std::nullopt);
}

TEST_CASE("a guest believes no host that cannot prove the secret") {
    Party party(nullptr);
    const std::unique_ptr<Listener> impostor =
        FakeNetwork(party.lan, Party::host_address).listen({}, "");
    const PartyGuest& guest = party.join("wren");
    const std::unique_ptr<Connection> connection = impostor->accept();
    connection->send(encode(Greeting{random_nonce()}), Delivery::reliable);
    party.run(milliseconds(100));
    connection->receive();
    // The guest's own proof, sent back.
    connection->send(connection->receive().value_or(""), Delivery::reliable);
    CHECK(ending_of(party, guest) == Ending::wrong_secret);
}

TEST_CASE("a sealed message counts once, and one that is altered disconnects") {
    Party party;
    ScriptedGuest guest(party);
    party.lan->is_recorded = true;
    guest.channel->send(Introduction{.name = "first"});
    std::string first = party.lan->record.back();
    guest.channel->send(Introduction{.name = "second"});
    guest.connection->send(first, Delivery::unsequenced);
    guest.wait(milliseconds(100));
    CHECK(party.host->roster().seats[0].name == "second");
    first[1] += 5;  // Its counter.
    guest.connection->send(first, Delivery::unsequenced);
    guest.wait(milliseconds(100));
    CHECK(guest.channel->is_closed());
}

TEST_CASE("a message may have 1,200 bytes and no more") {
    constexpr int header_bytes = 1 + 4 + 2;
    const std::string longest = encode(Sealed{1, std::string(1200 - header_bytes, 'x')});
    REQUIRE(longest.size() == 1200);
    CHECK_NOTHROW(decode(longest));
    CHECK_THROWS_AS(decode(encode(Sealed{1, std::string(1201 - header_bytes, 'x')})), BadInput);
}

TEST_CASE("the host reads 120 messages a second from a peer, and drops the rest") {
    Party party;
    ScriptedGuest guest(party);
    guest.wait(milliseconds(500));
    const auto flood = [&] {
        for (int count = 1; count <= 500; ++count)
            guest.channel->send(Introduction{.name = std::to_string(count)});
        guest.wait(milliseconds(500));
        return std::stoi(party.host->roster().seats[0].name);
    };
    CHECK(flood() == 120);
    CHECK(std::abs(flood() - 60) <= 2);
}

TEST_CASE("the host keeps eight peers, for three seconds each unless they prove the secret") {
    Party party;
    std::vector<std::unique_ptr<Connection>> idlers;
    const PartyGuest& seated = party.join_and_sit("wren");
    for (const char* const address : {"a", "b", "c", "d", "e", "f", "g"})
        idlers.push_back(party.connect(address));
    CHECK(ending_of(party, party.join("finch")) == Ending::full);
    const auto open_idlers = [&] {
        return std::ranges::count(idlers, Connection::State::open, &Connection::state);
    };
    party.run(milliseconds(2850));
    CHECK(open_idlers() == 7);
    party.run(milliseconds(200));
    CHECK(open_idlers() == 0);
    CHECK(party.join_and_sit("finch").seat() == 1);
    CHECK_FALSE(seated.guest.ending());
}

TEST_CASE("five failures bar an address for a minute, and no other") {
    Party party;
    for (int failure = 0; failure < 5; ++failure)
        CHECK(ending_of(party, join_with_wrong_secret(party, "wren")) == Ending::wrong_secret);
    party.run(seconds(55));
    CHECK(ending_of(party, party.join("wren")) == Ending::too_many_tries);
    CHECK(party.join_and_sit("finch").seat() == 0);
    party.run(seconds(5));
    CHECK(party.join_and_sit("wren").seat() == 1);
}

TEST_CASE("an input may be 30 ticks ahead and no more") {
    Party party;
    ScriptedGuest guest(party);
    party.host->start();
    const int first_tick = GENERATE(29, 30);
    guest.channel->send(GuestUpdate{
        .round = 1, .first_tick = static_cast<std::uint16_t>(first_tick), .inputs = {1}});
    guest.wait(milliseconds(100));
    CHECK(guest.channel->is_closed() == (first_tick == 30));
}

TEST_CASE("a malformed message disconnects its sender, and the match goes on") {
    Party party;
    const PartyGuest& other = party.join_and_sit("wren");
    ScriptedGuest guest(party);
    party.host->start();
    SECTION("bytes that are no message") {
        guest.connection->send("\xff", Delivery::reliable);
    }
    SECTION("a message that is not sealed") {
        guest.connection->send(encode(GuestUpdate{}), Delivery::reliable);
    }
    SECTION("a second greeting") {
        guest.connection->send(encode(Greeting{}), Delivery::reliable);
    }
    SECTION("one that only a host may send") {
        guest.channel->send(HostUpdate{.round = 1, .rows = {Row{}}});
    }
    SECTION("a round that has not begun") {
        guest.channel->send(GuestUpdate{.round = 2});
    }
    SECTION("rows that it cannot have") {
        guest.channel->send(GuestUpdate{.round = 1, .rows_held = 5});
    }
    guest.wait(seconds(2));
    CHECK(guest.channel->is_closed());
    CHECK(std::pair(party.is_bot(other.seat()), party.is_bot(1)) == std::pair(false, true));
}

}  // namespace perennial::net
