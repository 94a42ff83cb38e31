#include "content/platforming/links.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <queue>
#include <ranges>
#include <utility>

namespace perennial::platforming {
namespace {

// A route leaves the floor only where that saves this many ticks.
constexpr int ticks_against_jumping = 20;

// Walks join up without stopping, so a step along a floor costs only its length.
int cost_of(Stand from, const Link& link, int top_speed) {
    if (link.move.kind == Move::Kind::walk && link.to.cell.y == from.cell.y)
        return tile_units / top_speed * std::abs(link.move.columns);
    return link.ticks + (link.move.is_jump() ? ticks_against_jumping : 0);
}

bool is_ladder(const Terrain& terrain, Cell cell) {
    return tile_at(terrain, cell) == Tile::ladder;
}

// Whether any cell from `top` down to that row is as wanted.
bool column_has(const Terrain& terrain, Cell top, int last_row,
                bool (*is_wanted)(const Terrain&, Cell)) {
    return std::ranges::any_of(std::views::iota(top.y, last_row + 1),
                               [&](int y) { return is_wanted(terrain, {top.x, y}); });
}

// This and the next leave out moves that could end only where a plainer one does.
std::vector<Move> upright_moves(const Terrain& terrain, Stand stand) {
    using enum Move::Kind;
    const auto [cell, ledge] = stand;
    const Tile below = tile_at(terrain, cell + Direction::down);
    std::vector<Move> moves;
    if (ledge != 0 || below == Tile::platform) moves.push_back({drop});
    if (ledge == 0 && is_ladder(terrain, cell) && !is_rock(terrain, cell + Direction::up))
        moves.push_back({climb_up});
    if (ledge == 0 && (below == Tile::ladder || !has_footing(terrain, cell)))
        moves.push_back({climb_down});
    if (has_footing(terrain, cell + Direction::up)) moves.push_back({jump});
    if (!is_ladder(terrain, cell) && column_has(terrain, cell - Cell{0, 2}, cell.y - 1, is_ladder))
        moves.push_back({jump_to_ladder});
    return moves;
}

void add_sideways_moves(const Terrain& terrain, Stand stand, int side, int drop_rows,
                        std::vector<Move>& moves) {
    using enum Move::Kind;
    const auto [cell, ledge] = stand;
    if (ledge == 0 && !is_rock(terrain, cell + Cell{side, 0})) {
        moves.push_back({walk, side});
        if (!has_footing(terrain, cell + Cell{side, 0})) moves.push_back({walk, 2 * side});
    }
    bool is_level = ledge == 0;
    for (int columns = side; std::abs(columns) <= widest_jump_columns; columns += side) {
        is_level = is_level && has_footing(terrain, cell + Cell{columns, 0});
        if (column_has(terrain, cell + Cell{columns, -2}, cell.y + (is_level ? -1 : drop_rows),
                       has_footing))
            moves.push_back({jump, columns});
        if (!is_level && column_has(terrain, cell + Cell{columns, -1}, cell.y + 2, is_ladder))
            moves.push_back({jump_to_ladder, columns});
    }
}

}  // namespace

LinkGraph::LinkGraph(const Terrain& terrain, LinkLimits limits)
    : terrain_(&terrain), limits_(limits), links_(3 * terrain.values().size()) {}

// All that it calls is inlined, so that the body stays in registers from tick to tick.
[[gnu::flatten]] std::optional<Link> LinkGraph::play(Stand stand, Move move,
                                                     std::vector<Buttons>* record) const {
    Body body = body_at(*terrain_, stand);
    const int lowest = bottom_of(stand.cell.y + limits_.longest_drop_rows);
    MoveScript script(move, body, limits_.top_speed);
    while (!script.is_over(body)) {
        const Buttons held = script.next(body);
        if (record != nullptr) record->push_back(held);
        if (platforming::move(*terrain_, body, held, limits_.top_speed).is_impaled ||
            body.y > lowest)
            return std::nullopt;
    }
    const std::optional<Stand> end = stand_of(body);
    if (!end || end == stand) return std::nullopt;
    return Link{*end, move, script.ticks()};
}

std::span<const Link> LinkGraph::from(Stand stand) {
    std::optional<std::vector<Link>>& known = links_[number_of(stand)];
    if (known) return *known;
    std::vector<Link>& links = known.emplace();
    std::vector<Move> moves = upright_moves(*terrain_, stand);
    for (const int side : {-1, 1})
        add_sideways_moves(*terrain_, stand, side, limits_.longest_drop_rows, moves);
    for (const Move move : moves) {
        if (const std::optional<Link> link = play(stand, move)) links.push_back(*link);
    }
    return links;
}

void LinkGraph::forget_near(int column, int top_row, int bottom_row) {
    constexpr int rows_reached_upwards = 3;
    for (int y = top_row - limits_.longest_drop_rows - 1; y <= bottom_row + rows_reached_upwards;
         ++y) {
        for (int x = column - widest_jump_columns; x <= column + widest_jump_columns; ++x) {
            if (!terrain_->contains({x, y})) continue;
            for (const int ledge : {-1, 0, 1}) links_[number_of({{x, y}, ledge})].reset();
        }
    }
}

std::vector<bool> LinkGraph::reached_from(Stand start) {
    std::vector<bool> is_reached(links_.size());
    is_reached[number_of(start)] = true;
    std::vector<Stand> met{start};
    for (std::size_t next = 0; next < met.size(); ++next) {
        for (const Link& link : from(met[next])) {
            if (!is_reached[number_of(link.to)]) met.push_back(link.to);
            is_reached[number_of(link.to)] = true;
        }
    }
    return is_reached;
}

std::vector<bool> LinkGraph::leading_to(Stand goal, std::span<const Stand> stands) {
    std::vector<std::pair<int, int>> arrivals;  // To and from.
    for (const Stand stand : stands) {
        for (const Link& link : from(stand))
            arrivals.emplace_back(number_of(link.to), number_of(stand));
    }
    std::ranges::sort(arrivals);
    std::vector<bool> leads(links_.size());
    leads[number_of(goal)] = true;
    std::vector<int> met{number_of(goal)};
    for (std::size_t next = 0; next < met.size(); ++next) {
        for (const auto& [to, source] :
             std::ranges::equal_range(arrivals, met[next], {}, &std::pair<int, int>::first)) {
            if (!leads[source]) met.push_back(source);
            leads[source] = true;
        }
    }
    return leads;
}

// Plays the same buttons with only the jump shifted. What was held last stays held until it rests.
bool LinkGraph::is_forgiving(Stand stand, const Link& link) const {
    if (!link.move.is_jump()) return true;
    std::vector<Buttons> record;
    play(stand, link.move, &record);
    const auto length = static_cast<int>(record.size());
    const auto works = [&](int shift) {
        Body body = body_at(*terrain_, stand);
        for (int tick = 0; tick < length || (body.stance == Stance::air && tick < 2 * length);
             ++tick) {
            const int shifted = tick - shift;
            const Buttons jump =
                shifted >= 0 && shifted < length ? record[shifted] & button::jump : 0;
            const Buttons rest = record[std::min(tick, length - 1)] & ~button::jump;
            if (move(*terrain_, body, jump | rest, limits_.top_speed).is_impaled) return false;
        }
        const bool is_near_rung = body.stance == Stance::climbing &&
                                  body.cell().x == link.to.cell.x &&
                                  distance(body.cell(), link.to.cell) <= 1;
        return is_near_rung || (body.stance != Stance::air && body.cell() == link.to.cell);
    };
    return std::ranges::all_of(std::views::iota(1, timing_slack_ticks + 1),
                               [&](int shift) { return works(shift) && works(-shift); });
}

// Dijkstra's search. A jump's timing is tried only when it would be the first to reach its stand.
std::optional<std::vector<Link>> LinkGraph::route(Stand start, Stand goal) {
    struct Arrival {
        int before = -1;  // The arrival at the stand that the link leaves.
        Link link;
    };
    using Waiting = std::pair<int, int>;  // Its cost, and its place among the arrivals.
    std::vector<Arrival> arrivals{{-1, {start, {}}}};
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> frontier;
    frontier.emplace(0, 0);
    std::vector<bool> is_settled(links_.size());
    while (!frontier.empty()) {
        const auto [cost, place] = frontier.top();
        frontier.pop();
        const auto [before, link] = arrivals[place];
        if (is_settled[number_of(link.to)] ||
            (before >= 0 && !is_forgiving(arrivals[before].link.to, link)))
            continue;
        is_settled[number_of(link.to)] = true;
        if (link.to == goal) {
            std::vector<Link> way;
            for (int at = place; at > 0; at = arrivals[at].before) way.push_back(arrivals[at].link);
            std::ranges::reverse(way);
            return way;
        }
        for (const Link& next : from(link.to)) {
            if (is_settled[number_of(next.to)]) continue;
            frontier.emplace(cost + cost_of(link.to, next, limits_.top_speed),
                             static_cast<int>(arrivals.size()));
            arrivals.push_back({place, next});
        }
    }
    return std::nullopt;
}

}  // namespace perennial::platforming
