// A host's connections that have yet to prove the secret, and the limits on them.
#pragma once

#include <deque>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include "game/net/channel.hpp"

namespace perennial::net {

// A guest that knows the secret and speaks this protocol.
struct Applicant {
    Channel channel;
    std::string name;
};

class Admission {
public:
    explicit Admission(Secret secret) : secret_(std::move(secret)) {}

    // `seated` guests count towards the limit on peers.
    void take(std::unique_ptr<Connection> connection, int seated, Time now);
    std::vector<Applicant> update(Time now);

private:
    struct Waiting {
        Channel channel;
        Time since;
    };

    struct Failure {
        std::string address;
        Time at;
    };

    [[nodiscard]] bool is_barred(const std::string& address) const;
    // False once it has been admitted or turned away.
    bool still_waits(Waiting& waiting, Time now, std::vector<Applicant>& admitted);

    Secret secret_;
    std::list<Waiting> waiting_;
    std::deque<Failure> failures_;  // In the last minute.
};

}  // namespace perennial::net
