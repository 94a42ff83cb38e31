// A screen, and the few things that every screen uses. Whatever else one needs, it lists in a
// `Uses` of its own.
#pragma once

#include <optional>
#include <string>

#include "engine/graphics/frame.hpp"
#include "engine/platform/clipboard.hpp"
#include "engine/platform/system_services.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/ui/menu.hpp"
#include "game/jobs/content.hpp"
#include "game/screens/common/hud.hpp"
#include "game/screens/common/notices.hpp"
#include "game/session/navigator.hpp"

namespace perennial {

struct Ui {
    Navigator& navigator;
    Notices& notices;
    Audio& audio;
    Clipboard& clipboard;
    SystemServices& system;
    const Device& device;  // The last one used.
    const Frame& frame;

    void copy(const std::string& text, std::string confirmation) const {
        clipboard.copy(text);
        notices.confirm(std::move(confirmation));
    }
    void copy(const Code& code) const { copy(to_text(code), "Code copied"); }
};

class Screen {
public:
    // Screens slide in order of this. One that shows a level grows out of the others.
    static constexpr int level_order = 1000;

    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    // The frame has changed. Nothing that the player has done may be lost.
    virtual void lay_out() = 0;
    // The player has taken up touch, or left it.
    virtual void follow_device() {}
    virtual void handle(const InputEvent& event) = 0;
    virtual void update(Time elapsed) = 0;
    virtual void draw(Canvas& canvas) = 0;

    // Pasted or dropped text goes first to an open text field, which returns true.
    virtual bool type_text(const std::string& /*text*/) { return false; }
    // Whether a dropped file is chat or entries, which the screen reads by itself.
    [[nodiscard]] virtual bool reads_chat_files() const { return false; }
    // What the router has found. False leaves it to be opened in the usual way.
    virtual bool take(const Content& /*content*/) { return false; }

    // Another copy of the game has changed the profile.
    virtual void reload() {}
    // Saves what must be saved before the screen goes. It may be called more than once.
    virtual void leave() {}

    [[nodiscard]] virtual int order() const { return level_order; }
    [[nodiscard]] virtual bool has_panel_open() const { return false; }
    // Whether leaving would cost others something. Then no link, file or Back button leads away.
    [[nodiscard]] virtual bool asks_before_leaving() const { return false; }
    // Empty if the whole window slides.
    [[nodiscard]] virtual Rect sliding_box() const { return {}; }
    // Messages stand on the foot of this.
    [[nodiscard]] virtual Rect message_room() const = 0;
    // Where text is being typed, if it is.
    [[nodiscard]] virtual std::optional<Rect> text_field() const { return std::nullopt; }
    // The prompts, which take the pointer while no panel is open.
    [[nodiscard]] virtual const Menu* prompt_menu() const { return nullptr; }
    // Whether it must be drawn at the full rate even when the player does nothing.
    [[nodiscard]] virtual bool is_animating() const = 0;
    // The widgets that input goes to now.
    [[nodiscard]] virtual const Menu* menu() const = 0;
    // The level in play.
    [[nodiscard]] virtual const PlaySession* session() const { return nullptr; }
};

}  // namespace perennial
