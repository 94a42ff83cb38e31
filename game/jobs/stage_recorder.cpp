#include "game/jobs/stage_recorder.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <string>

#include "engine/core/errors.hpp"

namespace perennial {
namespace {

constexpr std::size_t most_stages_kept = 2000;
constexpr std::size_t most_kept_for_a_reason = 100;

std::string_view step_of(const Stage<AnySnapshot>& seen) {
    return std::string_view(seen.caption).substr(0, seen.caption.find(':'));
}

class Recorder {
public:
    void add(Stage<AnySnapshot> seen) {
        note_step(seen);
        const bool is_dropped = !seen.rejection.empty();
        auto stage_list = std::ranges::find(stage_lists_, seen.rejection, &StageList::rejection);
        if (stage_list == stage_lists_.end())
            stage_list = stage_lists_.insert(stage_list, {seen.rejection});
        ++stage_list->count;
        // The last stage is always kept, since it shows the finished level.
        if (stage_list->stages.size() == (is_dropped ? most_kept_for_a_reason : most_stages_kept))
            stage_list->stages.pop_back();
        stage_list->stages.push_back(std::move(seen));
    }

    std::vector<StageList> finish() {
        drop_last_candidate();
        std::ranges::stable_sort(stage_lists_ | std::views::drop(1), std::greater(),
                                 &StageList::count);
        return std::move(stage_lists_);
    }

private:
    // A generator that takes a step again after a rejection has gone back to it.
    void note_step(const Stage<AnySnapshot>& seen) {
        const std::string step(step_of(seen));
        unresolved_rejection_ = std::exchange(rejecting_step_, seen.rejection.empty() ? "" : step);
        if (!unresolved_rejection_.empty() && go_back_to(step))
            restarts_[std::exchange(unresolved_rejection_, "")] = step;
    }

    // If the last candidate was dropped and an earlier one is the level, no step comes again. That
    // candidate began where the generator went back to after such rejections before.
    void drop_last_candidate() {
        const auto restart = restarts_.find(unresolved_rejection_);
        if (restart == restarts_.end() || !rejecting_step_.empty()) return;
        StageList& kept = stage_lists_.front();
        Stage<AnySnapshot> finished = kept.stages.back();
        if (!go_back_to(restart->second)) return;
        kept.stages.push_back(std::move(finished));
        ++kept.count;
    }

    // Forgets the step's last stage and all after it. False if no kept stage is of that step.
    bool go_back_to(std::string_view step) {
        StageList& kept = stage_lists_.front();
        const auto last = std::ranges::find(kept.stages | std::views::reverse, step, step_of);
        if (last.base() == kept.stages.begin()) return false;
        kept.stages.erase(last.base() - 1, kept.stages.end());
        kept.count = static_cast<int>(kept.stages.size());
        return true;
    }

    std::vector<StageList> stage_lists_{StageList{}};
    std::string rejecting_step_;  // Of the last stage, if that was a rejection.
    // The same of the stage before, unless the generator went back after it.
    std::string unresolved_rejection_;
    std::map<std::string, std::string>
        restarts_;  // From a rejecting step to the step gone back to.
};

}  // namespace

std::vector<StageList> record_stages(const Code& code, const std::stop_token& stop) {
    Recorder recorder;
    try {
        make_level(code, stop, std::bind_front(&Recorder::add, &recorder));
    } catch (const BadInput&) {
        return recorder.finish();  // The rejections tell most where there is no level at all.
    }
    return recorder.finish();
}

}  // namespace perennial
