// One level's place in the player's progress: resuming it, saving it, and what comes after it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/screens/screen.hpp"

namespace perennial {

class Sitting {
public:
    Sitting(Host& host, const Deal& deal, const std::optional<Run>& run);

    [[nodiscard]] Table& table() const { return *table_; }
    // The lessons that the level calls for and the player has yet to learn take turns.
    void teach(Time elapsed) { taught_for_ += elapsed; }
    [[nodiscard]] const Lesson* lesson() const;

    void save();
    // Records a win, once, and moves the run on, so that quitting now loses nothing.
    void settle_win();
    // Opens the level again after a win. The run has moved on, so it is now played for its own
    // sake.
    void reopen();
    // The next level. If this one was not won, that is a skip.
    Outing move_on();
    // What a win meant for the run.
    [[nodiscard]] std::string outlook() const;

private:
    void finish(const std::optional<Run>& next);

    Host* host_;
    std::optional<Run> run_;
    Outing after_win_;
    Outing after_skip_;
    std::unique_ptr<Table> table_;
    std::vector<Lesson> lessons_;
    Time taught_for_{};
    bool has_won_ = false;
    bool is_finished_ = false;
};

}  // namespace perennial
