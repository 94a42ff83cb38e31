// Every position from which a room's goals can be filled, found by pulling crates away from them.
#pragma once

#include <cstdint>
#include <vector>

#include "content/crates/v1/small_floorplan.hpp"
#include "engine/search/flat_table.hpp"

namespace perennial::crates::v1 {

class PullSearch {
public:
    // How far a position is from the end.
    struct SolutionLength {
        int pushes = 0;
        int lines = unreached;        // The fewest of any solution.
        int plain_lines = unreached;  // The fewest of a solution that has the fewest pushes.
    };

    // Stops at the budget; `is_complete` is then false.
    PullSearch(const SmallFloorplan& plan, const Budget& budget);

    // Until this is called only pushes are known. The search must be complete.
    void count_lines();

    [[nodiscard]] bool is_complete() const { return std::ssize(first_pull_) == size() + 1; }
    [[nodiscard]] int size() const { return table_.size(); }
    // In order of pushes.
    [[nodiscard]] Position<2> position(int index) const {
        return {table_[index].key.crates, table_[index].key.walkable.first()};
    }
    [[nodiscard]] const SolutionLength& to_end(int index) const { return table_[index].value; }

private:
    // A position with all the cells that the keeper can walk to. Any one of them is enough to look
    // it up, so the floor is flooded only for a position that is new.
    struct Key {
        Cells crates;
        Cells walkable;

        bool operator==(const Key& other) const {
            return crates == other.crates && (walkable & other.walkable).any();
        }
        [[nodiscard]] std::uint64_t hash() const { return crates.hash(); }
    };

    struct Pull {
        std::int16_t crate = 0;
        std::int16_t step = 0;
        int result = 0;
    };

    int place(const SmallFloorplan& plan, const Cells& crates, int keeper, int pushes);
    void pull_from(const SmallFloorplan& plan, int index);
    // Calls `visit(result, pulls)` for every pull of one crate, however far, in one direction. A
    // line is followed only while that returns true.
    template <typename Visit>
    void for_each_line(int index, const Visit& visit) const;

    FlatTable<Key, SolutionLength> table_;
    std::vector<Pull> pulls_;
    std::vector<int> first_pull_{0};  // Of each position, and then the end.
};

}  // namespace perennial::crates::v1
