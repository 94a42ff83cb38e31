#include "game/net/admission.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/errors.hpp"

namespace perennial::net {

void Admission::take(std::unique_ptr<Connection> connection, int seated, Time now) {
    Channel channel(std::move(connection), Side::host, secret_);
    if (seated + std::ssize(waiting_) >= most_peers) return channel.refuse(Refusal::Reason::full);
    waiting_.push_back({std::move(channel), now});
}

std::vector<Applicant> Admission::update(Time now) {
    while (!failures_.empty() && now - failures_.front().at >= std::chrono::minutes(1))
        failures_.pop_front();
    std::vector<Applicant> admitted;
    waiting_.remove_if([&](Waiting& waiting) { return !still_waits(waiting, now, admitted); });
    return admitted;
}

bool Admission::is_barred(const std::string& address) const {
    return std::ranges::count(failures_, address, &Failure::address) >= most_failures_a_minute;
}

bool Admission::still_waits(Waiting& waiting, Time now, std::vector<Applicant>& admitted) {
    Channel& channel = waiting.channel;
    if (is_barred(channel.address())) {
        channel.refuse(Refusal::Reason::too_many_tries);
        return false;
    }
    try {
        if (const std::optional<Message> message = channel.receive(now)) {
            const auto* const introduction = std::get_if<Introduction>(&*message);
            if (introduction != nullptr && introduction->protocol == protocol_version) {
                admitted.push_back({std::move(channel), clean_name(introduction->name)});
            } else {
                channel.refuse(Refusal::Reason::another_release);
            }
            return false;
        }
        if (now - waiting.since < time_to_authenticate) return !channel.is_closed();
    } catch (const BadInput&) {
        if (!channel.is_proven()) channel.refuse(Refusal::Reason::wrong_secret);
    }
    failures_.push_back({channel.address(), now});
    return false;
}

}  // namespace perennial::net
