#include "game/screens/common/text_panel.hpp"

#include <memory>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/paint.hpp"
#include "engine/ui/widgets.hpp"

namespace perennial {
namespace {

constexpr std::string_view screen_keys = "abcdefghijklmnopqrstuvwxyz0123456789_-.";
constexpr int most_keys_in_row = 13;

struct Draft {
    Question question;
    bool is_shifted = false;

    void add(std::string_view more) {
        std::string& text = question.text;
        if (more != " " || !text.empty())
            text = first_characters(text + printable(more), question.longest);
        is_shifted = false;
    }

    void erase() { question.text = without_last_character(question.text); }

    bool take_typing(const InputEvent& event) {
        if (!event.text.empty()) {
            add(event.text);
        } else if (event.presses(Control::erase)) {
            erase();
        } else {
            return event.types && !event.taps(Control::paste);
        }
        return true;
    }
};

std::vector<Widget> letter_keys(const std::shared_ptr<Draft>& draft) {
    std::vector<Widget> keys;
    for (const char letter : screen_keys) {
        const std::string key{letter};
        const auto face = [draft, key] { return draft->is_shifted ? upper_ascii(key) : key; };
        Widget& widget = keys.emplace_back(button(key, [draft, face] { draft->add(face()); }));
        widget.draw = [face, plain = widget.draw](Canvas& canvas, const Widget& shown,
                                                  bool focused) {
            plain(canvas, {.name = face(), .box = shown.box}, focused);
        };
    }
    return keys;
}

}  // namespace

std::string shown_text(const Question& question) {
    if (question.is_secret) return fmt::format("{:*<{}}", "", question.text.size());
    const std::size_t slash = question.text.find_last_of("/\\");
    return question.is_path && slash != std::string::npos ? "…" + question.text.substr(slash)
                                                          : question.text;
}

void ask(Overlay& overlay, Question question) {
    const auto draft = std::make_shared<Draft>(Draft{std::move(question)});
    const auto cancel = [&overlay] { overlay.pop(); };
    const auto finish = [&overlay, draft] {
        overlay.pop();
        draft->question.answer(std::string(trimmed(draft->question.text)));
    };
    const auto paste = [&overlay] { overlay.ui().clipboard.request_paste(); };
    const auto erase = [draft] { draft->erase(); };
    PanelPlan plan{.width = 860, .focus = "Done", .takes_typing = true};
    plan.parts.head = [draft](Form& form) {
        if (!form.frame().is_compact()) {
            form.text(draft->question.heading, theme::heading());
            form.text(draft->question.remark, theme::note());
        } else {
            form.text(draft->question.heading + ": " + draft->question.remark, theme::note());
        }
        form.paint(form.take_button_row(), [draft](Canvas& canvas, Rect box) {
            paint_text_field(canvas, box, shown_text(draft->question), "", true);
        });
    };
    plan.parts.body = [=, &overlay](Form& form) {
        if (form.frame().has_screen_keyboard && overlay.ui().device == Device::touch) return;
        form.row(letter_keys(draft), most_keys_in_row);
        form.row({button("Capital", [draft] { draft->is_shifted = !draft->is_shifted; }),
                  button("Space", [draft] { draft->add(" "); }), button("Erase", erase)});
    };
    plan.parts.foot = [=](Form& form) {
        form.row({button("Paste", paste), button("Back", cancel),
                  main_button("Done", theme::leaf, finish)});
    };
    plan.shortcuts = {{Control::back, cancel},
                      {Control::menu, finish},
                      {Control::undo, erase},
                      {Control::paste, paste}};
    plan.type_text = [draft](const std::string& text) { draft->add(trimmed(text)); };
    // Enter means that the text is done, wherever the mouse has left the focus.
    plan.intercept = [draft, finish](const InputEvent& event) {
        if (draft->take_typing(event)) return true;
        const bool is_enter = event.taps(Control::confirm) && event.device == Device::keyboard;
        if (is_enter) finish();
        return is_enter;
    };
    overlay.push(std::move(plan));
}

void ask_for_path(Overlay& overlay, std::string heading, std::string remark,
                  std::function<void(const std::string&)> answer) {
    constexpr int longest_path = 1000;
    const auto unquote = [answer = std::move(answer)](const std::string& path) {
        const bool is_quoted = path.size() > 1 && path.front() == '"' && path.back() == '"';
        answer(is_quoted ? path.substr(1, path.size() - 2) : path);
    };
    ask(overlay, {std::move(heading), std::move(remark), "", longest_path, unquote, true});
}

void paint_text_field(Canvas& canvas, Rect box, std::string_view text, std::string_view prompt,
                      bool focused) {
    constexpr TextStyle style{17, theme::text, Face::wide};
    constexpr std::size_t most_that_could_fit = 200;
    canvas.rounded(box, theme::button_radius, theme::background);
    canvas.outline(box, theme::button_radius, focused ? 3 : 2, focused ? theme::text : theme::line);
    std::string_view shown = text.substr(text.size() - std::min(text.size(), most_that_could_fit));
    while (!is_utf8(shown) || text_width(shown, style) > box.width - 36) shown.remove_prefix(1);
    const Vec2 start{box.x + 16, box.centre().y};
    const float width = canvas.text(shown, start, style);
    if (text.empty())
        paint_fitted(canvas, prompt, start + Vec2{4, 0}, box.width - 28, theme::body(theme::quiet));
    if (focused) canvas.fill({start.x + width, start.y - 11, 2, 22}, theme::leaf);
}

}  // namespace perennial
