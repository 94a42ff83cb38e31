// From its lowest digit up, a move's number holds the target, the first tile, the first step, and
// then each turn as 1 (left), 2 (straight on) or 3 (right). No turn is 0, so the digits themselves
// tell how long the chain is.
#include "content/sum/move.hpp"

#include <fmt/core.h>

namespace perennial::sum {
namespace {

constexpr int step_count = directions.size();
constexpr int turn_count = 3;
constexpr ActionNumber no_action = -1;

// Empty unless each tile is next to the one before.
std::vector<Direction> steps_of(const Chain& chain) {
    std::vector<Direction> steps;
    for (int index = 1; index < length_of(chain); ++index) {
        const std::optional<Direction> step = direction_between(chain[index - 1], chain[index]);
        if (!step) return {};
        steps.push_back(*step);
    }
    return steps;
}

// Clockwise quarters from the way back.
int turn_between(Direction before, Direction after) {
    return (static_cast<int>(after) - static_cast<int>(opposite(before)) + step_count) % step_count;
}

}  // namespace

std::string to_text(const Move& move) {
    const Cell first = move.chain.at(0);
    std::string text = fmt::format("{}:{},{}:", move.target, first.x, first.y);
    for (const Direction step : steps_of(move.chain)) text += letter_of(step);
    return text;
}

ActionNumber number_of(const Move& move) {
    const std::vector<Direction> steps = steps_of(move.chain);
    if (steps.empty() || length_of(move.chain) > max_chain) return no_action;
    ActionNumber number = 0;
    for (std::size_t index = steps.size() - 1; index > 0; --index) {
        const int turn = turn_between(steps[index - 1], steps[index]);
        if (turn == 0) return no_action;
        number = number * turn_count + turn;
    }
    number = number * step_count + static_cast<int>(steps.front());
    number = number * max_side + move.chain.front().y;
    number = number * max_side + move.chain.front().x;
    return number * max_targets + move.target;
}

std::optional<Move> move_numbered(ActionNumber number) {
    if (number < 0) return std::nullopt;
    const auto take_digit = [&number](int base) {
        const auto digit = static_cast<int>(number % base);
        number /= base;
        return digit;
    };
    const int target = take_digit(max_targets);
    const int x = take_digit(max_side);
    const Cell first{x, take_digit(max_side)};
    Direction step = directions[take_digit(step_count)];
    Chain chain{first, first + step};
    while (number-- > 0) {
        step = turned(opposite(step), take_digit(turn_count) + 1);
        chain.push_back(chain.back() + step);
    }
    if (length_of(chain) > max_chain) return std::nullopt;
    return Move{target, chain};
}

}  // namespace perennial::sum
