// `perennial serve` and `perennial join --bot` as processes on loopback, with a lossy relay each.
#pragma once

#include <algorithm>
#include <list>
#include <string>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "engine/rules/code_symbols.hpp"
#include "tests/game/net/loopback.hpp"
#include "tests/game/net/party.hpp"
#include "tests/support/process.hpp"

namespace perennial::net {

// The last line that is an object; null if there is none.
inline Json last_json_of(const Process& process) {
    const std::string output = process.output();
    Json json;
    for (std::string_view rest = output; rest.find('\n') != std::string_view::npos;) {
        if (const std::string_view line = take_line(rest); line.starts_with('{'))
            json = Json::parse(line);
    }
    return json;
}

class RealMatch {
public:
    struct Bot {
        Bot(const RealMatch& match, const std::string& name, std::uint32_t seed)
            : replay(match.scratch_.path(name + ".json")),
              relay(match.port, seed, match.grace_),
              process({program_path().string(), "join", fmt::format("127.0.0.1:{}", relay.port()),
                       match.secret, "--bot", "--name", name, "--replay", replay}) {}

        std::string replay;
        LossyRelay relay;
        Process process;
    };

    // A guest's relay loses nothing for `grace`.
    RealMatch(int players, std::chrono::seconds grace)
        : grace_(grace),
          host_({program_path().string(), "serve", to_text(arena()->code()), "--port", "0",
                 "--bind", "127.0.0.1", "--players", std::to_string(players), "--replay",
                 replay()}) {
        eventually([&] { return !last_json_of(host_).is_null(); });
        port = last_json_of(host_).at("port");
        secret = last_json_of(host_).at("secret");
    }

    Bot& join(const std::string& name) {
        return bots_.emplace_back(*this, name, static_cast<std::uint32_t>(bots_.size()));
    }

    [[nodiscard]] bool starts() const {
        return eventually([&] { return host_.output().find("has started") != std::string::npos; });
    }

    [[nodiscard]] std::string replay() const { return scratch_.path("host.json"); }
    Process& host() { return host_; }

    int port = 0;
    std::string secret;

private:
    Scratch scratch_;
    std::chrono::seconds grace_;
    Process host_;
    std::list<Bot> bots_;
};

}  // namespace perennial::net
