// BoardScreen: the standings, the rejections and the host's rulings.
#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/ui/widgets.hpp"
#include "game/screens/contest/board_screen.hpp"
#include "game/screens/contest/medal.hpp"

namespace perennial {
namespace {

// Narrower rows take two lines.
constexpr float least_width_for_entry = 520;
constexpr float row_margin = 12;
constexpr float sender_line_height = 26;

std::string entry_summary(const Entry& entry, Ranking ranking) {
    const std::string help = help_text(entry.tally);
    return fmt::format("{}, {}{}{}", counted(entry.merit.stars, "star"),
                       entry.merit.figures(ranking), help.empty() ? "" : ", ", help);
}

std::string ruling_text(const Ruling& ruling) {
    return ruling.bars_name() ? "Barred for the season" : "One entry removed";
}

void add_empty_list(Form& form, std::string_view icon, std::string_view heading,
                    std::string_view advice) {
    form.skip(form.frame().is_wide() ? 70 : 0);
    add_empty_state(form, icon, heading, advice);
}

}  // namespace

void BoardScreen::show(Listing listing) {
    listing_ = listing;
    list_.choose(0);
    page_menu().scroll_to_top("second");
    refresh();
}

void BoardScreen::add_entries_heading(Form& form) {
    const Leaderboard& entries = board_->entries();
    const auto button_to = [this](Listing listing, std::string label, std::string icon) {
        return small_button(std::move(label), std::move(icon), [=, this] { show(listing); });
    };
    std::vector<Widget> others;
    std::string heading = listing_ == Listing::rejected ? "Rejected" : "Removed";
    if (listing_ == Listing::standings) {
        heading = counted(players_, "player");
        others.push_back(button_to(Listing::rejected,
                                   with_commas(std::ssize(entries.rejections())) + " rejected",
                                   "ui/cross"));
        if (is_contest())
            others.push_back(button_to(Listing::removed,
                                       with_commas(std::ssize(entries.rulings())) + " removed",
                                       "ui/eraser"));
    } else {
        others.push_back(button_to(Listing::standings, "Standings", "ui/podium"));
    }
    if (others.size() > 1 && form.width() < least_width_for_entry) {
        form.text(heading, theme::heading());
        return form.row(others);
    }
    Rect row = form.take_button_row();
    for (const Widget& other : others) form.add(other, take_right(row, other.least_width + 12, 8));
    form.paint(row, [heading](Canvas& canvas, Rect box) {
        paint_fitted(canvas, heading, left_of(box), box.width, theme::heading());
    });
}

void BoardScreen::add_entries(Form& form) {
    if (listing_ == Listing::rejected) return add_rejections(form);
    if (listing_ == Listing::removed) return add_rulings(form);
    if (players_ == 0) {
        return add_empty_list(
            form, "ui/podium", "No results yet",
            "Paste results from chat, or drop a chat log or replays on the window.");
    }
    list_.add_to(
        form, "Entries",
        {players_, form.width() < least_width_for_entry ? 58.F : 44.F,
         std::bind_front(&BoardScreen::draw_entry, this), [this](int row) { offer_entry(row); }});
}

std::string BoardScreen::sender_of(const Rejection& rejection) const {
    return rejection.player.empty() ? uses_.files.name_of(rejection.source) : rejection.player;
}

// The newest first. Every row has room for the longest reason.
void BoardScreen::add_rejections(Form& form) {
    const std::vector<Rejection>& all = board_->entries().rejections();
    if (all.empty()) {
        return add_empty_list(form, "ui/tick", "Nothing rejected",
                              "Results that do not hold are listed here, each with its reason.");
    }
    const auto count = static_cast<int>(all.size());
    const float width = form.width() - 2 * row_margin;
    const auto longest =
        std::ranges::max_element(all, {}, [](const Rejection& each) { return each.reason.size(); });
    // With room to spare, since a shorter reason may have wider letters or break less well.
    const float height = Paragraph(longest->reason, 0.85F * width, theme::note()).height();
    const auto draw = [this, &all, count, width](Canvas& canvas, int row, Rect box) {
        const Rejection& rejection = all[count - 1 - row];
        box = narrowed_to(box, width).moved({0, 2});
        paint_fitted(canvas, sender_of(rejection), left_of(take_top(box, sender_line_height)),
                     width, theme::tag());
        Paragraph(capitalised(rejection.reason), width, theme::note()).draw(canvas, box);
    };
    const auto open = [this, &all, count](int row) {
        const Rejection& rejection = all[count - 1 - row];
        overlay().open(question_panel(sender_of(rejection), capitalised(rejection.reason) + '.',
                                      mode_ui_->accent, {{"Back", [this] { overlay().close(); }}}));
    };
    list_.add_to(form, "Entries", {count, sender_line_height + height + 12, draw, open});
}

// The newest first.
void BoardScreen::add_rulings(Form& form) {
    const std::vector<Ruling>& all = board_->entries().rulings();
    const auto newest_first = std::make_shared<const std::vector<Ruling>>(all.rbegin(), all.rend());
    form.row({small_button("Bar a name", "ui/plus", [this] { ask_for_name_to_bar(); })});
    if (all.empty()) {
        return form.text(
            "Choose a player in the standings to remove their entry or bar their name. Both can be "
            "undone here.",
            theme::note());
    }
    const auto draw = [newest_first](Canvas& canvas, int row, Rect box) {
        const Ruling& ruling = (*newest_first)[row];
        box = narrowed_to(box, box.width - 2 * row_margin);
        canvas.sprite("ui/undo", take_right(box, 24, 8).centre(), 22, {theme::quiet});
        const Rect below = take_bottom(box, box.height / 2).moved({0, -2});
        paint_fitted(canvas, ruling.player, left_of(box), box.width, theme::label());
        paint_fitted(canvas, ruling_text(ruling), left_of(below), below.width, theme::note());
    };
    const auto open = [this, newest_first](int row) {
        const Ruling ruling = (*newest_first)[row];
        overlay().open(question_panel(
            ruling.player, ruling_text(ruling) + '.', mode_ui_->accent,
            {{"Put back", [=, this] { undo(ruling); }}, {"Back", [this] { overlay().close(); }}}));
    };
    list_.add_to(form, "Entries", {static_cast<int>(all.size()), 58, draw, open});
}

// A board may have 100,000 players, so only the places down to those in view are listed.
const Entry& BoardScreen::entry_in(int row) {
    constexpr int rows_ahead = 50;
    if (row >= std::ssize(standings_)) standings_ = board_->entries().standings(row + rows_ahead);
    return *standings_.at(row);
}

const std::vector<std::string>& BoardScreen::flags_of(const Entry& entry) {
    const auto [known, is_new] = flags_.try_emplace(&entry);
    if (is_new) known->second = board_->entries().flags_of(entry);
    return known->second;
}

void BoardScreen::draw_entry(Canvas& canvas, int row, Rect box) {
    if (row >= board_->entries().players()) return;  // Another copy of the game has removed one.
    const Entry& entry = entry_in(row);
    const bool has_two_lines = box.width < least_width_for_entry;
    paint_place_in_row(canvas, row + 1, box);
    take_right(box, row_margin);
    Rect result = has_two_lines ? take_bottom(box, box.height / 2).moved({0, -2})
                                : take_right(box, 0.5F * box.width);
    if (entry.merit.had_help)
        canvas.sprite("ui/bulb", take_right(box, 26).centre(), 20, {theme::quiet});
    if (!flags_of(entry).empty())
        canvas.sprite("ui/flag", take_right(box, 26).centre(), 20, {theme::coral});
    paint_fitted(canvas, entry.player, left_of(box), box.width, theme::label());
    paint_star_row(canvas, take_left(result, 68, 6).centre(), entry.merit.stars, star_count, 19);
    paint_fitted(canvas, entry.merit.figures(board_->entries().ranking()), right_of(result),
                 result.width, theme::body(theme::text, Align::right));
}

void BoardScreen::offer_entry(int row) {
    if (row >= board_->entries().players()) return;
    const Entry& entry = entry_in(row);
    const auto request = [this, &entry](std::optional<Replay> PlayRequest::* role) {
        return [this, &entry, role] {
            PlayRequest chosen{.code = board_->code(), .back = here()};
            chosen.*role = board_->entries().replay_of(entry);
            chosen.is_verified = chosen.watch.has_value();
            ui().navigator.play(std::move(chosen));
        };
    };
    const bool is_hidden = is_at(Contests::Stage::open);
    std::vector<Labelled> answers;
    if (!is_hidden)
        answers = {{"Watch", request(&PlayRequest::watch)},
                   {"Race the ghost", request(&PlayRequest::rival)}};
    if (is_contest()) {
        answers.emplace_back("Remove entry", [this, &entry] { rule({entry.player, entry.id}); });
        answers.emplace_back("Bar name", [this, &entry] { rule({entry.player}); });
    }
    answers.emplace_back("Back", [this] { overlay().close(); });
    PanelPlan plan = question_panel("", "", mode_ui_->accent, answers);
    plan.parts.body = [this, &entry, is_hidden](Form& form) {
        form.text(entry.player, theme::heading());
        form.text(entry_summary(entry, board_->entries().ranking()), theme::body());
        for (const std::string& flag : flags_of(entry))
            form.text(fmt::format("Flagged: {}.", flag), theme::body(theme::coral));
        form.text(fmt::format("That these inputs win is proven; who made them, and how, is not.{}",
                              is_hidden ? " Replays stay hidden until you close the entries." : ""),
                  theme::note());
        form.skip(form.gap());
    };
    if (is_hidden) plan.focus = "Back";
    overlay().open(std::move(plan));
}

}  // namespace perennial
