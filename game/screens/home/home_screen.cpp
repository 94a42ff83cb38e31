#include "game/screens/home_screen.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/media/window.hpp"
#include "engine/play/code_reader.hpp"
#include "engine/ui/theme.hpp"
#include "engine/ui/widgets.hpp"

namespace perennial {
namespace {

constexpr Rect code_panel{910, 496, 326, 146};
constexpr Rect code_field{934, 562, 278, 54};
constexpr std::size_t longest_code_text = 4000;

std::vector<ModeCard> mode_cards(Host& host) {
    std::vector<ModeCard> cards;
    for (const Mode& mode : host.shelf().catalog) {
        cards.push_back({&host.shelf().look_of(mode),
                         host.run_of(mode, host.profile().chosen_variant(mode)),
                         host.profile().stars(mode)});
    }
    return cards;
}

std::optional<Code> unfinished_code(Host& host) {
    try {
        const Code code = read_code(host.profile().last_code(), host.shelf().catalog);
        return host.profile().attempt(code) ? std::optional(code) : std::nullopt;
    } catch (const BadInput&) {
        return std::nullopt;  // There has been none, or it is for a mode that this release lacks.
    }
}

FeatureCard feature_card(Host& host) {
    if (const std::optional<Code> code = unfinished_code(host)) {
        return {&host.shelf().look_of(*code->mode), *code, true};
    }
    Rng rng(host.fresh_seed());
    const Mode& mode =
        host.shelf().catalog[rng.below(static_cast<int>(host.shelf().catalog.size()))];
    const int difficulty = rng.between(3, 7);
    return {&host.shelf().look_of(mode), Code::latest(mode, 0, difficulty, rng.next())};
}

}  // namespace

HomeScreen::HomeScreen(Host& host)
    : host_(&host),
      cards_(mode_cards(host)),
      feature_(feature_card(host)),
      grid_(static_cast<int>(cards_.size())),
      menu_(host.audio()),
      overlay_(host.audio()) {
    // One press goes back to whatever was played last.
    const std::string last_mode = host.profile().last_mode();
    for (int card = 0; card < feature_index(); ++card) {
        if (cards_[card].look->mode == last_mode) last_card_ = card;
    }
    menu_.focus_on(last_mode.empty() && feature_.is_unfinished ? feature_index() : last_card_);
    scroll_to(last_card_ / grid_.columns - 1);
}

bool HomeScreen::is_in_view(int card) const {
    const int row = card / grid_.columns - first_row_;
    return row >= 0 && row < grid_.visible_rows;
}

void HomeScreen::build_menu() {
    std::vector<Widget> widgets;
    for (int card = 0; card < feature_index(); ++card) {
        const auto draw = [accent = cards_[card].look->accent](Canvas& canvas, const Widget& widget,
                                                               bool focused) {
            if (focused) canvas.outline(widget.box.grown(2), theme::panel_radius + 2, 4, accent);
        };
        widgets.push_back({std::string(cards_[card].look->title), grid_.box_of(card, first_row_),
                           draw, [this, card] { host_->play(Outing::of(cards_[card].run)); },
                           !is_in_view(card)});
    }
    widgets.push_back(main_button(feature_.is_unfinished ? "Carry on" : "Play", FeatureCard::button,
                                  feature_.look->accent, [this] { host_->play({feature_.code}); }));
    const auto draw_field = [this](Canvas& canvas, const Widget& widget, bool focused) {
        paint_code_field(canvas, widget.box, code_text_, focused);
    };
    widgets.push_back({"Code", code_field, draw_field, [this] { submit_code(); }});
    for (int card = 0; card < feature_index(); ++card) {
        if (!is_in_view(card)) continue;
        const Rect box = grid_.box_of(card, first_row_);
        widgets.push_back(icon_button("Variant and difficulty", "ui/sliders",
                                      {box.right() - 52, box.y + 12, 40, 40},
                                      [this, card] { overlay_.open(setup_for(card)); }));
    }
    const Rect corner{code_field.right() - 36, code_panel.y + 15, 40, 40};
    widgets.push_back(icon_button("Keypad", "ui/keypad", corner, [this] { open_keypad(); }));
    widgets.push_back(
        icon_button("Paste", "ui/paste", corner.moved({-42, 0}), [this] { paste(); }));
    widgets.push_back({.name = "Copy",
                       .box = FeatureCard::code_line,
                       .activate = [this] { host_->copy(feature_.code); },
                       .mouse_only = true});
    menu_.set(std::move(widgets));
}

void HomeScreen::scroll_to(int first_row) {
    first_row_ = std::clamp(first_row, 0, grid_.rows - grid_.visible_rows);
    still_parts_.invalidate();
    build_menu();
}

void HomeScreen::handle(const InputEvent& event) {
    keypad_is_open_ = keypad_is_open_ && overlay_.is_open();
    const InputEvent meant = overlay_.is_open() ? event : prompt_bar_.translate(event);
    if ((keypad_is_open_ || !overlay_.is_open()) && handle_typing(meant)) return;
    if (overlay_.is_open()) {
        overlay_.handle(meant);
    } else if (meant.type == InputEvent::Type::wheel) {
        scroll_to(first_row_ - static_cast<int>(meant.at.y));
    } else if (meant.taps(Control::options) || meant.taps(Control::undo)) {
        overlay_.open(setup_for(last_card_));
    } else if (meant.taps(Control::copy)) {
        host_->copy(feature_.code);
    } else if (meant.taps(Control::back)) {
        code_text_.clear();
    } else if (menu_.handle(meant) && menu_.focus() < feature_index()) {
        last_card_ = menu_.focus();
        const int row = last_card_ / grid_.columns;
        if (meant.type == InputEvent::Type::press && !is_in_view(last_card_)) {
            scroll_to(row < first_row_ ? row : row - grid_.visible_rows + 1);
        }
    }
}

// Whatever is typed on this screen is a code, so the box need not be clicked first.
bool HomeScreen::handle_typing(const InputEvent& event) {
    const bool in_field = keypad_is_open_ || menu_.focus() == field_index();
    if (event.type == InputEvent::Type::text) {
        if (event.text == " " && !in_field) return true;
        menu_.focus_on(field_index());
        set_code_text(code_text_ + upper_ascii(printable(event.text)));
    } else if (event.presses(Control::erase)) {
        set_code_text(without_last_character(code_text_));
    } else if (event.taps(Control::paste)) {
        paste();
    } else {
        return event.types && (in_field || event.control != Control::confirm);
    }
    return true;
}

void HomeScreen::set_code_text(const std::string& text) {
    if (text.size() <= longest_code_text) code_text_ = text;
    if (keypad_is_open_) overlay_.refresh(keypad());
}

// What does not open stays in the box, to be mended.
void HomeScreen::paste() {
    const std::string text = Window::clipboard();
    if (trimmed(text).empty()) return host_->warn("there is no text on the clipboard");
    if (host_->open_code(text)) return;
    menu_.focus_on(field_index());
    set_code_text(printable(trimmed(text)));
}

void HomeScreen::submit_code() {
    if (host_->device() == Device::controller) return open_keypad();
    if (!code_text_.empty()) host_->open_code(code_text_);
}

PanelPlan HomeScreen::setup_for(int card) {
    const auto change = [this, card](const Run& run) {
        host_->profile().save(run);
        cards_[card].run = run;
        overlay_.refresh(setup_for(card));
        still_parts_.invalidate();
    };
    return setup_panel(*host_, cards_[card].run,
                       {change, [this, card] { host_->play(Outing::of(cards_[card].run)); },
                        [this] { overlay_.close(); }});
}

PanelPlan HomeScreen::keypad() {
    return keypad_panel(
        host_->shelf(), code_text_,
        {[this](const std::string& text) { set_code_text(text); }, [this] { paste(); },
         [this] { host_->open_code(code_text_); }, [this] { overlay_.close(); }});
}

void HomeScreen::open_keypad() {
    if (code_text_.empty()) code_text_ = upper_ascii(cards_[last_card_].look->mode) + '-';
    overlay_.open(keypad());
    keypad_is_open_ = true;
}

void HomeScreen::update(Time elapsed) {
    overlay_.update(seconds_in(elapsed));
    for (int card = 0; card < feature_index(); ++card) {
        if (is_in_view(card)) fetch(cards_[card].run.code(), cards_[card].deal);
    }
    fetch(feature_.code, feature_.deal);
}

void HomeScreen::fetch(const Code& code, std::shared_ptr<const Deal>& deal) {
    if (deal && deal->level().code() == code) return;
    try {
        const std::shared_ptr<const Deal> made = host_->dealer().ready(code);
        if (!made) return;
        deal = made;
        still_parts_.invalidate();
    } catch (const std::exception&) {
        deal.reset();  // The card goes without a picture. Playing it tells the cause.
    }
}

void HomeScreen::draw(Canvas& canvas) {
    canvas.show(still_parts_, [&] { draw_still_parts(canvas); });
    menu_.draw(canvas);
    const bool opens_keypad =
        menu_.focus() == field_index() && host_->device() == Device::controller;
    const std::array<Prompt, 3> prompts{{{Control::confirm, opens_keypad ? "Enter a code" : "Play"},
                                         {Control::options, "Variant and difficulty"},
                                         {Control::paste, "Paste a code"}}};
    prompt_bar_.draw(canvas, prompts, host_->device());
    overlay_.draw(canvas);
}

void HomeScreen::draw_still_parts(Canvas& canvas) const {
    paint_backdrop(canvas);
    canvas.sprite("ui/sprout", {63, 55}, 48);
    canvas.text("Perennial", {95, 57}, {42, theme::text, Face::bold});
    canvas.text("Every level is new, checked, and yours to share",
                {stage.right() - theme::margin, 62}, theme::note(theme::quiet, Align::right));
    for (int card = 0; card < feature_index(); ++card) {
        if (is_in_view(card)) paint_mode_card(canvas, cards_[card], grid_.box_of(card, first_row_));
    }
    paint_scroll_bar(canvas, grid_, first_row_);
    paint_feature_card(canvas, feature_);
    paint_panel(canvas, code_panel);
    canvas.text("Got a code?", {code_field.x, code_panel.y + 34}, {23, theme::text, Face::bold});
}

}  // namespace perennial
