// The columns and rows in or beside which there is a runner. Most nodes, crates and vines are in
// none, which saves testing them against each runner.
#pragma once

#include <cstdint>

#include "content/heist/state.hpp"

namespace perennial::heist {

class RunnerLines {
public:
    explicit RunnerLines(const State& state) {
        for (const Runner& runner : state.runners) {
            const Cell cell = runner.body.cell();
            columns_ |= std::uint64_t{7} << (cell.x - 1);
            rows_ |= std::uint64_t{7} << (cell.y - 1);
        }
    }

    [[nodiscard]] bool cross_at(Cell cell) const {
        return ((columns_ >> cell.x) & (rows_ >> cell.y) & 1U) != 0;
    }

private:
    std::uint64_t columns_ = 0;
    std::uint64_t rows_ = 0;
};

}  // namespace perennial::heist
