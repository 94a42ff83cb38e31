// Asks for a line of text, with keys on the screen for those who have no keyboard.
#pragma once

#include <functional>
#include <string>

#include "game/screens/common/panel.hpp"

namespace perennial {

struct Question {
    std::string heading{};
    std::string remark{};
    std::string text{};  // So far.
    int longest = 0;     // In characters.
    std::function<void(const std::string&)> answer{};
    bool is_path = false;    // Only what follows its last folder is shown.
    bool is_secret = false;  // Only its length is shown.
};

std::string shown_text(const Question& question);

// Pushes its panel, and pops it again before the answer is given.
void ask(Overlay& overlay, Question question);

// Asks for a file's path, which may be pasted in quotes.
void ask_for_path(Overlay& overlay, std::string heading, std::string remark,
                  std::function<void(const std::string&)> answer);

// The end of the text, if it does not all fit, or else the prompt.
void paint_text_field(Canvas& canvas, Rect box, std::string_view text, std::string_view prompt,
                      bool focused);

}  // namespace perennial
