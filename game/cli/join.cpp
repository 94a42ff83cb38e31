// The command `join`.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/core/errors.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/formats/replay_file.hpp"
#include "game/cli/match_loop.hpp"
#include "game/cli/match_output.hpp"
#include "game/cli/window.hpp"
#include "game/disk/files.hpp"
#include "game/net/bot_guest.hpp"
#include "game/sockets/system_network.hpp"

namespace perennial {
namespace {

std::unique_ptr<Connection> connect_to(const net::Invitation& invitation) {
    return system_network()->connect(invitation.host, net::pass_for(invitation.secret));
}

[[noreturn]] void refuse_to_join(net::Ending ending) {
    throw BadInput(fmt::format("cannot join: {}", net::message_for(ending)));
}

// Proves the secret and hangs up, so that a fault is told where it was typed, and opens no window.
void check_invitation(const net::Invitation& invitation) {
    net::Channel channel(connect_to(invitation), net::Side::guest, invitation.secret);
    const MatchLoop loop;
    while (!channel.is_proven()) {
        if (!MatchLoop::goes_on() || channel.is_closed() || loop.now() >= net::wait_for_seat)
            refuse_to_join(net::Ending::unreachable);
        if (const std::optional<net::Message> message = channel.receive(loop.now())) {
            if (const auto* const refusal = std::get_if<net::Refusal>(&*message))
                refuse_to_join(net::ending_for(*refusal));
        }
    }
}

Exit play_as_bot(const Invocation& call, const net::Invitation& invitation) {
    net::BotGuest bot(
        {connect_to(invitation), invitation.secret,
         call.has("--name") ? call.text("--name") : "Bot",
         [&](const std::string& code) { return make_level(read_code(code, call.catalog)); }});
    net::Guest& guest = bot.guest;
    net::Smoothness& smoothness = bot.smoothness;
    const MatchLoop loop;
    while (MatchLoop::goes_on() && !guest.ending() &&
           !(guest.round() && guest.round()->log().is_over())) {
        guest.set_ready(!guest.round());
        bot.update(loop.now());
        const net::Time before = loop.now();
        if (bot.predict()) smoothness.note_cost(loop.now() - before);
    }
    const std::optional<net::Ending> ending = guest.ending();
    if (!guest.round() && ending) refuse_to_join(*ending);
    if (!guest.round()) return Exit::negative;

    const net::GuestRound& round = *guest.round();
    if (call.has("--replay"))
        write_file(path_from(call.text("--replay")), to_json_text(round.log().play().replay()));
    Json json = match_json(round.number(), round.log());
    json["seat"] = round.seat() + 1;
    json["in_play_after_ms"] = net::in_ms(smoothness.in_play_after());
    json["rollback_p99_ticks"] = smoothness.rollback_p99();
    json["rollback_p99_us"] = smoothness.cost_p99().count();
    json["freezes"] = smoothness.freezes();
    json["longest_freeze_ms"] = net::in_ms(smoothness.longest_freeze());
    call.out() << json.dump() << '\n';
    if (round.log().is_over()) return Exit::success;
    if (ending)
        call.console.complain(std::string(net::message_for(*ending)) +
                              ", so the match ends unranked");
    return Exit::negative;
}

Exit run_join(const Invocation& call) {
    const std::string address = call.text("ADDRESS");
    const std::optional<std::string> secret =
        call.has("SECRET") ? call.text("SECRET") : net::secret_in_link(address);
    if (!secret) throw BadInput("give the host's secret after its address");
    const net::Invitation invitation{net::read_endpoint(address), net::read_secret(*secret)};
    check_replay_folder(call);
    if (call.has("--bot")) return play_as_bot(call, invitation);

    check_invitation(invitation);
    MatchRequest request{.address = address, .secret = *secret, .name = call.text("--name")};
    if (call.has("--replay")) {
        request.keep_replay = [given = call.text("--replay"),
                               count = 0](const Replay& replay) mutable {
            write_file(replay_path(given, ++count), to_json_text(replay));
        };
    }
    open_game(call.catalog, {.match = request}, *call.console.err);
    return Exit::success;
}

}  // namespace

Command join_command() {
    using enum Option::Kind;
    return {
        "join",
        "Join a match that another copy of the game hosts",
        {{one, "ADDRESS", "", "The host's, with its port unless that is 47470; or its link", true},
         {many, "SECRET", "", "The twelve symbols that the host shows"},
         {flag, "--bot", "", "Let a bot play one match, with no window; exit 1 if it is cut short"},
         {one, "--name", "NAME", "The name that the others see"},
         {one, "--replay", "FILE", "Save the match's replay; later matches get a number"}},
        {"join 192.168.1.20 7R2M-9D4C-15XK",
         "join localhost:5000 7R2M-9D4C-15XK --bot --replay match.json"},
        run_join};
}

}  // namespace perennial
