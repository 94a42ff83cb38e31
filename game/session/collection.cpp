#include "game/session/collection.hpp"

#include <algorithm>

#include "engine/core/errors.hpp"
#include "engine/core/text.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/rules/time_text.hpp"

namespace perennial {
namespace {

constexpr int most_from_history = 1000;

// By the time that has passed, which needs no time zone.
std::string age_text(Moment then, Moment now) {
    namespace chrono = std::chrono;
    const chrono::minutes age = chrono::floor<chrono::minutes>(now - then);
    if (age < chrono::minutes(1)) return "Just now";
    if (age < chrono::hours(1)) return counted(age.count(), "minute") + " ago";
    if (age < chrono::days(1))
        return counted(chrono::floor<chrono::hours>(age).count(), "hour") + " ago";
    return age < chrono::days(30)
               ? counted(chrono::floor<chrono::days>(age).count(), "day") + " ago"
               : day_text(chrono::floor<chrono::days>(then));
}

CollectionItem item_of_file(const Content& file) {
    if (!file.code || !file.replay) throw BadInput("it holds no replay");
    const Replay& replay = *file.replay;
    return {*file.code,
            capitalised(name_of(replay.outcome)) + ", " +
                time_text(replay.final_tick, file.code->descriptor().ranking),
            file.report ? "Report" : printable(replay.player),
            std::nullopt,
            [replay] { return replay; },
            file.report};
}

}  // namespace

void choose_tab(Profile& profile, CollectionTab tab) {
    profile.keep("drawer", std::to_string(static_cast<int>(tab)));
}

CollectionList::CollectionList(Profile& profile, Catalog catalog, Jobs& jobs, const Files& files)
    : profile_(&profile), catalog_(catalog), jobs_(&jobs), files_(&files) {
    const std::int64_t kept = parse_integer(profile.recall("drawer")).value_or(0);
    open(static_cast<CollectionTab>(
        std::clamp<std::int64_t>(kept, 0, static_cast<int>(CollectionTab::in_progress))));
}

void CollectionList::open(CollectionTab tab) {
    using enum CollectionTab;
    tab_ = tab;
    choose_tab(*profile_, tab);
    items_.clear();
    played_ =
        tab == history ? profile_->history().latest(most_from_history) : std::vector<Played>();
    if (tab == bests) list_bests();
    if (tab == favourites) favourites_ = profile_->history().favourites();
    if (tab == in_progress) unfinished_ = profile_->attempts().unfinished();
    replays_.reset();
    if (tab == replays) {
        replays_.emplace(*jobs_, *files_, Content::Kind::replay,
                         std::initializer_list<std::string_view>{"replays", "matches", "reports"});
        update();
    }
    pack_ = std::make_shared<const CodeList>(tab == pack ? profile_->played_pack() : CodeList());
    progress_ = profile_->history().progress_in(*pack_);
}

void CollectionList::list_bests() {
    for (const Mode& mode : catalog_) {
        for (int variant = 0; variant < std::ssize(mode.variants); ++variant) {
            for (Code like = Code::latest(mode, variant, max_difficulty, 0); like.version > 0;
                 --like.version) {
                for (like.difficulty = max_difficulty; like.difficulty >= min_difficulty;
                     --like.difficulty) {
                    if (const std::optional<Played> best = profile_->history().best_like(like))
                        played_.push_back(*best);
                }
            }
        }
    }
}

int CollectionList::size() const {
    if (replays_) return static_cast<int>(replays_->found().size());
    if (tab_ == CollectionTab::pack) return pack_->size();
    if (tab_ == CollectionTab::in_progress) return static_cast<int>(unfinished_.size());
    return static_cast<int>(tab_ == CollectionTab::favourites ? favourites_.size()
                                                              : played_.size());
}

const CollectionItem* CollectionList::item(int row) {
    if (row >= size()) return nullptr;
    const auto [place, is_new] = items_.try_emplace(row);
    std::optional<CollectionItem>& item = place->second;
    try {
        if (is_new) item = read_item(row);
    } catch (const BadInput&) {
        return nullptr;
    }
    return item ? &*item : nullptr;
}

CollectionItem CollectionList::read_item(int row) const {
    if (replays_) return item_of_file(replays_->found()[row]);
    if (tab_ == CollectionTab::favourites) return best_on(read_code(favourites_[row], catalog_));
    if (tab_ == CollectionTab::in_progress) return item_of(unfinished_[row]);
    if (tab_ != CollectionTab::pack) return item_of(played_[row]);
    CollectionItem item = best_on(read_code(pack_->code_text(row), catalog_));
    item.when = "Level " + with_commas(row + 1);
    item.title = pack_->level_title(row);
    return item;
}

CollectionItem CollectionList::item_of(const Played& played) const {
    const Code code = read_code(played.code, catalog_);
    const std::string figures = played.merit.figures(code.descriptor().ranking) +
                                (played.merit.had_help ? ", with help" : "");
    return {code, played.won ? figures : "Not won", age_text(played.ended_at, profile_->now()),
            played.won ? std::optional(played.merit.stars) : std::nullopt,
            [profile = profile_, id = played.id] { return profile->history().replay(id); }};
}

CollectionItem CollectionList::item_of(const UnfinishedLevel& level) const {
    const Code code = read_code(level.code, catalog_);
    return {code,
            code.edition().pace == Pace::frames
                ? time_text(level.ticks, Ranking::highest_score) + " played"
                : counted(level.moves, "move") + " made",
            level.began_at ? age_text(*level.began_at, profile_->now()) : ""};
}

CollectionItem CollectionList::best_on(const Code& code) const {
    const std::optional<Played> best = profile_->history().best_on(code);
    return best ? item_of(*best) : CollectionItem{code, "Not won yet"};
}

}  // namespace perennial
