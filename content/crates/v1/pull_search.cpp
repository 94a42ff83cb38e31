#include "content/crates/v1/pull_search.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

namespace perennial::crates::v1 {

[[gnu::flatten]] PullSearch::PullSearch(const SmallFloorplan& plan, const Budget& budget) {
    (plan.floor - plan.goals).for_each([&](int keeper) {
        table_[place(plan, plan.goals, keeper, 0)].value = {0, 0, 0};
    });
    for (int index = 0; index < size() && budget.allows(size()); ++index) pull_from(plan, index);
}

int PullSearch::place(const SmallFloorplan& plan, const Cells& crates, int keeper, int pushes) {
    const auto [index, is_new] = table_.place({crates, Cells::only(keeper)}, {pushes});
    if (is_new) table_[index].key.walkable = plan.walkable(crates, keeper);
    return index;
}

void PullSearch::pull_from(const SmallFloorplan& plan, int index) {
    const auto [crates, walkable] = table_[index].key;
    const int pushes = to_end(index).pushes + 1;
    for (const Direction direction : directions) {
        const int step = plan.step(direction);
        plan.pullable(crates, direction, walkable).for_each([&, &before = crates](int crate) {
            const Cells after = before.toggled(crate).toggled(crate + step);
            pulls_.push_back({static_cast<std::int16_t>(crate), static_cast<std::int16_t>(step),
                              place(plan, after, crate + 2 * step, pushes)});
        });
    }
    first_pull_.push_back(static_cast<int>(pulls_.size()));
}

template <typename Visit>
void PullSearch::for_each_line(int index, const Visit& visit) const {
    const auto pulls_of = [&](int from) {
        return std::span(pulls_).subspan(first_pull_[from],
                                         first_pull_[from + 1] - first_pull_[from]);
    };
    for (Pull pull : pulls_of(index)) {
        for (int length = 1; visit(pull.result, length); ++length) {
            const std::span<const Pull> next = pulls_of(pull.result);
            const auto further = std::ranges::find_if(next, [&](const Pull& other) {
                return other.step == pull.step && other.crate == pull.crate + pull.step;
            });
            if (further == next.end()) break;
            pull = *further;
        }
    }
}

// A line is left at a position that is as near the end as the line's start is, since that
// position's own lines cover the rest of it.
[[gnu::flatten]] void PullSearch::count_lines() {
    std::vector<int> by_lines;
    for (int index = 0; index < size(); ++index) {
        const SolutionLength near = to_end(index);
        if (near.pushes == 0) by_lines.push_back(index);
        for_each_line(index, [&](int result, int length) {
            SolutionLength& far = table_[result].value;
            if (far.pushes != near.pushes + length) return false;
            if (far.plain_lines == unreached || far.plain_lines > near.plain_lines)
                far.plain_lines = near.plain_lines + 1;
            return far.plain_lines > near.plain_lines;
        });
    }
    for (std::size_t next = 0; next < by_lines.size(); ++next) {
        const int lines = to_end(by_lines[next]).lines + 1;
        for_each_line(by_lines[next], [&](int result, int /*length*/) {
            int& known = table_[result].value.lines;
            if (known == unreached) {
                known = lines;
                by_lines.push_back(result);
            }
            return known == lines;
        });
    }
}

}  // namespace perennial::crates::v1
