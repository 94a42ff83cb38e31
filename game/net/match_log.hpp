// The inputs that a host has used in one match, and the playthrough that they give.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/rules/any_playthrough.hpp"
#include "game/net/messages.hpp"

namespace perennial::net {

// Applies what has changed, and lets a tick pass.
void play_row(AnyPlaythrough& play, const Row& before, const Row& row);

class MatchLog {
public:
    explicit MatchLog(std::shared_ptr<const AnyLevel> level);

    // Does nothing once the match is over.
    void append(const Row& row);

    [[nodiscard]] int ticks() const { return static_cast<int>(rows_.size()); }
    [[nodiscard]] bool is_over() const { return play_->status().is_over(); }
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    [[nodiscard]] Row last_row() const;
    // Of the state at the last whole second up to this tick, which has been reached.
    [[nodiscard]] std::uint32_t hash_by(int tick) const { return hashes_[tick / ticks_per_second]; }
    [[nodiscard]] const AnyPlaythrough& play() const { return *play_; }

private:
    std::shared_ptr<const AnyLevel> level_;
    std::unique_ptr<AnyPlaythrough> play_;
    std::vector<Row> rows_;
    std::vector<std::uint32_t> hashes_;
};

}  // namespace perennial::net
