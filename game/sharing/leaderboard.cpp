#include "game/sharing/leaderboard.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/rules/code_symbols.hpp"
#include "game/sharing/timing.hpp"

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

void refuse_unless_same(const std::string& first, const std::string& player) {
    if (fold_name(first) != fold_name(player))
        throw BadInput(fmt::format("it is a repost of {}'s replay", first));
}

}  // namespace

void Leaderboard::exclude(std::string_view name) {
    const std::string bare = shown_name(name.starts_with('@') ? name.substr(1) : name);
    excluded_.try_emplace(fold_name(bare), Exclusion{bare});
}

void Leaderboard::set_rulings(std::vector<Ruling> rulings) {
    if (rulings == rulings_) return;
    rulings_ = std::move(rulings);
    ++other_changes_;
    const std::set<std::uint64_t> removed_before = std::exchange(removed_, {});
    barred_.clear();
    for (const Ruling& ruling : rulings_) {
        if (ruling.bars_name()) barred_.insert(fold_name(ruling.player));
        if (!ruling.bars_name()) removed_.insert(ruling.entry);
    }
    // A board may have 100,000 players, so only those whose entries have come or gone rank anew.
    for (const Entry& changed : entries_) {
        if (removed_.contains(changed.id) != removed_before.contains(changed.id))
            rank_anew(changed.player_key);
    }
    players_ = static_cast<int>(best_.size());
    for (const std::string& key : barred_) players_ -= static_cast<int>(best_.count(key));
}

void Leaderboard::rank_anew(const std::string& player_key) {
    if (const auto best = best_.extract(player_key)) in_order_.erase(best.mapped());
    best_parts_.erase(player_key);
    for (const Entry& entry : entries_) {
        if (entry.player_key == player_key) rank(entry);
    }
}

void Leaderboard::know_solution(Plan<ActionNumber> plan) {
    flags_.know_solution(std::move(plan));
    ++other_changes_;
}

void Leaderboard::offer(const Replay& replay, std::string_view source,
                        std::optional<VerifiedReplay> verified) {
    const std::string player = shown_name(replay.player);
    note_entrant(player);
    try {
        require_our_level(replay.code);
        if (!verified) verified = verify_replay(replay, *level_);
        if (!verified->fault.empty()) throw BadInput(verified->fault);
        verified->replay.player = player;
        admit(verified->replay, verified->merit, source, 0);
    } catch (const BadInput& error) {
        reject(source, replay.player, error.what());
    }
}

bool Leaderboard::offer_message(const ChatMessage& message, std::string_view source) {
    if (!message.fault.empty()) {
        reject_message(Hasher().add_text(source).add_text(message.fault).value(), source,
                       message.sender, message.fault);
        return true;
    }
    const std::vector<PostedResult> all_posted = find_posted_results(message.text);
    for (const PostedResult& posted : all_posted) {
        const bool has_sender = !trimmed(message.sender).empty();
        if (!has_sender && !posted.letters.empty() && results_without_sender_++ == 0)
            first_without_sender_ = printable(source);
        offer_posted_result(posted, shown_name(has_sender ? message.sender : posted.name), source);
    }
    return !all_posted.empty();
}

void Leaderboard::offer_posted_result(const PostedResult& posted, const std::string& player,
                                      std::string_view source) {
    note_entrant(player);
    const std::uint64_t hash = Hasher()
                                   .add_text(fold_name(player))
                                   .add_text(posted.name)
                                   .add_text(posted.code)
                                   .add_text(posted.claim)
                                   .add_text(posted.letters)
                                   .value();
    if (seen_.contains(hash)) return;
    try {
        if (posted.letters.empty())
            throw BadInput(
                "it holds no whole result: it is cut short or rearranged, or its replay is in a "
                "file");
        require_our_level(posted.code);
        const VerifiedReplay& verified = verified_.verify(posted.letters, *level_);
        if (!verified.fault.empty()) throw BadInput(verified.fault);
        if (fold(printable(posted.claim)) != verified.claim) {
            throw BadInput(fmt::format("it claims {}, but its replay gives \"{}\"",
                                       in_quotes(posted.claim), verified.claim));
        }
        Replay replay = verified.replay;
        replay.player = player;
        const std::string name = fold_name(printable(posted.name));
        admit(replay, verified.merit, source,
              name.empty() ? 0 : Hasher().add_text(name).add_text(posted.letters).value());
    } catch (const BadInput& error) {
        reject_message(hash, source, player, error.what());
    }
}

