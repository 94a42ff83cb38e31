// What lies round a level in play: its heading, prompts, touch pad, footnote and tips.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/ui/prompt_bar.hpp"
#include "engine/ui/touch_pad.hpp"
#include "game/screens/common/screen.hpp"

namespace perennial {

class PlayHud {
public:
    // What the prompts offer, and at what cost.
    struct Offers {
        bool hints = false;
        bool hint_costs_star = false;
        bool counts_tries = false;
        bool is_match =
            false;  // A networked one, which cannot be restarted and has help in its menu.
    };

    PlayHud(const Ui& ui, const ModeUi& mode_ui);

    void lay_out(TouchScheme scheme);
    // Before input is translated and before drawing, since they follow the state of play.
    void set_prompts(const PlaySession& session, const Readout& readout, const Offers& offers);

    // The press that a prompt makes of the event, or the event itself, or nothing.
    std::optional<InputEvent> through_prompts(const InputEvent& event) {
        return prompt_bar_.translate(event);
    }
    std::vector<InputEvent> through_pad(const InputEvent& event) { return pad_.translate(event); }

    void update(float seconds) { prompt_bar_.update(seconds); }
    void draw_controls(Canvas& canvas) const;
    // Beside the prompts if it fits there, and otherwise only while there is no message.
    void draw_footnote(Canvas& canvas, std::string_view footnote, bool has_message) const;
    // What a long press or a resting mouse has asked for, on the board or on a prompt.
    void draw_tips(Canvas& canvas, const PlaySession& session) const;

    [[nodiscard]] const PlayLayout& layout() const { return layout_; }
    [[nodiscard]] const Menu& prompt_menu() const { return prompt_bar_.menu(); }
    [[nodiscard]] const TouchPad& pad() const { return pad_; }

private:
    Ui ui_;
    const ModeUi* mode_ui_;
    TouchScheme scheme_ = TouchScheme::points;
    PlayLayout layout_;
    PromptBar prompt_bar_;
    TouchPad pad_;
};

}  // namespace perennial
