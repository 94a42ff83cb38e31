// The command `serve`.
#include <algorithm>

#include <nlohmann/json.hpp>

#include "engine/core/errors.hpp"
#include "engine/formats/replay_file.hpp"
#include "game/cli/level_options.hpp"
#include "game/cli/match_loop.hpp"
#include "game/cli/match_output.hpp"
#include "game/cli/window.hpp"
#include "game/disk/files.hpp"
#include "game/net/host.hpp"
#include "game/sockets/system_network.hpp"

namespace perennial {
namespace {

std::filesystem::path site_for(const Invocation& call) {
    if (!call.has("--site")) return path_from(installed_site());
    const std::filesystem::path site = path_from(call.text("--site"));
    if (std::error_code ignored; !is_regular_file(site / "index.html", ignored))
        throw BadInput(call.text("--site") + " has no index.html, so it is not the site");
    return site;
}

void report_match(const Invocation& call, const net::Host& host, const net::HostedRound& round) {
    Json json = match_json(round.number, round.log);
    for (int seat = 0; seat < most_seats; ++seat) {
        const net::SeatedGuest* const guest = host.guest_in(seat);
        json["ticks_played"].push_back(guest != nullptr ? guest->ticks_played() : 0);
        json["inputs_replaced"].push_back(guest != nullptr ? guest->inputs_replaced() : 0);
    }
    if (call.has("--replay")) {
        write_file(replay_path(call.text("--replay"), round.number),
                   to_json_text(round.log.play().replay()));
    }
    call.out() << json.dump() << '\n' << std::flush;
}

Exit run_serve(const Invocation& call) {
    const Code code = only_code(read_level_argument(call.text("LEVEL"), call.catalog), "serve");
    net::check_has_seats(code);
    const std::int64_t players = call.integer("--players", 1, most_seats).value_or(1);
    const auto port =
        static_cast<int>(call.integer("--port", 0, net::last_port).value_or(usual_port));
    refuse_to_overwrite_level(call, "--replay");
    check_replay_folder(call);

    const std::shared_ptr<const AnyLevel> level = make_level(code);
    const net::Secret secret = net::random_secret();
    const std::unique_ptr<Listener> listener =
        system_network(site_for(call))->listen({call.text("--bind"), port}, net::pass_for(secret));
    net::Host host(level, secret);
    const MatchLoop loop;
    const Endpoint at = listener->endpoint();
    call.out() << Json{{"port", at.port},
                       {"secret", secret.text()},
                       {"address", at.host},
                       {"link",
                        listener->serves_site() ? Json(net::invitation_link(at, secret)) : Json()}}
                      .dump()
               << '\n'
               << std::flush;

    while (MatchLoop::goes_on() &&
           (host.round() == nullptr || host.is_running() || host.guest_count() > 0)) {
        const bool was_running = host.is_running();
        host.attend_to(*listener);
        host.update(loop.now());
        if (was_running && !host.is_running()) report_match(call, host, *host.round());
        if (host.is_running() ||
            std::ranges::count(host.roster().seats, true, &net::RosterSeat::is_ready) < players)
            continue;
        host.start();
        *call.console.err << "Match " << host.round()->number << " has started.\n" << std::flush;
    }
    if (!host.is_running()) return Exit::success;
    report_match(call, host, *host.round());
    return Exit::negative;
}

}  // namespace

Command serve_command() {
    using enum Option::Kind;
    return {"serve",
            "Host a match with no window, until one has been played and its guests have left",
            {level_option(),
             {one, "--port", "N", "For UDP and TCP; 47470 by default, and 0 picks a free one"},
             {one, "--bind", "ADDRESS", "Listen on this address alone"},
             {one, "--players", "N", "Start when this many guests are ready; 1 by default"},
             {one, "--replay", "FILE", "Save the match's replay; later matches get a number"},
             {one, "--site", "FOLDER", "Serve this build of the site to browsers"}},
            {"serve arena.json --players 2",
             "serve $(perennial new heist) --port 0 --replay match.json"},
            run_serve};
}

}  // namespace perennial
