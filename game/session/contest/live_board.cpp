#include "game/session/contest/live_board.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/errors.hpp"
#include "engine/core/hash.hpp"
#include "engine/core/text.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/rules/code_symbols.hpp"
#include "game/session/contest/seasons.hpp"
#include "game/sharing/chat/chat_reader.hpp"

namespace perennial {
namespace {

constexpr std::size_t entries_in_a_batch = 256;
constexpr std::size_t text_bytes_in_a_step = 16'384;

Submission saved_submission(const std::string& source, const std::function<Replay()>& read) {
    try {
        return {.source = source, .replay = read(), .is_saved = true};
    } catch (const BadInput& error) {
        return {.source = source, .fault = error.what(), .is_saved = true};
    }
}

}  // namespace

LiveBoard::LiveBoard(const Uses& uses, Code code, std::int64_t contest_id)
    : uses_(uses),
      code_(std::move(code)),
      contest_id_(contest_id),
      verifying_(uses.jobs),
      solving_(uses.jobs) {}

bool LiveBoard::is_ready() {
    if (loaded_) return true;
    loaded_ = uses_.levels.ready(code_);
    if (!loaded_) return false;
    entries_ = std::make_unique<Leaderboard>(
        std::shared_ptr<const AnyLevel>(loaded_, &loaded_->level()), uses_.catalog);
    entries_->listen([this](const Entry& entry, const Replay& replay) {
        if (batch_.front().is_saved) return;
        unsaved_.push_back({0, to_json_text(replay), entry.line});
        saved_.insert(Hasher().add_text(unsaved_.back().replay).value());
    });
    prepare_flags();
    load_saved_entries();
    return true;
}

void LiveBoard::prepare_flags() {
    LevelData level = loaded_->level().data();
    if (level.proof) entries_->know_solution(*level.proof);
    if (contest_id_ == 0) return;
    if (!level.proof) solving_.start({code_, true, std::move(level)});
    // So that an impostor is flagged even in a week when the true owner of a name has not entered.
    constexpr int names_from_a_contest = 200;
    SavedContests saved = uses_.profile.contests();
    const std::string season =
        has_ended_ ? saved.season_of(contest_id_) : present_season(uses_.profile);
    for (const PastContest& contest : saved.past(season)) {
        std::string_view rest = contest.places;
        for (int count = 0; count < names_from_a_contest && !rest.empty(); ++count)
            entries_->know_name(printable(take_line(rest)));
    }
}

void LiveBoard::load_saved_entries() {
    has_loaded_all_ = false;
    if (entries_ && contest_id_ != 0)
        entries_->set_rulings(uses_.profile.contests().rulings(contest_id_));
}

void LiveBoard::rule(const Ruling& ruling) {
    uses_.profile.contests().add_ruling(contest_id_, ruling);
    has_unsaved_places_ = has_ended_;
    load_saved_entries();
}

void LiveBoard::undo(const Ruling& ruling) {
    uses_.profile.contests().undo_ruling(contest_id_, ruling);
    has_unsaved_places_ = has_ended_;
    load_saved_entries();
}

void LiveBoard::save_places() {
    uses_.profile.contests().set_places(contest_id_, entries_->names_in_order());
    has_unsaved_places_ = false;
}

bool LiveBoard::is_busy() const {
    return !has_loaded_all_ || !sources_.empty() || !queue_.empty() || !batch_.empty();
}

void LiveBoard::take_text(std::string text) {
    sources_.emplace_back([text = std::move(text), reader = std::make_shared<ChatReader>(),
                           done = std::size_t{0}](Submissions& found) mutable {
        reader->read(std::string_view(text).substr(done, text_bytes_in_a_step));
        done += text_bytes_in_a_step;
        if (done >= text.size()) reader->finish();
        while (const std::optional<ChatMessage> message = reader->next())
            add_unless_chatter(found, *message, "pasted");
        return done < text.size();
    });
}

void LiveBoard::take_message(const ChatMessage& message, std::string source) {
    add_unless_chatter(queue_, message, std::move(source));
}

void LiveBoard::take_file(const std::string& id) {
    sources_.emplace_back([reader = std::make_shared<EntryReader>(id)](Submissions& found) {
        return reader->read_more(found);
    });
}

void LiveBoard::take(const Replay& replay) {
    queue_.push_back({.source = "given", .replay = replay});
}

void LiveBoard::take_own_best(std::span<const OpenPeriod> periods) {
    History history = uses_.profile.history();
    std::optional<Played> best;
    for (const Played& win : history.wins_on(code_)) {
        const bool is_in_time = std::ranges::any_of(periods, [&](const OpenPeriod& period) {
            return win.ended_at >= period.opened_at &&
                   win.ended_at <= period.closed_at.value_or(win.ended_at);
        });
        if ((contest_id_ == 0 || is_in_time) &&
            (!best || win.merit.beats(best->merit, code_.descriptor().ranking)))
            best = win;
    }
    if (!best || std::exchange(own_best_id_, best->id) == best->id) return;
    queue_.push_back(saved_submission("your best", [&, id = best->id] {
        const std::string& name = uses_.profile.settings().name;
        Replay replay = history.replay(id);
        replay.player = name.empty() ? "You" : name;
        return replay;
    }));
    // The history has it, but a contest must keep it among its own entries too.
    queue_.back().is_saved = contest_id_ == 0;
}

void LiveBoard::update(const TimeSlice& slice) {
    if (!loaded_) return;
    if (auto solved = solving_.collect();
        solved && solved->answer.solution.verdict == Verdict::solved)
        entries_->know_solution(std::move(solved->answer.solution.plan));
    while (work_a_little() && !slice.is_spent()) {
    }
    if (has_unsaved_places_ && !is_busy()) save_places();
    if (!unsaved_.empty())
        uses_.profile.contests().add_entries(to_text(code_), contest_id_,
                                             std::exchange(unsaved_, {}));
}

bool LiveBoard::work_a_little() {
    if (auto result = verifying_.collect()) {
        auto& [of_letters, of_replays] = result->answer;
        // Only a fault of ours fails a whole job. Each of its entries is then rejected for it.
        of_letters.resize(batch_letters_.size(), {result->failure});
        of_replays.resize(
            std::ranges::count_if(batch_,
                                  [](const Submission& each) { return each.replay.has_value(); }),
            {result->failure});
        for (std::size_t index = 0; index < of_letters.size(); ++index)
            entries_->verified().add(batch_letters_[index], std::move(of_letters[index]));
        verified_replays_ = {std::make_move_iterator(of_replays.begin()),
                             std::make_move_iterator(of_replays.end())};
    }
    if (verifying_.is_under_way()) return false;
    const bool has_room = queue_.size() < entries_in_a_batch;
    if (!batch_.empty()) {
        offer_next_of_batch();
    } else if (!has_loaded_all_ && (queue_.empty() || !queue_.front().is_saved)) {
        read_saved_entries();
    } else if (has_loaded_all_ && has_room && !sources_.empty()) {
        if (!sources_.front()(queue_)) sources_.pop_front();
    } else if (!queue_.empty()) {
        start_batch();
    } else {
        return false;
    }
    return true;
}

// They were there first, so they go ahead of whatever has been given since.
void LiveBoard::read_saved_entries() {
    const std::vector<SavedContests::SavedEntry> rows =
        uses_.profile.contests().entries(to_text(code_), contest_id_, last_loaded_row_);
    auto place = queue_.begin();
    for (const SavedContests::SavedEntry& entry : rows) {
        last_loaded_row_ = entry.row;
        if (!saved_.insert(Hasher().add_text(entry.replay).value()).second) continue;
        const Submission saved =
            saved_submission("saved", [&] { return read_replay(parse_json(entry.replay)); });
        if (saved.replay) entries_->note_line_of(entry.line, saved.replay->player);
        place = queue_.insert(place, saved) + 1;
    }
    has_loaded_all_ = rows.empty();
    // Rows that wait to be stored may yet get other numbers.
    if (has_loaded_all_ && !uses_.profile.store().fault().empty()) last_loaded_row_ = 0;
}

void LiveBoard::start_batch() {
    entries_->verified().forget_if_full();
    VerifyJob job{code_, loaded_->level().data()};
    while (!queue_.empty() && batch_.size() < entries_in_a_batch &&
           (has_loaded_all_ || queue_.front().is_saved)) {
        const Submission& next = batch_.emplace_back(std::move(queue_.front()));
        queue_.pop_front();
        if (next.replay) job.replays.push_back(*next.replay);
        if (!next.message) continue;
        for (std::string& letters : entries_->unverified_letters(*next.message)) {
            if (std::ranges::count(job.letters, letters) == 0)
                job.letters.push_back(std::move(letters));
        }
    }
    batch_letters_ = job.letters;
    if (!job.letters.empty() || !job.replays.empty()) verifying_.start(std::move(job));
}

void LiveBoard::offer_next_of_batch() {
    std::optional<VerifiedReplay> verified;
    if (batch_.front().replay) {
        verified = std::move(verified_replays_.front());
        verified_replays_.pop_front();
    }
    offer_submission(*entries_, batch_.front(), std::move(verified));
    batch_.pop_front();
}

}  // namespace perennial
