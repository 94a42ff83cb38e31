#include "tests/content/sum/plain_sum.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include <nlohmann/json.hpp>

#include "tests/support/symmetry.hpp"

namespace perennial::sum::plain {
namespace {

const std::map<char, Place>& steps() {
    static const std::map<char, Place> all{
        {'U', {0, -1}}, {'D', {0, 1}}, {'L', {-1, 0}}, {'R', {1, 0}}};
    return all;
}

Place after(Place place, Place step) {
    return {place.first + step.first, place.second + step.second};
}

bool is_on(const Rows& rows, Place place) {
    const auto [x, y] = place;
    return y >= 0 && y < std::ssize(rows) && x >= 0 && x < std::ssize(rows[y]);
}

bool meets(const Rows& rows, const Path& path, const Json& target) {
    const auto [x, y] = path.front();
    const Json start = target.value("start", Json());
    return rows[y][x][0] != 'x' && target["length"] == path.size() &&
           target["value"] == value_along(rows, path) &&
           (start.is_null() || start == Json::array({x, y}));
}

int count_from(const std::vector<std::set<std::set<Place>>>& sets, std::size_t target,
               const std::set<Place>& used, std::size_t area) {
    if (target == sets.size()) return used.size() == area ? 1 : 0;
    int count = 0;
    for (const std::set<Place>& tiles : sets[target]) {
        if (std::ranges::any_of(tiles, [&](Place place) { return used.contains(place); })) continue;
        std::set<Place> more = used;
        more.insert(tiles.begin(), tiles.end());
        count += count_from(sets, target + 1, more, area);
    }
    return count;
}

std::size_t area_of(const Json& level) {
    return level["tiles"].size() * level["tiles"][0].size();
}

}  // namespace

std::int64_t value_along(const Rows& rows, const Path& path) {
    std::int64_t value = 0;
    for (const auto& [x, y] : path) {
        const std::string& tile = rows.at(y).at(x);
        value = tile[0] == 'x' ? value * std::stoi(tile.substr(1)) : value + std::stoi(tile);
    }
    return value;
}

std::vector<Path> paths_of(const Rows& rows, int length) {
    std::vector<Path> paths;
    if (length == 1) {
        for (int y = 0; y < std::ssize(rows); ++y) {
            for (int x = 0; x < std::ssize(rows[y]); ++x) {
                if (rows[y][x][0] != 'x') paths.push_back({{x, y}});
            }
        }
        return paths;
    }
    for (const Path& shorter : paths_of(rows, length - 1)) {
        for (const auto& [letter, step] : steps()) {
            const Place next = after(shorter.back(), step);
            if (!is_on(rows, next) || std::ranges::count(shorter, next) > 0) continue;
            paths.emplace_back(shorter).push_back(next);
        }
    }
    return paths;
}

std::vector<std::set<std::set<Place>>> tile_sets(const Json& level) {
    const auto rows = level["tiles"].get<Rows>();
    std::vector<std::set<std::set<Place>>> sets;
    for (const Json& target : level["targets"]) {
        sets.emplace_back();
        for (const Path& path : paths_of(rows, target["length"].get<int>())) {
            if (meets(rows, path, target)) sets.back().emplace(path.begin(), path.end());
        }
    }
    return sets;
}

int count_chains(const Json& level) {
    int count = 0;
    for (const auto& sets : tile_sets(level)) count += static_cast<int>(sets.size());
    return count;
}

int count_solutions(const Json& level) {
    return count_from(tile_sets(level), 0, {}, area_of(level));
}

bool clears(const Json& level, const std::vector<std::string>& actions) {
    const auto rows = level["tiles"].get<Rows>();
    std::set<Place> used;
    std::set<int> met;
    for (const std::string& action : actions) {
        std::istringstream words(action);
        int target = 0;
        Path path(1);
        char letter = 0;
        words >> target >> letter >> path[0].first >> letter >> path[0].second >> letter;
        while (words >> letter) path.push_back(after(path.back(), steps().at(letter)));
        for (const Place& place : path) {
            if (!is_on(rows, place) || !used.insert(place).second) return false;
        }
        if (!met.insert(target).second || !meets(rows, path, level["targets"].at(target)))
            return false;
    }
    return used.size() == area_of(level) && met.size() == level["targets"].size();
}

std::vector<std::string> shape_of(const Rows& rows) {
    std::vector<std::string> letters;
    for (const std::vector<std::string>& row : rows) {
        letters.emplace_back();
        for (const std::string& tile : row) {
            const std::string_view alphabet = tile[0] == '+' ? "abcdefg" : "ABCDEFG";
            letters.back() += tile[0] == 'x' ? tile[1] : alphabet.at(tile[1] - '1');
        }
    }
    return least_image(letters);
}

}  // namespace perennial::sum::plain
