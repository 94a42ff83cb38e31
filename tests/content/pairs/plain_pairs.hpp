// Pairs by brute force on the level's own letters, a cell at a time, sharing no code with the game.
#pragma once

#include <array>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace perennial::pairs {

struct PlainPairs {
    using Letters = std::vector<std::string>;

    Letters rows;
    std::set<std::array<int, 4>>
        barred{};  // x, y, and the step across and down that is not allowed.

    // The fewest swipes, or 0 if there is no way in `most`.
    [[nodiscard]] int par(int most = 100) const {
        std::set<Letters> seen{rows};
        std::vector<Letters> ring{rows};
        for (int swipes = 1; swipes <= most; ++swipes) {
            for (const Letters& from : std::exchange(ring, {})) {
                for (const auto& [dx, dy] : {std::pair(0, -1), {1, 0}, {0, 1}, {-1, 0}}) {
                    Letters next = from;
                    if (!slide(next, dx, dy)) continue;
                    if (fruit_left_after_meeting(next) == 0) return swipes;
                    if (seen.insert(next).second) ring.push_back(next);
                }
            }
        }
        return 0;
    }

private:
    static bool is_fruit_sign(char sign) { return sign >= 'A' && sign <= 'E'; }

    static char sign_at(const Letters& now, int x, int y) {
        return y >= 0 && y < std::ssize(now) && x >= 0 && x < std::ssize(now[y]) ? now[y][x] : '#';
    }

    // False if a fruit is spoilt.
    bool slide(Letters& now, int dx, int dy) const {
        for (int turn = 0; turn < 12 * 36; ++turn) {
            const int x = turn % 6;
            const int y = turn / 6 % 6;
            const char sign = sign_at(now, x, y);
            if (sign != 'o' && !is_fruit_sign(sign)) continue;
            const char ahead = sign_at(now, x + dx, y + dy);
            if ((ahead != '.' && ahead != '~') || barred.contains({x, y, dx, dy})) continue;
            if (ahead == '~' && sign != 'o') return false;
            now[y + dy][x + dx] = sign;
            now[y][x] = rows[y][x] == '~' ? '~' : '.';
        }
        return true;
    }

    static int fruit_left_after_meeting(Letters& now) {
        int left = 0;
        for (int cell = 0; cell < 36; ++cell) {
            const int x = cell % 6;
            const int y = cell / 6;
            const char sign = sign_at(now, x, y);
            if (!is_fruit_sign(sign)) continue;
            if (sign_at(now, x + 1, y) == sign) {
                now[y][x] = now[y][x + 1] = '.';
            } else if (sign_at(now, x, y + 1) == sign) {
                now[y][x] = now[y + 1][x] = '.';
            } else {
                ++left;
            }
        }
        return left;
    }
};

}  // namespace perennial::pairs
