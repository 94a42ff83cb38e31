#include "game/screens/sitting.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/screens/hud.hpp"

namespace perennial {
namespace {

constexpr Time each_lesson = std::chrono::seconds(7);

std::unique_ptr<Table> resume_or_begin(Host& host, const Deal& deal, Carry carried_in) {
    try {
        std::optional<Replay> saved = host.profile().attempt(deal.level().code());
        if (saved && saved->carried_in != carried_in) saved.reset();
        return deal.open(host.audio(), carried_in, saved);
    } catch (const BadInput& error) {
        host.warn(fmt::format("your saved moves do not fit, so the level begins again: {}",
                              error.what()));
        return deal.open(host.audio(), carried_in, std::nullopt);
    }
}

// Outside a run, the next level is another of the same kind.
Outing another_like(const AnyLevel& level, std::uint32_t seed) {
    Code code = level.code();
    if (code.carries_level()) {
        code = Code::latest(*code.mode, code.variant_index,
                            level.grade().difficulty.value_or(min_difficulty), 0);
    }
    code.seed = seed;
    return {code};
}

}  // namespace

std::string RunEnd::verdict() const {
    if (levels > best_before) return fmt::format("{} in a row: a new best!", levels);
    return best_before == 0 ? "No level won"
                            : fmt::format("{} in a row. Your best is {}", levels, best_before);
}

Sitting::Sitting(Host& host, const Deal& deal, const std::optional<Run>& run)
    : host_(&host),
      run_(run),
      after_win_(run ? Outing::of(run->after_win(0))
                     : another_like(deal.level(), host.fresh_seed())),
      after_skip_(run ? Outing::of(run->after_skip()) : after_win_),
      table_(resume_or_begin(host, deal, run ? run->carry : 0)),
      caption_(level_caption(deal.level(), run)) {
    const Code& code = deal.level().code();
    const std::int64_t best = host.profile().best_run(*code.mode, code.variant_index);
    if (run && best > 0) caption_ += fmt::format(" · best {}", best);
    host.profile().note_playing(code, run.has_value());
    host.dealer().prepare(after_win_.code);
    host.dealer().prepare(after_skip_.code);
    const std::vector<Lesson>& all = host.shelf().look_of(*code.mode).lessons;
    for (const std::string_view id : table_->view().lessons()) {
        const auto lesson = std::ranges::find(all, id, &Lesson::id);
        if (lesson != all.end() && !host.profile().has_learnt(*code.mode, id))
            lessons_.push_back(*lesson);
    }
}

const Lesson* Sitting::lesson() const {
    return lessons_.empty() ? nullptr : &lessons_[taught_for_ / each_lesson % std::ssize(lessons_)];
}

void Sitting::save() {
    if (!is_finished_) host_->profile().save_attempt(table_->play().replay());
}

void Sitting::settle_win() {
    if (is_finished_) return;
    const AnyPlaythrough& play = table_->play();
    if (run_ && !has_won_) after_win_ = Outing::of(run_->after_win(play.status().carry));
    finish(after_win_.run);
    has_won_ = true;
    // Those whose turn never came are kept for another level.
    lessons_.resize(std::min<std::size_t>(lessons_.size(), taught_for_ / each_lesson + 1));
    for (const Lesson& lesson : lessons_)
        host_->profile().learn(*play.any_level().code().mode, lesson.id);
    lessons_.clear();
}

Sequel Sitting::sequel() const {
    return run_ ? level().code().descriptor().sequel : Sequel::results;
}

bool Sitting::flows_on() const {
    return sequel() != Sequel::results;
}

std::optional<RunEnd> Sitting::concede() {
    if (!run_ || sequel() != Sequel::survival || has_won_) return std::nullopt;
    const RunEnd end{run_->level - 1, host_->profile().best_run(*run_->mode, run_->variant_index)};
    host_->profile().note_end_of(*run_);
    after_win_ = after_skip_ = Outing::of(run_->afresh(host_->fresh_seed()));
    host_->dealer().prepare(after_win_.code);
    finish(after_win_.run);
    run_.reset();
    caption_ = level_caption(level(), std::nullopt);
    return end;
}

void Sitting::reopen() {
    if (!is_finished_) return;
    is_finished_ = false;
    host_->profile().note_playing(level().code(), false);
}

Outing Sitting::move_on() {
    if (table_->play().status().outcome == Outcome::won) settle_win();
    const Outing& next = has_won_ ? after_win_ : after_skip_;
    if (!is_finished_) finish(next.run);
    return next;
}

std::string Sitting::outlook() const {
    if (!run_ || !after_win_.run) return "";
    const Run& next = *after_win_.run;
    if (next.held) return "Holding at " + rung_caption(next);
    if (has_climbed()) return "Up to " + rung_caption(next) + "!";
    if (next.rung == top_rung) return "At the top: " + rung_caption(next);
    return fmt::format("{} to {}", counted(wins_to_climb - next.wins, "more win"),
                       rung_caption(next.on_rung(next.rung + 1)));
}

bool Sitting::has_climbed() const {
    return has_won_ && run_ && after_win_.run && after_win_.run->rung != run_->rung;
}

void Sitting::finish(const std::optional<Run>& next) {
    host_->profile().finish(table_->play(), next);
    is_finished_ = true;
}

}  // namespace perennial
