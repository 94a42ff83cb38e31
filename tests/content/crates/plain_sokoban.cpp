#include "tests/content/crates/plain_sokoban.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_set>
#include <utility>

namespace perennial::crates {

PlainSokoban::PlainSokoban(const std::vector<std::string>& rows) {
    for (const std::string& row : rows) width_ = std::max(width_, static_cast<int>(row.size()));
    for (std::string row : rows) {
        row.resize(width_, ' ');
        for (const char sign : row) {
            if (sign == '@' || sign == '+') start_.player = static_cast<int>(goals_.size());
            goals_ += sign == '.' || sign == '*' || sign == '+' ? '.' : ' ';
            start_.cells += sign == '#' ? '#' : ' ';
            if (sign == '$' || sign == '*') start_.cells.back() = '$';
        }
    }
}

std::vector<int> PlainSokoban::reachable(const Scene& scene) const {
    std::string cells = scene.cells;
    std::vector<int> met{scene.player};
    cells[scene.player] = '@';
    for (std::size_t next = 0; next < met.size(); ++next) {
        for (const int step : {-1, 1, -width_, width_}) {
            const int cell = met[next] + step;
            if (cells[cell] != ' ') continue;
            cells[cell] = '@';
            met.push_back(cell);
        }
    }
    return met;
}

// Any push but one into a corner with no goal.
std::vector<PlainSokoban::Push> PlainSokoban::pushes_in(const Scene& scene) const {
    const std::string& cells = scene.cells;
    std::vector<Push> pushes;
    for (const int stand : reachable(scene)) {
        for (const int step : {-1, 1, -width_, width_}) {
            const int to = stand + 2 * step;
            if (cells[stand + step] == '#' || cells[stand + step] == ' ' || cells[to] != ' ')
                continue;
            const bool is_corner = (cells[to - 1] == '#' || cells[to + 1] == '#') &&
                                   (cells[to - width_] == '#' || cells[to + width_] == '#');
            if (!is_corner || goals_[to] == '.') pushes.push_back({stand + step, step});
        }
    }
    return pushes;
}

bool PlainSokoban::is_won(const Scene& scene) const {
    for (std::size_t cell = 0; cell < goals_.size(); ++cell) {
        if (goals_[cell] == '.' && scene.cells[cell] == ' ') return false;
    }
    return true;
}

std::optional<int> PlainSokoban::cheapest(int a_push, int a_line) const {
    std::multimap<int, std::pair<Scene, int>> waiting{{0, {start_, 0}}};
    std::unordered_set<std::string> done;
    while (!waiting.empty()) {
        const int cost = waiting.begin()->first;
        const auto [scene, last_step] = waiting.begin()->second;
        waiting.erase(waiting.begin());
        if (is_won(scene)) return cost;
        std::string key = scene.cells;
        key[a_line == 0 ? std::ranges::min(reachable(scene)) : scene.player] = '@';
        if (!done.insert(key + std::to_string(a_line == 0 ? 0 : last_step)).second) continue;
        for (const auto [box, step] : pushes_in(scene)) {
            Scene next{scene.cells, box};
            std::swap(next.cells[box], next.cells[box + step]);
            const bool goes_on = step == last_step && box == scene.player + step;
            waiting.insert({cost + a_push + (goes_on ? 0 : a_line), {next, step}});
        }
    }
    return std::nullopt;
}

// 'h' is the box in hand, and 'x' one that has had its turn.
bool PlainSokoban::goes_one_at_a_time() const {
    std::vector<Scene> waiting{start_};
    std::unordered_set<std::string> seen;
    while (!waiting.empty()) {
        const Scene scene = waiting.back();
        waiting.pop_back();
        if (is_won(scene)) return true;
        const std::size_t in_hand = scene.cells.find('h');
        for (const auto [box, step] : pushes_in(scene)) {
            Scene next{scene.cells, box};
            if (next.cells[box] == 'x') continue;
            if (next.cells[box] == '$' && in_hand != std::string::npos) {
                if (goals_[in_hand] != '.') continue;
                next.cells[in_hand] = 'x';
            }
            next.cells[box] = ' ';
            next.cells[box + step] = 'h';
            if (seen.insert(next.cells + std::to_string(box)).second) waiting.push_back(next);
        }
    }
    return false;
}

bool PlainSokoban::is_won_by(const std::string& letters) const {
    Scene scene = start_;
    for (const char letter : letters) {
        const std::size_t index = std::string("lurdLURD").find(letter);
        const int step = std::array{-1, -width_, 1, width_}.at(index % 4);
        scene.player += step;
        if (scene.cells[scene.player] != (index < 4 ? ' ' : '$')) return false;
        if (index < 4) continue;
        if (scene.cells[scene.player + step] != ' ') return false;
        std::swap(scene.cells[scene.player], scene.cells[scene.player + step]);
    }
    return is_won(scene);
}

}  // namespace perennial::crates
