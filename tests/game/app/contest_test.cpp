// A streamer runs a contest, and viewers enter it.
#include <fstream>

#include "engine/formats/code_reader.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/sdl/system.hpp"
#include "game/session/contest/contests.hpp"
#include "tests/game/app/virtual_device.hpp"
#include "tests/game/screens/layout_faults.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/places.hpp"
#include "tests/support/wins.hpp"

namespace perennial {
namespace {

// A viewer with a game of their own pastes the code, wins after so many false starts, and copies.
std::string viewer_result(const std::string& chat, const std::string& name, int false_starts) {
    Player player;
    VirtualDevice input(player, Device::keyboard);
    set_clipboard_text(chat);
    player.press(Control::paste);
    player.play().restore({.restarts = false_starts});
    player.wait(1);
    input.win();
    player.wait(4);
    player.choose("Copy result");
    player.type(name);
    player.press(Control::confirm);
    return clipboard_text();
}

std::vector<std::string> players_on(Player& player) {
    for (int frame = 0; frame < 40; ++frame) player.send();
    std::vector<std::string> names;
    for (const Entry* const entry : player.app->contests().viewed()->entries().standings())
        names.push_back(entry->player);
    return names;
}

}  // namespace

TEST_CASE("a streamer hosts the weekly level and three viewers enter through a messy chat log") {
    const Scratch data;
    const Scratch chat;
    const std::string log = chat.write("owls.log", "# Start logging\r\n");
    const auto say = [&](const std::string& text) {
        std::ofstream(log, std::ios::app | std::ios::binary) << text;
    };
    const auto overlay_text = [&] { return bytes_in(data.path(overlay_text_place)); };
    const std::string weekly =
        run_program({"weekly", "--date", "2026-12-30", "--channel", "Owls"}).out;
    const std::string code = weekly.substr(weekly.find("SUM-"), 18);
    const std::string wren = viewer_result("the code is " + code + " go go", "wren", 2);
    const std::string finch = viewer_result("perennial://" + code, "=1+1", 0);
    const std::string robin = viewer_result(code, "Дрозд", 1);
    {
        Player host(real_modes(), data.folder());
        host.app->profile().set(&Settings::channel, "owls");
        host.choose("Host");
        host.choose("Sum");
        host.drop_file(log);
        host.choose("Count down and reveal");
        host.wait(4);
        CHECK(overlay_text() == "Get ready…\n");
        host.wait(2);
        CHECK(overlay_text().starts_with(code));

        say("[20:00:01] lurker: is it HOP-1500-0000-0180?\r\n[20:00:09] wren: " + wren +
            "\r\n[20:00:10] wren: " + wren + "\r\n");
        say("[20:00:12] finch: look " + finch.substr(0, 60));
        CHECK(players_on(host) == std::vector<std::string>{"wren"});
        say(finch.substr(60) + " gg\r\n");
        CHECK(players_on(host) == std::vector<std::string>{"finch", "wren"});
        set_clipboard_text(robin);
        host.press(Control::paste);
        CHECK(players_on(host) == std::vector<std::string>{"finch", "Дрозд", "wren"});
        host.wait(1);
        CHECK_THAT(overlay_text(), mentions("\n1. finch - 3 stars, 1 try, 0:") &&
                                       mentions("\n3. wren - 3 stars, 3 tries"));
        host.choose_row("Entries", 0);
        CHECK_THAT(words_on_screen(host), mentions("hidden"));
        CHECK_FALSE(host.sees("Watch"));
        host.quit();
    }
    say("[20:05:00] robin: " + viewer_result(code, "robin", 1) + "\r\n");
    CHECK_THAT(run_program({"rank", code, log, "--csv"}).out,
               mentions("\n1,finch,") && mentions("\n2,robin,") && mentions("\n3,wren,"));

    // The contest outlives the game, and the pasted entry with it.
    Player host(real_modes(), data.folder());
    host.choose("Host");
    CHECK(players_on(host) == std::vector<std::string>{"finch", "Дрозд", "robin", "wren"});
    host.choose("Close entries");
    say("[20:09:00] late: " + finch + "\r\n");
    CHECK(players_on(host).size() == 4);
    host.choose("Modes");
    set_clipboard_text("later: " + finch);
    host.press(Control::paste);
    CHECK_THAT(host.notice(), mentions("closed"));
    host.choose("Host");
    CHECK(players_on(host).size() == 4);
    host.choose_row("Entries", 0);
    host.choose("Watch");
    CHECK_THAT(host.notice(), !mentions("does not hold"));
    host.wait(30);
    CHECK(host.play().status().outcome == Outcome::won);
    CHECK(host.play().tally().tries() == 1);
}

TEST_CASE("a secret level is new each time and a pasted result cannot get round its secrecy") {
    Player player;
    player.choose("Host");
    std::set<std::string> codes;
    for (int contest = 0; contest < 2; ++contest) {
        if (contest > 0) {
            for (const char* const button : {"End contest", "End it"}) player.choose(button);
        }
        for (const char* const button : {"Secret", "Dash", "3", "Count down and reveal"})
            player.choose(button);
        player.wait(6);
        codes.insert(to_text(player.app->contests().viewed()->code()));
    }
    CHECK(codes.size() == 2);
    player.choose("Modes");
    set_clipboard_text(Win(player.app->contests().viewed()->code()).line("wren"));
    player.press(Control::paste);
    CHECK(players_on(player).size() == 1);
    player.choose_row("Entries", 0);
    CHECK_FALSE(player.sees("Watch"));
}

TEST_CASE("a pasted result opens its board and its ghost can be raced") {
    Player player;
    const Win rival(code_of("dash", 2, 1), 30);
    set_clipboard_text("<wren> " + rival.line("wren"));
    player.press(Control::paste);
    CHECK(players_on(player) == std::vector<std::string>{"wren"});
    player.choose_row("Entries", 0);
    player.choose("Race the ghost");
    player.app->draw();
    VirtualDevice(player, Device::keyboard).win();
    CHECK(player.play().ticks() < rival.play->ticks());
    CHECK(player.play().tally().solutions_seen == 1);
}

}  // namespace perennial
