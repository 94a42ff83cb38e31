// Sokoban by brute force on the level's own letters, sharing no code with the game.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace perennial::crates {

class PlainSokoban {
public:
    explicit PlainSokoban(const std::vector<std::string>& rows);

    // The least that any solution costs, at these prices.
    [[nodiscard]] std::optional<int> cheapest(int a_push, int a_line) const;
    // Whether some solution never comes back to a box that it has left for another.
    [[nodiscard]] bool goes_one_at_a_time() const;
    // Whether these LURD letters, capitals for pushes, are legal and win.
    [[nodiscard]] bool is_won_by(const std::string& letters) const;

private:
    // A letter a cell: '#', ' ', or for a box '$'.
    struct Scene {
        std::string cells;
        int player = 0;
    };

    struct Push {
        int box = 0;
        int step = 0;
    };

    [[nodiscard]] std::vector<int> reachable(const Scene& scene) const;
    [[nodiscard]] std::vector<Push> pushes_in(const Scene& scene) const;
    [[nodiscard]] bool is_won(const Scene& scene) const;

    int width_ = 0;
    Scene start_;
    std::string goals_;
};

}  // namespace perennial::crates
