// What each of up to four players on one machine is holding, for real-time modes.
#pragma once

#include <algorithm>
#include <bitset>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/input/input.hpp"
#include "engine/rules/seat_actions.hpp"

namespace perennial {

// A tap shorter than a tick counts as held for one tick.
class HeldControls {
public:
    explicit HeldControls(int seat = 0) : seat_(seat) {}

    void notice(const InputEvent& event) {
        using enum InputEvent::Type;
        const auto bit = static_cast<std::size_t>(event.control);
        if (event.taps(event.control)) held_[bit] = tapped_[bit] = true;
        if (event.type == release) held_[bit] = false;
        if (event.type == focus_lost || event.type == controller_lost) held_.reset();
        if (event.type == aim || event.type == focus_lost) {
            stick_ = event.at;
            mouse_.reset();
        }
        if (event.device == Device::mouse) {
            if (event.is_of_pointer()) mouse_ = event.at;
            mouse_used_ = event.time;
        }
        // Someone who attacks by keys, with the mouse long at rest, is not aiming with it.
        const bool attacks = event.taps(Control::primary) || event.taps(Control::secondary);
        if (attacks && event.time - mouse_used_ > std::chrono::seconds(2)) mouse_.reset();
    }

    void end_tick() { tapped_.reset(); }

    [[nodiscard]] int seat() const { return seat_; }
    [[nodiscard]] bool is_down(Control control) const {
        return (held_ | tapped_)[static_cast<std::size_t>(control)];
    }
    // Of length 1: along the stick, or from the avatar to the mouse, whichever was used last. Zero
    // while the player aims at nothing.
    [[nodiscard]] Vec2 aim_from(Vec2 avatar) const {
        const Vec2 way = mouse_ ? *mouse_ - avatar : stick_;
        return way == Vec2{} ? way : way * (1 / way.length());
    }

private:
    int seat_;
    std::bitset<32> held_;
    std::bitset<32> tapped_;
    Vec2 stick_;
    std::optional<Vec2> mouse_;
    Time mouse_used_{};
};

// With one seat, every device works it. With more, each takes the first free seat when it first
// steers or presses an action button, and a controller that is unplugged gives its seat up.
class Seats {
public:
    explicit Seats(int count = 1) : sources_(std::clamp(count, 1, most_seats)) {
        for (int seat = 0; seat < std::ssize(sources_); ++seat) held_.emplace_back(seat);
    }

    // Returns the event with its seat filled in; nothing if its device has none.
    std::optional<InputEvent> notice(InputEvent event) {
        if (event.type == InputEvent::Type::focus_lost) {
            for (HeldControls& each : held_) each.notice(event);
            return event;
        }
        if (is_keyboard_shared_ && event.is_right_hand) event.source = right_hand_source;
        auto seat = sources_.size() == 1 ? sources_.begin()
                                         : std::ranges::find(sources_, std::optional(event.source));
        const bool plays = event.type == InputEvent::Type::press && event.control <= Control::right;
        if (seat == sources_.end() && plays)
            seat = std::ranges::find(sources_, std::optional<int>());
        if (seat == sources_.end()) return std::nullopt;
        *seat = event.source;
        if (event.type == InputEvent::Type::controller_lost) seat->reset();
        event.seat = static_cast<int>(seat - sources_.begin());
        held_[event.seat].notice(event);
        return event;
    }

    // A shared keyboard counts as two devices. A change lets go of every key.
    void share_keyboard(bool is_shared) {
        if (std::exchange(is_keyboard_shared_, is_shared) == is_shared) return;
        for (int seat = 0; seat < std::ssize(sources_); ++seat) {
            if (sources_[seat] <= 0) held_[seat] = HeldControls(seat);
            if (sources_[seat] == right_hand_source) sources_[seat].reset();
        }
    }

    [[nodiscard]] std::span<const HeldControls> held() const { return held_; }
    void end_tick() {
        for (HeldControls& each : held_) each.end_tick();
    }

private:
    static constexpr int right_hand_source = -1;

    bool is_keyboard_shared_ = false;
    std::vector<std::optional<int>> sources_;  // By seat.
    std::vector<HeldControls> held_;
};

}  // namespace perennial