std::vector<std::string> Leaderboard::unverified_letters(const ChatMessage& message) const {
    std::vector<std::string> letters;
    for (PostedResult& posted : find_posted_results(message.text)) {
        if (posted.letters.empty() || verified_.has(posted.letters)) continue;
        try {
            require_our_level(posted.code);
            letters.push_back(std::move(posted.letters));
        } catch (const BadInput&) {
            continue;  // It will be rejected unplayed.
        }
    }
    return letters;
}

void Leaderboard::reject_message(std::uint64_t hash, std::string_view source,
                                 std::string_view player, std::string_view reason) {
    // Past the limit repeats are not remembered either, so that memory stops growing.
    if (std::ssize(rejections_) >= max_listed_rejections || seen_.insert(hash).second)
        reject(source, player, reason);
}

void Leaderboard::reject(std::string_view source, std::string_view player,
                         std::string_view reason) {
    if (std::ssize(rejections_) >= max_listed_rejections) {
        ++unlisted_rejections_;
        return;
    }
    rejections_.push_back({printable(source), shown_name(player), printable(reason)});
}

std::string Leaderboard::name_of_its_own(const std::string& wanted, const std::string& file) {
    constexpr int room_for_number = 10;
    const std::string name =
        first_characters(shown_name(wanted), longest_entrant_name - room_for_number);
    std::map<std::string, std::size_t>& numbers = file_numbers_[fold_name(name)];
    const std::size_t number = numbers.try_emplace(file, numbers.size() + 1).first->second;
    return number == 1 ? name : fmt::format("{} ({})", name, number);
}

void Leaderboard::note_entrant(const std::string& player) {
    if (excluded_.empty()) return;
    if (const auto found = excluded_.find(fold_name(player)); found != excluded_.end())
        found->second.has_matched = true;
}

void Leaderboard::require_our_level(std::string_view code) const {
    if (code == to_text(level_->code())) return;
    const Code theirs = read_code(code, catalog_);
    if (theirs != level_->code())
        throw BadInput("it is for another level, " + first_characters(to_text(theirs), 40));
}

void Leaderboard::refuse_copied_line(std::uint64_t line, const std::string& player) {
    if (line == 0) return;
    refuse_unless_same(first_with_line_.try_emplace(line, player).first->second, player);
}

// Equal inputs alone prove nothing: two people may find one puzzle's solution, or both play a race
// flawlessly.
void Leaderboard::refuse_copied_timing(const Replay& replay) {
    if (level_->code().edition().pace == Pace::turns) return;
    const auto [place, is_new] = first_with_actions_.try_emplace(hash_of_actions(replay).value(),
                                                                 FirstEntrant{replay.player});
    if (is_new) return;
    FirstEntrant& first = place->second;
    if (!first.is_beyond_chance)
        first.is_beyond_chance = is_timed_beyond_chance(replay.actions, *level_);
    if (*first.is_beyond_chance) refuse_unless_same(first.player, replay.player);
}

void Leaderboard::admit(const Replay& replay, const Merit& merit, std::string_view source,
                        std::uint64_t line) {
    const std::string key = fold_name(replay.player);
    if (replay.outcome != Outcome::won) throw BadInput("it is not a win");
    if (replay.carried_in != 0) throw BadInput("it began with time carried in from a run");
    if (key.empty()) throw BadInput("it names no player");
    refuse_copied_timing(replay);
    refuse_copied_line(line, replay.player);
    if (excluded_.contains(key)) throw BadInput("the player is excluded");
    const std::uint64_t id =
        hash_of_actions(replay).add_text(key).add(merit.tries, merit.had_help).value();
    if (!seen_.insert(id).second) return;

    const Entry& kept = entries_.emplace_back(Entry{
        replay.player, key, merit, replay.tally, CompactPlan({replay.actions, replay.final_tick}),
        printable(source), std::ssize(entries_), line, id});
    flags_.add(kept);
    if (listener_) listener_(kept, replay);
    rank(kept);
}

