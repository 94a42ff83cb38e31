// One level's results: each is re-simulated, and each player keeps their best.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/sharing/chat/message.hpp"
#include "game/sharing/entry.hpp"
#include "game/sharing/entry_flags.hpp"
#include "game/sharing/result_line.hpp"
#include "game/sharing/ruling.hpp"
#include "game/sharing/verified_replays.hpp"

namespace perennial {

inline constexpr int longest_entrant_name = 64;
inline constexpr int max_listed_rejections = 10'000;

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

    Leaderboard(const Leaderboard&) = delete;
    Leaderboard& operator=(const Leaderboard&) = delete;

    void exclude(std::string_view name);
    // In place of the earlier rulings. The entries that they set aside are kept, so that any ruling
    // can be undone. A player whose best is removed has their next best ranked.
    void set_rulings(std::vector<Ruling> rulings);
    [[nodiscard]] const std::vector<Ruling>& rulings() const { return rulings_; }
    // These two only help to flag entries.
    void know_solution(Plan<ActionNumber> plan);
    void know_name(const std::string& name) { flags_.know_name(name); }
    [[nodiscard]] std::vector<std::string> flags_of(const Entry& entry) const {
        return flags_.of(entry);
    }
    // It is given each entry that is accepted and is no repeat, best or not, and its whole replay.
    using Listener = std::function<void(const Entry&, const Replay&)>;
    void listen(Listener listener) { listener_ = std::move(listener); }

    // Whatever has not been played out already, such as by a job, is played out here.
    void offer(const Replay& replay, std::string_view source,
               std::optional<VerifiedReplay> verified = {});
    // The entrant is the sender if there is one, or else the name in the result. False for a
    // message that is only chatter.
    bool offer_message(const ChatMessage& message, std::string_view source);
    void reject(std::string_view source, std::string_view player, std::string_view reason);
    // For a file that names no player: `wanted`, with a number if another file has been given it.
    std::string name_of_its_own(const std::string& wanted, const std::string& file);

    // For an entry that was saved: its line is a repost if anyone else sends it.
    void note_line_of(std::uint64_t line, const std::string& player) {
        first_with_line_.try_emplace(line, player);
    }
    // Those of the message's results for this level that `verified` does not have.
    [[nodiscard]] std::vector<std::string> unverified_letters(const ChatMessage& message) const;
    VerifiedReplays& verified() { return verified_; }

    [[nodiscard]] const AnyLevel& level() const { return *level_; }
    [[nodiscard]] Ranking ranking() const { return level_->code().descriptor().ranking; }
    [[nodiscard]] int players() const { return players_; }
    // The best first. Entries stay where they are for as long as the board does.
    [[nodiscard]] std::vector<const Entry*> standings(std::size_t most = SIZE_MAX) const;
    // It can be played, but has no checkpoints, so it cannot be verified again.
    [[nodiscard]] Replay replay_of(const Entry& entry) const;
    // The same players' names, with the barred ones where they would stand.
    [[nodiscard]] std::vector<std::string> names_in_order() const;
    [[nodiscard]] const std::vector<Rejection>& rejections() const { return rejections_; }
    // Changes whenever the standings or the rejections may have.
    [[nodiscard]] std::int64_t revision() const {
        return std::ssize(entries_) + std::ssize(rejections_) + other_changes_;
    }
    // What the host should know, as sentences: results with no sender, exclusions that matched
    // nobody, and rejections past the limit.
    [[nodiscard]] std::vector<std::string> notices() const;
    // How many result lines have been played out. Equal letters count once.
    [[nodiscard]] std::int64_t results_played() const { return verified_.times_played(); }

private:
    struct RanksAbove {
        Ranking ranking;
        bool operator()(const Entry* one, const Entry* other) const;
    };
    struct Exclusion {
        std::string name;
        bool has_matched = false;
    };
    struct FirstEntrant {
        std::string player;
        std::optional<bool> is_beyond_chance{};  // Worked out when someone else enters the same.
    };

    void offer_posted_result(const PostedResult& posted, const std::string& player,
                             std::string_view source);
    void reject_message(std::uint64_t hash, std::string_view source, std::string_view player,
                        std::string_view reason);
    void note_entrant(const std::string& player);
    void require_our_level(std::string_view code) const;
    void refuse_copied_line(std::uint64_t line, const std::string& player);
    void refuse_copied_timing(const Replay& replay);
    // Throws BadInput if it may not be ranked. `line` is as in Entry.
    void admit(const Replay& replay, const Merit& merit, std::string_view source,
               std::uint64_t line);
    void rank(const Entry& entry);
    const Entry* joined_with_other_part(const Entry& entry);
    void rank_anew(const std::string& player_key);

    std::shared_ptr<const AnyLevel> level_;
    Catalog catalog_;
    Listener listener_;
    std::deque<Entry> entries_;  // All that were accepted.
    EntryFlags flags_{*level_};
    std::vector<Ruling> rulings_;
    std::set<std::uint64_t> removed_;
    // Players go by their folded names.
    std::set<std::string> barred_;
    std::map<std::string, Exclusion> excluded_;
    std::map<std::string, const Entry*> best_;
    // Where a level has two parts: each player's best of each, and the entries that join them.
    std::map<std::string, std::map<ActionNumber, const Entry*>> best_parts_;
    std::deque<Entry> joined_;
    std::set<const Entry*, RanksAbove> in_order_{RanksAbove{ranking()}};
    // For each folded name, the number that each file with that name has been given.
    std::map<std::string, std::map<std::string, std::size_t>> file_numbers_;
    // By the hash of a timed replay's actions, and of a result's name and letters.
    std::map<std::uint64_t, FirstEntrant> first_with_actions_;
    std::map<std::uint64_t, std::string> first_with_line_;
    std::set<std::uint64_t> seen_;
    VerifiedReplays verified_;
    std::vector<Rejection> rejections_;
    std::int64_t unlisted_rejections_ = 0;
    int players_ = 0;
    std::int64_t other_changes_ = 0;
    std::int64_t results_without_sender_ = 0;
    std::string first_without_sender_;
};

}  // namespace perennial
