#include "game/sharing/leaderboard.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/play/code_reader.hpp"
#include "engine/play/code_symbols.hpp"
#include "engine/play/playback.hpp"
#include "game/sharing/chat_log.hpp"
#include "game/sharing/packed_replay.hpp"
#include "game/sharing/result_line.hpp"

namespace perennial {
namespace {

std::string shown_name(std::string_view name) {
    return first_characters(printable(trimmed(name)), longest_entrant_name);
}

Hasher hash_of_actions(const Replay& replay) {
    Hasher hasher;
    for (const auto& [tick, action] : replay.actions) hasher.add(tick, action);
    return hasher;
}

}  // namespace

void Leaderboard::exclude(std::string_view name) {
    excluded_.insert(fold_name(shown_name(name.starts_with('@') ? name.substr(1) : name)));
}

void Leaderboard::offer(const Replay& replay, std::string_view source) {
    try {
        require_our_level(replay.code);
        const std::unique_ptr<AnyPlaythrough> play = level_->start(replay.carried_in);
        if (const std::optional<std::string> fault = rerun(replay, *play)) throw BadInput(*fault);
        admit(*play, shown_name(replay.player), source);
    } catch (const BadInput& error) {
        reject(source, replay.player, error.what());
    }
}

bool Leaderboard::offer_line(std::string_view line, std::string_view source) {
    const std::optional<Posting> posting = find_posting(line);
    if (!posting) return false;
    const std::string_view sender = sender_in(posting->lead);
    const std::string player =
        shown_name(sender.empty() ? std::string_view(posting->name) : sender);
    const Hasher whole = Hasher()
                             .add_text(fold_name(player))
                             .add_text(posting->code)
                             .add_text(posting->claim)
                             .add_text(posting->letters);
    if (!seen_.insert(whole.value()).second) return true;
    try {
        if (posting->letters.empty())
            throw BadInput(
                "it holds no whole result: it is cut short or rearranged, or its replay is in a "
                "file");
        require_our_level(posting->code);
        const std::unique_ptr<AnyPlaythrough> play = play_packed(posting->letters, *level_);
        if (const std::string claim = claim_of(*play); fold(printable(posting->claim)) != claim) {
            throw BadInput(fmt::format("it claims {}, but its replay gives \"{}\"",
                                       in_quotes(posting->claim), claim));
        }
        admit(*play, player, source);
    } catch (const BadInput& error) {
        reject(source, player, error.what());
    }
    return true;
}

void Leaderboard::reject(std::string_view source, std::string_view player,
                         std::string_view reason) {
    rejections_.push_back({printable(source), shown_name(player), printable(reason)});
}

void Leaderboard::require_our_level(std::string_view code) const {
    if (code == to_text(level_->code())) return;
    const Code theirs = read_code(code, catalog_);
    if (theirs != level_->code())
        throw BadInput("it is for another level, " + first_characters(to_text(theirs), 40));
}

void Leaderboard::admit(const AnyPlaythrough& play, const std::string& player,
                        std::string_view source) {
    Entry entry{play.replay(), Merit::of(play), printable(source), arrivals_};
    Replay& replay = entry.replay;
    replay.player = player;
    const std::string key = fold_name(player);
    if (replay.outcome != Outcome::won) throw BadInput("it is not a win");
    if (replay.carried_in != 0) throw BadInput("it began with time carried in from a run");
    if (key.empty()) throw BadInput("it names no player");
    // Two people may find one puzzle's solution, but never press at the very same ticks.
    if (play.pace() != Pace::turns) {
        const std::string& owner =
            owners_.try_emplace(hash_of_actions(replay).value(), player).first->second;
        if (fold_name(owner) != key)
            throw BadInput(fmt::format("it is a repost of {}'s replay", owner));
    }
    if (excluded_.contains(key)) throw BadInput("the player is excluded");
    const Hasher whole =
        hash_of_actions(replay).add_text(key).add(entry.merit.tries, entry.merit.had_help);
    if (!seen_.insert(whole.value()).second) return;
    ++arrivals_;
    if (listener_) listener_(entry);
    const auto [held, is_first] = best_.try_emplace(key, entry);
    if (!is_first && entry.merit.beats(held->second.merit, ranking()))
        held->second = std::move(entry);
}

std::vector<const Entry*> Leaderboard::standings() const {
    std::vector<const Entry*> entries;
    entries.reserve(best_.size());
    for (const auto& [key, entry] : best_) entries.push_back(&entry);
    std::ranges::sort(entries, [order = ranking()](const Entry* one, const Entry* other) {
        if (one->merit.beats(other->merit, order)) return true;
        return !other->merit.beats(one->merit, order) && one->arrival < other->arrival;
    });
    return entries;
}

}  // namespace perennial
