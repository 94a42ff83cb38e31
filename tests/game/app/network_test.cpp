// Hosting and joining a match through the whole game.
#include "content/heist/rules.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/rules/playback.hpp"
#include "engine/rules/playthrough.hpp"
#include "tests/game/app/player_party.hpp"
#include "tests/game/app/virtual_device.hpp"
#include "tests/game/screens/layout_faults.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace perennial {
namespace {

std::vector<Replay> saved_matches(const Player& player) {
    std::vector<Replay> replays;
    for (const std::string& file : player.files.list("matches"))
        replays.push_back(read_replay(parse_json(bytes_in(file))));
    return replays;
}

void answer_question(Player& player, std::string_view text) {
    player.type(text);
    player.press(Control::confirm);
}

}  // namespace

TEST_CASE("a player hosts, plays a match with a guest, keeps its replay and has a rematch") {
    const Scratch scratch;
    Player player(real_modes(), scratch.folder());
    net::Party party(nullptr, player.network.lan);
    player.choose("Set up Heist");
    CHECK(party.lan->listening.empty());
    player.choose("Host a match");
    player.wait(1);
    invite(player, party, {"wren"});
    net::PartyGuest& guest = party.guests.front();
    CHECK_THAT(words_on_screen(player), mentions("Hosting Heist on port 47470") &&
                                            mentions(" 192.168.1.20 ") &&
                                            mentions(party.invitation.secret.text()) &&
                                            mentions(" wren ") && mentions("0 of 1 guest ready"));
    guest.guest.set_ready(true);
    play_together(player, party, 0.5F);
    CHECK_THAT(words_on_screen(player), mentions("Everyone is ready"));

    player.choose("Start");
    play_together(player, party, 4);
    VirtualDevice keys(player, Device::keyboard);
    keys.hold({Control::left});
    play_together(player, party, 0.5F);
    CHECK(guest.log().last_row()[0] == heist::button::left);
    CHECK_THAT(words_on_screen(player), mentions("Hosting on port 47470"));

    // The menu lets go of the keys, and stops nothing.
    player.press(Control::menu);
    const int ticks = player.play().ticks();
    play_together(player, party, 1);
    CHECK(guest.log().last_row()[0] == 0);
    CHECK(player.play().ticks() > ticks + 50);
    player.choose("Play on");

    for (int step = 0; step < 200 && !player.sees("Rematch"); ++step)
        play_together(player, party, 1, 50);
    player.press(Control::confirm);
    REQUIRE(player.sees("Rematch"));
    CHECK(saved_matches(player) == std::vector{guest.log().play().replay()});
    CHECK(rerun(guest.log().play().replay(), *guest.guest.level()->start(0)) == std::nullopt);
    CHECK(player.app->profile().history().latest(1).empty());

    const Code first = player.code();
    player.choose("Rematch");
    player.choose("New level");
    play_together(player, party, 1);
    player.choose("Start");
    play_together(player, party, 2);
    CHECK(player.code().seed != first.seed);
    CHECK(guest.log().play().any_level().code() == player.code());

    player.press(Control::menu);
    player.choose("Leave");
    player.choose("Leave now");
    play_together(player, party, 0.2F);
    CHECK(party.lan->listening.empty());
    CHECK(guest.guest.ending() == net::Ending::host_gone);
    CHECK(saved_matches(player).size() == 2);
}

