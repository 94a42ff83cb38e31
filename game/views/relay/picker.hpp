// A panel of pictures over the board, for a game apart: the choice of role, and the keypad.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/graphics/canvas.hpp"
#include "engine/graphics/frame.hpp"
#include "engine/input/input.hpp"

namespace perennial::relay {

class Picker {
public:
    struct Choice {
        std::string art;
        std::string_view label{};
    };

    static Picker of_roles();
    static Picker of_icons();

    void lay_out(const Frame& frame, Rect room);
    // Places are the window's. A press outside the panel, or of the second button with nothing to
    // take back, cancels it.
    void handle(const InputEvent& event);
    void draw(Canvas& canvas, Device device) const;

    [[nodiscard]] bool is_cancelled() const { return is_cancelled_; }
    // Once enough are picked: their places as the digits of a number.
    [[nodiscard]] std::optional<int> result() const;
    [[nodiscard]] Rect box_of(int choice) const;

private:
    Picker(std::string_view heading, std::vector<Choice> choices, int columns, int picks)
        : heading_(heading), choices_(std::move(choices)), columns_(columns), picks_(picks) {}

    [[nodiscard]] int count() const { return static_cast<int>(choices_.size()); }

    std::string_view heading_;
    std::vector<Choice> choices_;
    int columns_;
    int picks_;
    Rect panel_;
    Rect grid_;
    int cursor_ = 0;
    std::vector<int> picked_;
    bool is_cancelled_ = false;
};

}  // namespace perennial::relay
