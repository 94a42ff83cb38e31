// One level's results: each is re-simulated, and each player keeps their best.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "game/sharing/merit.hpp"

namespace perennial {

inline constexpr int longest_entrant_name = 64;

struct Entry {
    Replay replay;  // Its `player` is the entrant.
    Merit merit;
    std::string source;
    std::int64_t arrival = 0;
};

struct Rejection {
    std::string source;
    std::string player;  // May be empty.
    std::string reason;
};

// All the text that it gives out is printable, whatever went in.
class Leaderboard {
public:
    Leaderboard(std::shared_ptr<const AnyLevel> level, Catalog catalog)
        : level_(std::move(level)), catalog_(catalog) {}

    void exclude(std::string_view name);
    // It is told of each entry that is accepted and is no repeat, best or not.
    void listen(std::function<void(const Entry&)> listener) { listener_ = std::move(listener); }

    void offer(const Replay& replay, std::string_view source);
    // The entrant is the sender if the line names one, or else the name in the result. False for a
    // line that is only chatter.
    bool offer_line(std::string_view line, std::string_view source);
    void reject(std::string_view source, std::string_view player, std::string_view reason);

    [[nodiscard]] const AnyLevel& level() const { return *level_; }
    [[nodiscard]] Ranking ranking() const { return level_->code().descriptor().ranking; }
    // The best first. Valid until the next offer.
    [[nodiscard]] std::vector<const Entry*> standings() const;
    [[nodiscard]] const std::vector<Rejection>& rejections() const { return rejections_; }
    // Changes whenever the standings or the rejections may have.
    [[nodiscard]] std::int64_t revision() const { return arrivals_ + std::ssize(rejections_); }

private:
    void require_our_level(std::string_view code) const;
    void admit(const AnyPlaythrough& play, const std::string& player, std::string_view source);

    std::shared_ptr<const AnyLevel> level_;
    Catalog catalog_;
    std::function<void(const Entry&)> listener_;
    // Players go by their folded names.
    std::set<std::string> excluded_;
    std::map<std::string, Entry> best_;
    std::map<std::uint64_t, std::string>
        owners_;  // Of timed replays, by the hash of their actions.
    std::set<std::uint64_t> seen_;
    std::vector<Rejection> rejections_;
    std::int64_t arrivals_ = 0;
};

}  // namespace perennial
