// Square grids: x grows to the right and y downwards, from the top left.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string_view>
#include <vector>

namespace perennial {

// Clockwise from up.
enum class Direction : std::uint8_t { up, right, down, left };

inline constexpr std::array directions{Direction::up, Direction::right, Direction::down,
                                       Direction::left};

// For a search's inner loop. Unlike a loop over `directions`, it compiles to four copies in which
// the direction is a constant.
template <typename Visit>
constexpr void for_each_direction(const Visit& visit) {
    visit(Direction::up);
    visit(Direction::right);
    visit(Direction::down);
    visit(Direction::left);
}

// Turns clockwise by a number of quarters, which must not be negative.
constexpr Direction turned(Direction direction, int quarters) {
    return directions[(static_cast<int>(direction) + quarters) % 4];
}

constexpr Direction opposite(Direction direction) {
    return turned(direction, 2);
}

constexpr bool is_vertical(Direction direction) {
    return direction == Direction::up || direction == Direction::down;
}

constexpr char letter_of(Direction direction) {
    return std::string_view("URDL")[static_cast<int>(direction)];
}

struct Cell {
    int x = 0;
    int y = 0;

    constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
    constexpr Cell operator*(int factor) const { return {x * factor, y * factor}; }
    constexpr bool operator==(const Cell&) const = default;

    // Reading order: by row, then along it.
    constexpr std::strong_ordering operator<=>(const Cell& other) const {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }
};

// Outside `offset`, where GCC would build it on the stack at every call.
inline constexpr std::array<Cell, 4> direction_offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr Cell offset(Direction direction) {
    return direction_offsets[static_cast<int>(direction)];
}

constexpr Cell operator+(Cell cell, Direction direction) {
    return cell + offset(direction);
}

// In orthogonal steps.
constexpr int distance(Cell from, Cell to) {
    const Cell gap = to - from;
    return (gap.x < 0 ? -gap.x : gap.x) + (gap.y < 0 ? -gap.y : gap.y);
}

// Empty unless the cells are orthogonal neighbours.
constexpr std::optional<Direction> direction_between(Cell from, Cell to) {
    for (const Direction direction : directions) {
        if (from + direction == to) return direction;
    }
    return std::nullopt;
}

// A value for each cell of a rectangle. For flags, use an enum: a vector of bool has no references.
template <typename Value>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, const Value& fill = {})
        : width_(width), height_(height), values_(static_cast<std::size_t>(area()), fill) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] int area() const { return width_ * height_; }

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_;
    }
    // For a cell that it contains.
    [[nodiscard]] bool is_on_edge(Cell cell) const {
        return !contains(cell - Cell{1, 1}) || !contains(cell + Cell{1, 1});
    }

    // Cells are numbered in reading order.
    [[nodiscard]] int index_of(Cell cell) const { return cell.y * width_ + cell.x; }
    [[nodiscard]] Cell cell_at(int index) const { return {index % width_, index / width_}; }

    [[nodiscard]] auto cells() const {
        return std::views::iota(0, area()) | std::views::transform([width = width_](int index) {
                   return Cell{index % width, index / width};
               });
    }

    Value& operator[](Cell cell) { return values_[index_of(cell)]; }
    const Value& operator[](Cell cell) const { return values_[index_of(cell)]; }
    [[nodiscard]] const std::vector<Value>& values() const { return values_; }

    bool operator==(const Grid&) const = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<Value> values_;
};

inline constexpr int unreached = -1;

// The fewest steps from `start` to each cell, through cells whose value `is_open` accepts.
template <typename Value, typename IsOpen>
Grid<int> steps_from(const Grid<Value>& grid, Cell start, const IsOpen& is_open) {
    Grid<int> steps(grid.width(), grid.height(), unreached);
    steps[start] = 0;
    std::vector<Cell> met{start};
    for (std::size_t next = 0; next < met.size(); ++next) {
        const Cell from = met[next];
        for (const Direction direction : directions) {
            const Cell to = from + direction;
            if (!grid.contains(to) || steps[to] != unreached || !is_open(grid[to])) continue;
            steps[to] = steps[from] + 1;
            met.push_back(to);
        }
    }
    return steps;
}

}  // namespace perennial
