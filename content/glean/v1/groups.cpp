#include "content/glean/v1/groups.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <optional>

#include "content/glean/move_graph.hpp"

namespace perennial::glean::v1 {
namespace {

// Tarjan's strongly connected components: groups that lead round to each other make one region.
// A region is numbered after all that can be reached from it, from 1; 0 is out of reach.
class Regions {
public:
    Regions(MoveGraph& graph, int start) : graph_(&graph) { visit(start); }

    int operator[](int cell) const { return regions_[cell]; }

private:
    int visit(int cell) {
        int earliest = order_[cell] = ++visited_;
        stack_[height_++] = cell;
        for (const Move move : graph_->from(cell)) {
            if (order_[move.to] == 0) {
                earliest = std::min(earliest, visit(move.to));
            } else if (regions_[move.to] == 0) {
                earliest = std::min(earliest, order_[move.to]);
            }
        }
        if (earliest == order_[cell]) {
            ++count_;
            while (regions_[cell] == 0) regions_[stack_[--height_]] = count_;
        }
        return earliest;
    }

    MoveGraph* graph_;
    std::array<int, field_cells> order_{};
    std::array<int, field_cells> regions_{};
    std::array<int, field_cells> stack_{};
    int height_ = 0;
    int visited_ = 0;
    int count_ = 0;
};

struct Leg {
    std::int16_t end;
    std::int16_t beats;
    std::int16_t digs;
};

// To the goal that is the fewest moves away.
std::optional<Leg> nearest(MoveGraph& graph, int from, const auto& is_goal) {
    std::array<bool, field_cells> is_met{};
    std::array<Leg, field_cells + 1> met;
    met[0] = {static_cast<std::int16_t>(from), 0, 0};
    is_met[from] = true;
    for (int next = 0, count = 1; next < count; ++next) {
        const Leg leg = met[next];
        if (is_goal(leg.end)) return leg;
        for (const Move move : graph.from(leg.end)) {
            // Written always and kept only if it is new, which saves a branch.
            met[count] = {move.to, static_cast<std::int16_t>(leg.beats + move.beats()),
                          static_cast<std::int16_t>(leg.digs + move.digs())};
            count += int{!std::exchange(is_met[move.to], true)};
        }
    }
    return std::nullopt;
}

std::vector<int> gold_in(const Field& field) {
    std::vector<int> gold;
    gold.reserve(most_gold);
    for (int cell = 0; cell < field_cells; ++cell) {
        if (field.values()[cell] == Tile::gold) gold.push_back(cell);
    }
    return gold;
}

// Returns the cell of its last gold. Regions that cannot be come back to are emptied first.
int walk(const Field& field, MoveGraph& graph, const Regions& regions, std::vector<int> gold,
         int at, Survey& survey) {
    std::array<bool, field_cells> has_gold{};
    for (const int cell : gold) has_gold[cell] = true;
    std::ranges::sort(gold, std::greater(), [&](int cell) { return regions[cell]; });
    const auto take = [&](const Leg& leg) {
        survey.beats += leg.beats;
        survey.digs += leg.digs;
        survey.longest_leg = std::max<int>(survey.longest_leg, leg.beats);
    };
    bool has_taken_any = false;
    for (const int piece : gold) {
        const int region = regions[piece];
        const auto is_next = [&](int cell) { return has_gold[cell] && regions[cell] == region; };
        const std::optional<Leg> leg = nearest(graph, at, is_next);
        if (!leg) {
            ++survey.gold_missed;
            continue;
        }
        take(*leg);
        survey.drops += has_taken_any && regions[at] != region ? 1 : 0;
        has_taken_any = true;
        at = leg->end;
        has_gold[at] = false;
    }
    MoveGraph revealed({&field, true});
    const std::optional<Leg> out =
        nearest(revealed, at, [](int cell) { return cell < field_width; });
    survey.exits = out.has_value();
    if (out) take(*out);
    return at;
}

// Numbers the group of this cell, and counts its loops: its links, less those of a tree.
void flood_group(MoveGraph& graph, int first, Survey& survey) {
    std::array<int, field_cells> met;
    met[0] = first;
    survey.groups[cell_at(first)] = survey.group_count;
    int count = 1;
    int link_ends = 0;
    for (int next = 0; next < count; ++next) {
        const int from = met[next];
        for (const Move move : graph.from(from)) {
            const auto leads_back = [from](Move back) { return back.to == from && back.is_step(); };
            if (!move.is_step() || std::ranges::none_of(graph.from(move.to), leads_back)) continue;
            ++link_ends;
            int& group = survey.groups[cell_at(move.to)];
            if (group == unreached) met[count++] = move.to;
            group = survey.group_count;
        }
    }
    survey.loops += link_ends / 2 - (count - 1);
    ++survey.group_count;
}

}  // namespace

[[gnu::flatten]] std::optional<Survey> survey(
    const Field& field, Cell start, const std::function<bool(const Survey&)>& is_hopeless) {
    const Terrain terrain{&field};
    MoveGraph graph(terrain);
    const Regions regions(graph, index_of(start));
    Survey found;
    std::vector<int> gold = gold_in(field);
    found.gold_missed =
        static_cast<int>(std::erase_if(gold, [&](int cell) { return regions[cell] == 0; }));
    if (is_hopeless(found)) return std::nullopt;
    const int last_region =
        regions[walk(field, graph, regions, std::move(gold), index_of(start), found)];
    if (is_hopeless(found)) return std::nullopt;
    found.groups = {field_width, field_height, unreached};
    found.last_floor.reserve(field_cells / 4);
    for (int index = 0; index < field_cells; ++index) {
        const Cell cell = cell_at(index);
        if (is_solid(field[cell]) || !terrain.holds(cell)) continue;
        if (regions[index] == 0) {
            ++found.unreached_floor;
        } else if (found.groups[cell] == unreached) {
            flood_group(graph, index, found);
        }
        if (regions[index] == last_region && field[cell] == Tile::air)
            found.last_floor.push_back(cell);
    }
    return found;
}

}  // namespace perennial::glean::v1