TEST_CASE("a player joins from the list, after a wrong secret, and sees only confirmed scores") {
    const Scratch scratch;
    Player player(real_modes(), scratch.folder());
    net::Party party(net::arena(), player.network.lan);
    party.lan->delay = std::chrono::milliseconds(75);
    party.join_and_sit("wren");
    player.choose("Set up Heist");
    player.choose("Join a match");
    play_together(player, party, 0.2F);
    player.choose("Heist 10.0.0.1 · 3 free");
    answer_question(player, "0000 0000 0000");
    play_together(player, party, 1);
    CHECK_THAT(words_on_screen(player), mentions("That is not the host's secret."));
    player.choose("Type the secret");
    for (int letter = 0; letter < 14; ++letter) player.press(Control::erase);
    answer_question(player, party.invitation.secret.text());
    play_together(player, party, 1.5F);

    player.choose("Name");
    answer_question(player, "finch");
    player.choose("Ready");
    play_together(player, party, 1);
    CHECK(party.host->roster().seats[1].name == "finch");
    CHECK(party.host->roster().seats[1].is_ready);
    party.host->start();
    play_together(player, party, 2);

    const auto& play = dynamic_cast<const Playthrough<heist::Rules>&>(player.play());
    const auto banked = [](const heist::State& state) {
        return state.runners[2].banked + state.runners[3].banked;
    };
    for (int frame = 0; frame < 3000 && banked(play.state()) == 0; ++frame)
        play_together(player, party, 0.01F);
    REQUIRE(banked(play.state()) > 0);
    CHECK(banked(play.confirmed_state()) == 0);
    CHECK_THAT(words_on_screen(player), mentions("You are Hare") && !mentions(" 1 "));

    party.lan->machines[net::Party::host_address].cut_off_until = Time::max();
    play_together(player, party, 2);
    CHECK_THAT(words_on_screen(player), mentions("Waiting for the host"));
    play_together(player, party, 9);
    CHECK_THAT(words_on_screen(player),
               mentions("The connection to the host is lost") && mentions("unranked"));
    REQUIRE(saved_matches(player).size() == 1);
    CHECK(rerun(saved_matches(player)[0], *net::arena()->start(0)) == std::nullopt);
}

TEST_CASE("a pasted invitation joins its match") {
    Player player;
    net::Party party(net::arena(), player.network.lan);
    player.app->router().take_text(
        net::invitation_link(party.invitation.host, party.invitation.secret) + "\n");
    play_together(player, party, 1);
    CHECK(player.sees("Ready"));
    CHECK(party.host->guest_count() == 1);
}

TEST_CASE("no link or Back button ends a match without asking") {
    Player player;
    net::Party party(nullptr, player.network.lan);
    player.app->navigator().open_match({net::arena()->code()});
    player.wait(1);
    invite(player, party, {"wren"});
    player.app->router().take_link("perennial://HOP-1500-0000-0180");
    player.send();
    CHECK_THAT(player.notice(), mentions("the match before you open"));
    player.app->go_back();
    play_together(player, party, 0.5F);
    CHECK(player.focused() == "Stay");
    CHECK_FALSE(party.guests.front().guest.ending());
}

TEST_CASE("streamer mode hides the address, the secret and the code until they are asked for") {
    Player player;
    net::Party party(nullptr, player.network.lan);
    player.app->profile().set(&Settings::streamer, true);
    player.app->navigator().open_match({net::arena()->code()});
    player.wait(1);
    invite(player, party, {});
    const std::string secret = party.invitation.secret.text();
    CHECK_THAT(words_on_screen(player), !mentions("192.168") && !mentions(secret) &&
                                            !mentions("scan") && !mentions("HEIST-"));
    player.choose("Copy link");
    CHECK_THAT(words_on_screen(player), mentions("Link copied") && !mentions(secret));
    player.choose("Show them");
    player.send();
    CHECK_THAT(words_on_screen(player),
               mentions("192.168") && mentions(secret) && mentions("scan"));

    const net::Party other(net::arena(), party.lan);
    player.app->navigator().open_match({});
    player.wait(0.2F);
    CHECK_THAT(words_on_screen(player), mentions("On this network") && !mentions("10.0.0.1"));
    player.choose("Type an address");
    player.type("10.0.0.1");
    CHECK_THAT(words_on_screen(player), mentions("********") && !mentions("10.0.0.1"));
}

TEST_CASE("a port that is in use is reported, and the screen stays as it was") {
    Player player;
    const std::unique_ptr<Listener> other_copy = player.network.listen({}, "");
    player.choose("Set up Heist");
    player.choose("Host a match");
    CHECK_THAT(player.notice(), mentions("in use"));
    CHECK(player.sees("Host a match"));
}

}  // namespace perennial
