// A screen, and what it may ask of the application round it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "engine/ui/menu.hpp"
#include "engine/ui/paint.hpp"
#include "game/profile/profile.hpp"
#include "game/screens/dealer.hpp"

namespace perennial {

// What is to be played.
struct Outing {
    Code code;
    std::optional<Run> run{};       // If the level is part of one.
    std::optional<Replay> watch{};  // To be shown first.

    static Outing of(const Run& run) { return {run.code(), run}; }
};

class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    [[nodiscard]] virtual const Shelf& shelf() const = 0;
    [[nodiscard]] virtual Device device() const = 0;  // The last one used.
    virtual Profile& profile() = 0;
    virtual Audio& audio() = 0;
    virtual Dealer& dealer() = 0;
    virtual std::uint32_t fresh_seed() = 0;

    // Shows a message for a few seconds.
    virtual void notify(Banner message) = 0;
    [[nodiscard]] virtual bool is_notifying() const = 0;

    // The screen changes once the present event has been handled.
    virtual void go_home() = 0;
    virtual void play(Outing outing) = 0;

    void warn(std::string_view message);
    void copy(const Code& code);
    // Plays the code in the text, or says what is wrong with it and returns false.
    bool open_code(std::string_view text);
    // The variant's run, begun now if there is none.
    Run run_of(const Mode& mode, int variant_index);
};

class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual void handle(const InputEvent& event) = 0;
    virtual void update(Time elapsed) = 0;
    virtual void draw(Canvas& canvas) = 0;

    // Before the screen goes, for whatever reason.
    virtual void leave() {}
    [[nodiscard]] virtual Vec2 message_place() const { return {640, 641}; }
    // Whether it must be drawn at the full rate even when the player does nothing.
    [[nodiscard]] virtual bool is_lively() const = 0;
    // The widgets that input goes to now.
    [[nodiscard]] virtual const Menu* menu() const = 0;
    // The level in play.
    [[nodiscard]] virtual const Table* table() const { return nullptr; }
};

}  // namespace perennial
