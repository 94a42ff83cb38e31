#include "game/session/network_match.hpp"

#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "engine/formats/code_reader.hpp"
#include "engine/formats/replay_file.hpp"
#include "game/net/local_connection.hpp"

namespace perennial {

std::string NetworkMatch::Hosting::caption() const {
    return fmt::format("Hosting on port {}", invitation.host.port);
}

NetworkMatch::NetworkMatch(const Uses& uses, MatchRequest request)
    : uses_(uses), request_(std::move(request)), next_level_(request_.hosted) {
    const net::Secret secret =
        next_level_ ? net::random_secret() : net::read_secret(request_.secret);
    std::unique_ptr<Connection> connection;
    if (next_level_) {
        listener_ = uses_.network.listen({}, net::pass_for(secret));
        hosting_ = {{listener_->endpoint(), secret}, listener_->serves_site()};
        std::tie(connection, own_end_) = net::LocalConnection::pair();
    } else {
        connection =
            uses_.network.connect(net::read_endpoint(request_.address), net::pass_for(secret));
    }
    guest_ = std::make_unique<net::Guest>(
        std::move(connection), secret, name(), [this](const std::string& code) {
            return level_if_made(read_code(code, uses_.modes.catalog));
        });
}

std::shared_ptr<const AnyLevel> NetworkMatch::level_if_made(const Code& code) {
    net::check_has_seats(code);
    const std::shared_ptr<const LoadedLevel> loaded = uses_.levels.ready(code);
    return loaded ? std::shared_ptr<const AnyLevel>(loaded, &loaded->level()) : nullptr;
}

void NetworkMatch::update(Time elapsed, const net::GuestRound::InputSource& next_input) {
    if (hosting_) update_host(*hosting_);
    // A host's time begins when its first level has been made.
    if (hosting_ && !host_) return;
    now_ += elapsed;
    if (host_) {
        host_->attend_to(*listener_);
        host_->update(now_);
        guest_->set_ready(true);
    }
    guest_->update(now_, next_input);
    // So that its own player's messages take no time.
    if (host_) host_->update(now_);
}

void NetworkMatch::update_host(const Hosting& hosting) {
    if (!next_level_) return;
    const std::shared_ptr<const AnyLevel> level = level_if_made(*next_level_);
    if (!level) return;
    next_level_.reset();
    if (host_) return host_->change_level(level);
    host_.emplace(level, hosting.invitation.secret).admit(std::move(own_end_));
}

void NetworkMatch::save_ended_round() {
    if (!is_running() || unsaved_round_ != guest_->round()) save_round();
    if (is_running()) unsaved_round_ = guest_->round();
}

void NetworkMatch::save_round() {
    const std::shared_ptr<const net::GuestRound> round = std::exchange(unsaved_round_, nullptr);
    if (!round || round->log().ticks() == 0) return;
    const Replay replay = round->log().play().replay();
    uses_.files.offer("matches", replay.code, "json", to_json_text(replay));
    if (request_.keep_replay) request_.keep_replay(replay);
}

bool NetworkMatch::is_running() const {
    return guest_->round() && !guest_->round()->log().is_over() && !guest_->ending();
}

MatchSeats NetworkMatch::seats() const {
    const net::Roster* const roster = guest_->roster();
    if (roster == nullptr) return {};
    MatchSeats seats{roster->own_seat};
    for (int seat = 0; seat < most_seats; ++seat) {
        const auto& [taken, is_ready, delay_ms, name] = roster->seats[seat];
        if (taken == net::RosterSeat::Taken::no) continue;
        seats.people[seat] = {
            name.empty() ? fmt::format("Player {}", seat + 1) : name,
            taken == net::RosterSeat::Taken::yes ? std::optional<int>(delay_ms) : std::nullopt,
            seat == seats.own_seat ? guest_->is_ready() : is_ready};
    }
    return seats;
}

std::string NetworkMatch::name() const {
    return request_.name.empty() ? uses_.profile.settings().name : request_.name;
}

void NetworkMatch::rename(const std::string& name) {
    request_.name.clear();
    uses_.profile.set(&Settings::name, name);
    guest_->set_name(name);
}

void NetworkMatch::start() {
    next_level_.reset();
    if (host_) host_->start();
}

void NetworkMatch::change_seed(std::uint32_t seed) {
    next_level_ = request_.hosted;
    if (next_level_) next_level_->seed = seed;
}

}  // namespace perennial
