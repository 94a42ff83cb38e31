// HomeScreen: where its cards and buttons go.
#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "engine/ui/widgets.hpp"
#include "game/screens/common/text_panel.hpp"
#include "game/screens/home/home_screen.hpp"

namespace perennial {
namespace {

// In the order of ModeGroup.
constexpr std::array group_names{"Puzzles", "Action", "Together"};
constexpr float least_card_width = 128;
constexpr float small_card_height = 70;
constexpr float heading_height = 24;

void add_small_card(Form& form, Rect box, std::string name, const SmallCard& card,
                    Activate activate) {
    form.add(card_widget(std::move(name), card.accent, std::move(activate)), box);
    form.paint(box, [card](Canvas& canvas, Rect place) { paint_small_card(canvas, card, place); });
}

SmallCard small_card_of(std::string title, const DatedCard& card, std::string_view won,
                        std::string_view icon) {
    return {std::move(title), card.stars > 0 ? std::string(won) : card.short_subtitle,
            card.mode_ui->accent, icon, card.streak};
}

struct CardPlace {
    int card = 0;
    const char* heading = nullptr;  // Over the first card of a group.
};

// Each group begins a row, unless all of it fits beside the end of the one before.
std::vector<std::vector<CardPlace>> rows_of_cards(std::span<const ModeCard> cards, int columns) {
    std::vector<std::vector<CardPlace>> rows;
    for (int group = 0; group < std::ssize(group_names); ++group) {
        const auto is_member = [group](const ModeCard& card) {
            return card.mode_ui->group == static_cast<ModeGroup>(group);
        };
        auto room_needed = std::ranges::count_if(cards, is_member);
        const char* heading = group_names[group];
        for (int card = 0; card < std::ssize(cards); ++card) {
            if (!is_member(cards[card])) continue;
            if (rows.empty() || std::ssize(rows.back()) + room_needed > columns)
                rows.emplace_back();
            rows.back().push_back({card, std::exchange(heading, nullptr)});
            room_needed = 1;
        }
    }
    return rows;
}

}  // namespace

void HomeScreen::build(Form& form) {
    if (form.frame().is_tall()) {
        return form.scroll("page", {.body = [this](Form& column) {
                               column.paint(column.take(44), paint_logo);
                               add_shortcuts(column);
                               add_groups(column);
                           }});
    }
    Rect rest = form.rest();
    const Rect side =
        take_right(rest, form.frame().is_wide() ? 326 : std::min(0.42F * rest.width, 326.F), 22);
    form.column(rest, [this](Form& left) {
        left.scroll("modes", {.body = [this](Form& column) { add_groups(column); }});
    });
    form.column(side, [this](Form& right) { add_shortcuts(right); });
}

void HomeScreen::add_groups(Form& form) {
    const float target = form.frame().target();
    const int columns = std::min(6, columns_in(form.width(), least_card_width, form.gap()));
    const float width = cell_in_row(form.rest(), 0, columns, form.gap()).width;
    float summary_height = 0;
    for (const ModeCard& card : cards_)
        summary_height = std::max(summary_height, card.summary(width).height());
    // In the usual window this lets the last row show that it is there.
    const float picture_share = form.frame().is_wide() ? 0.62F : 0.76F;
    const float height =
        std::round(std::min(picture_share * width, form.frame().is_compact() ? 100.F : 150.F)) +
        ModeCardLayout::words_height(summary_height, target);
    for (const std::vector<CardPlace>& row : rows_of_cards(cards_, columns)) {
        Rect headings;
        if (std::ranges::any_of(row, &CardPlace::heading)) {
            headings = form.take(heading_height);
            form.skip(-form.gap() / 2);
        }
        const Rect strip = form.take(height);
        for (int column = 0; column < std::ssize(row); ++column) {
            const Rect box = cell_in_row(strip, column, columns, form.gap());
            if (const char* const heading = row[column].heading) {
                form.paint({box.x, headings.y, box.width, headings.height},
                           [heading](Canvas& canvas, Rect place) {
                               canvas.text(heading, left_of(place), theme::label(theme::quiet));
                           });
            }
            add_mode_card(form, row[column].card, {box, summary_height, target}, box);
        }
    }
}

void HomeScreen::add_mode_card(Form& form, int card, const ModeCardLayout& layout, Rect box) {
    const ModeCard& shown = cards_[card];
    form.add(card_widget(shown.name(), shown.mode_ui->accent, [=, this] { play_card(card); }), box);
    add_picture(form, layout.picture, level_if_ready(uses_.levels, shown.run.code()));
    form.paint(box, [=, this](Canvas& canvas, Rect /*box*/) {
        if (demo_ && last_card_ == card) demo_->draw(canvas, layout.picture);
        paint_mode_words(canvas, shown, layout);
    });
    Widget setup = icon_button("Set up " + shown.name(), "ui/sliders",
                               [=, this] { overlay().open(setup_for(card)); });
    setup.tip = "Variant and difficulty";
    form.add(std::move(setup), layout.setup);
}

// The last level played outside a run if it is unfinished, and otherwise the last run.
Widget HomeScreen::continue_button() {
    const std::string last_run = uses_.profile.last_run();
    const auto card = std::ranges::find(cards_, last_run,
                                        [](const ModeCard& each) { return each.mode_ui->mode; });
    PlayRequest request = PlayRequest::of(
        last_run == medley_name ? medley_ : (card == cards_.end() ? cards_[0] : *card).run);
    if (unfinished_ && last_run.empty()) request = *unfinished_;
    const ModeUi& mode_ui = uses_.modes.ui_of(*request.code.mode);
    const bool has_played = !last_run.empty() || !uses_.profile.last_code().empty();
    const std::string label = fmt::format("{} {}", has_played ? "Continue" : "Start with",
                                          last_run == medley_name ? "Medley" : mode_ui.title);
    Widget widget =
        main_button("Continue", mode_ui.accent, [this, request] { ui().navigator.play(request); });
    widget.draw = [label, plain = widget.draw](Canvas& canvas, const Widget& shown, bool focused) {
        plain(canvas, {.name = label, .box = shown.box}, focused);
    };
    return widget;
}

void HomeScreen::add_shortcuts(Form& form) {
    const bool is_wide = form.frame().is_wide();
    const auto play = [this](const PlayRequest& request) {
        return [this, request] { ui().navigator.play(request); };
    };
    const SmallCard daily = small_card_of("Daily", daily_, "All won today", "ui/flame");
    form.add(continue_button(), form.take_button_row());
    if (unfinished_ && !uses_.profile.last_run().empty()) {
        form.add(small_button(fmt::format("Carry on with {}",
                                          uses_.modes.ui_of(*unfinished_->code.mode).title),
                              "ui/play", play(*unfinished_)),
                 form.take_button_row());
    }
    const float below = small_card_height + form.frame().button_height() + 2 * form.gap();
    if (is_wide) add_weekly_card(form, form.take(std::min(form.rest().height - below, 440.F)));
    const bool has_three = !is_wide && form.width() >= 450;
    const Rect row = form.take(small_card_height);
    const auto cell = [&](int index) {
        return cell_in_row(row, index, has_three ? 3 : 2, form.gap());
    };
    add_small_card(form, cell(0), "Daily", daily, [this] { play_daily(); });
    if (!is_wide)
        add_small_card(form, cell(1), "Play",
                       small_card_of("Weekly", weekly_, "Won this week", "ui/calendar"),
                       play({weekly_.code}));
    if (is_wide || has_three) add_medley(form, cell(is_wide ? 1 : 2));
    add_code_box(form);
    if (!is_wide && !has_three) add_medley(form, form.take_button_row());
    if (form.frame().is_compact() && form.rest().height >= 44) {
        Rect rest = form.rest();
        form.paint(take_bottom(rest, 44).moved({rest.width / 2 - 100, 0}), paint_logo);
    }
}

// A card, or in a box too low for one, a button.
void HomeScreen::add_medley(Form& form, Rect box) {
    constexpr std::array scopes{"Every mode", "Puzzles", "Action"};
    const auto play = [this] { ui().navigator.play(PlayRequest::of(medley_)); };
    const float side = form.frame().target();
    Widget setup =
        icon_button("Set up Medley", "ui/sliders", [this] { overlay().open(medley_setup()); });
    setup.tip = "Puzzles, action or both";
    if (box.height < small_card_height) {
        form.add(std::move(setup), take_right(box, side, 4));
        return form.add(small_button("Medley", "ui/shuffle", play), box);
    }
    add_small_card(form, box, "Medley",
                   {"Medley",
                    medley_.level == 1 ? scopes[static_cast<int>(medley_.medley_choice)]
                                       : fmt::format("Level {}", medley_.level),
                    theme::text, ""},
                   play);
    form.add(std::move(setup), {box.right() - side, box.y, side, side});
}

void HomeScreen::add_weekly_card(Form& form, Rect box) {
    form.paint(box, paint_panel);
    Rect rest = box.grown(-18);
    form.paint(take_top(rest, 52), [this](Canvas& canvas, Rect place) {
        paint_weekly_heading(canvas, weekly_, place);
    });
    form.add(main_button("Play", weekly_.mode_ui->accent,
                         [this] { ui().navigator.play({weekly_.code}); }),
             take_bottom(rest, form.frame().button_height()));
    const auto draw_code = [this](Canvas& canvas, const Widget& widget, bool /*focused*/) {
        paint_code(canvas, weekly_.code, widget.box.centre(), widget.box.width);
    };
    form.add({.name = "Copy",
              .draw = draw_code,
              .activate = [this] { ui().copy(weekly_.code); },
              .tip = "Copy the code",
              .pointer_only = true},
             take_bottom(rest, form.frame().target()));
    add_picture(form, narrowed_to(rest, rest.width - 60),
                level_if_ready(uses_.levels, weekly_.code));
    form.paint(rest, [this](Canvas& canvas, Rect place) {
        for (int star = 0; star < weekly_.stars; ++star)
            canvas.sprite("ui/star", right_of(place, 12) + Vec2{0, 24 * real(star - 1)}, 22,
                          {theme::gold});
    });
}

void HomeScreen::add_code_box(Form& form) {
    Rect row = form.take_button_row();
    const float side = form.frame().target();
    const Rect keypad_box = take_right(row, side);
    const Rect paste_box = take_right(row, side, 4);
    const auto draw = [this](Canvas& canvas, const Widget& widget, bool focused) {
        paint_text_field(canvas, widget.box, code_text_, "Got a code?", focused);
    };
    form.add(
        {.name = "Code", .draw = draw, .activate = [this] { submit_code(); }, .takes_text = true},
        row);
    form.add(icon_button("Paste", "ui/paste", [this] { ui().clipboard.request_paste(); }),
             paste_box);
    form.add(icon_button("Keypad", "ui/keypad", [this] { open_keypad(); }), keypad_box);
}

}  // namespace perennial