// Null until the player has a win of each part. A win's first action says which part it is.
const Entry* Leaderboard::joined_with_other_part(const Entry& entry) {
    std::map<ActionNumber, const Entry*>& parts = best_parts_[entry.player_key];
    const Entry*& best = parts[entry.plan.expanded().steps.front().action];
    if (best != nullptr && !entry.merit.beats(best->merit, ranking())) return nullptr;
    best = &entry;
    if (parts.size() < 2) return nullptr;
    const Entry* worse = parts.begin()->second;
    const Entry* better = parts.rbegin()->second;
    if (worse->merit.beats(better->merit, ranking())) std::swap(worse, better);
    Entry& joined = joined_.emplace_back(*worse);
    joined.other_part = better;
    joined.merit = worse->merit.with(better->merit);
    joined.arrival = entry.arrival;
    return &joined;
}

void Leaderboard::rank(const Entry& entry) {
    if (removed_.contains(entry.id)) return;
    const Entry* const whole =
        level_->code().descriptor().has_two_parts ? joined_with_other_part(entry) : &entry;
    if (whole == nullptr) return;
    const auto [held, is_first] = best_.try_emplace(entry.player_key, whole);
    if (is_first && !barred_.contains(entry.player_key)) ++players_;
    if (!is_first && whole->merit.beats(held->second->merit, ranking()))
        in_order_.erase(std::exchange(held->second, whole));
    in_order_.insert(held->second);
}

std::vector<std::string> Leaderboard::notices() const {
    std::vector<std::string> notices;
    if (results_without_sender_ > 0) {
        notices.push_back(fmt::format(
            "no sender was found for {}, so the name in the result is used; the first is at {}",
            counted(results_without_sender_, "result"), first_without_sender_));
    }
    for (const auto& [key, exclusion] : excluded_) {
        if (exclusion.has_matched) continue;
        notices.push_back(fmt::format("--exclude {} matches nobody who entered a result",
                                      in_quotes(exclusion.name)));
    }
    if (const auto halves = std::ssize(best_parts_) - std::ssize(best_); halves > 0) {
        notices.push_back(fmt::format(
            "{} sent only one role's result; a pair is ranked once both come under one name",
            counted(halves, "entrant")));
    }
    if (unlisted_rejections_ > 0) {
        notices.push_back(fmt::format("{} past the limit of {} went unlisted",
                                      counted(unlisted_rejections_, "rejection"),
                                      with_commas(max_listed_rejections)));
    }
    return notices;
}

bool Leaderboard::RanksAbove::operator()(const Entry* one, const Entry* other) const {
    if (one->merit.beats(other->merit, ranking)) return true;
    return !other->merit.beats(one->merit, ranking) && one->arrival < other->arrival;
}

std::vector<const Entry*> Leaderboard::standings(std::size_t most) const {
    std::vector<const Entry*> entries;
    for (auto next = in_order_.begin(); next != in_order_.end() && entries.size() < most; ++next) {
        if (!barred_.contains((*next)->player_key)) entries.push_back(*next);
    }
    return entries;
}

Replay Leaderboard::replay_of(const Entry& entry) const {
    auto [steps, final_tick] = entry.plan.expanded();
    return {.code = to_text(level_->code()),
            .fingerprint = level_->fingerprint().text(),
            .actions = std::move(steps),
            .final_tick = final_tick,
            .tally = entry.tally,
            .outcome = Outcome::won,
            .score = entry.merit.score,
            .player = entry.player};
}

std::vector<std::string> Leaderboard::names_in_order() const {
    std::vector<std::string> names;
    names.reserve(in_order_.size());
    for (const Entry* const entry : in_order_) names.push_back(entry->player);
    return names;
}

}  // namespace perennial
