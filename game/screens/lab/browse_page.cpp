#include "game/screens/lab/browse_page.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/widgets.hpp"

namespace perennial {
namespace {

constexpr int most_bars = 14;
std::string thumbnail_name(int place) {
    return fmt::format("Level {}", place + 1);
}

// Between the counts and the figures.
Rect bars_in(Rect histogram) {
    return {histogram.x + 8, histogram.y + 26, histogram.width - 16, histogram.height - 56};
}

// However few there are, they are no wider than those of five would be.
Rect bar_box(Rect histogram, int bar, int bars) {
    const Rect bars_box = bars_in(histogram);
    const float width = bars_box.width * std::min(1.F, real(bars) / 5);
    return cell_in_row(Rect::around(bars_box.centre(), width, bars_box.height), bar, bars, 4);
}

std::vector<double> distinct_figures(const SeedBrowser& browser) {
    std::vector<double> figures = browser.figures();
    figures.erase(std::ranges::unique(figures).begin(), figures.end());
    return figures;
}

}  // namespace

BrowsePage::BrowsePage(const Ui& ui, const Uses& uses)
    : LabScreen(ui, uses), shown_(lab().browser().on_page()) {
    const auto here = std::ranges::find(shown_, lab().code(),
                                        [](const auto& loaded) { return loaded->level().code(); });
    focus_on(thumbnail_name(here != shown_.end() ? static_cast<int>(here - shown_.begin()) : 0));
    refresh();
}

void BrowsePage::page_pass(Time /*elapsed*/) {
    SeedBrowser& browser = lab().browser();
    browser.update();
    const bool has_stopped_or_begun =
        std::exchange(was_working_, browser.is_working()) != was_working_;
    if (browser.on_page() == shown_ && !(has_stopped_or_begun && shown_.empty())) return;
    shown_ = browser.on_page();
    refresh();
}

void BrowsePage::build_main(Form& form) {
    const SeedBrowser& browser = lab().browser();
    if (shown_.empty() && !browser.is_working() && browser.seeds_tried() > 0) {
        const bool has_no_levels = browser.failures() == browser.seeds_tried();
        return add_empty_state(form, form.rest(), "ui/flask", "No level here",
                               has_no_levels
                                   ? "No seed fits these parameters. Tune says which to loosen."
                                   : "Widen the bounds, or reroll for other seeds.");
    }
    const Rect grid = form.rest().grown(6);
    const int columns = grid.width > 1.1F * grid.height ? 4 : 3;
    for (int place = 0; place < SeedBrowser::levels_on_a_page; ++place)
        add_thumbnail(
            form, place,
            cell_in_grid(grid, place, columns, SeedBrowser::levels_on_a_page / columns, 6));
}

void BrowsePage::build_side(Form& form) {
    const auto& metrics = lab().recipe().descriptor().metrics;
    const auto count = static_cast<int>(metrics.size());
    const int metric = lab().browser().filter().metric;
    const auto turn = [this](int step) {
        if (!lab().browser().turn(step)) ui().audio.play("ui/refuse");
    };
    const auto paging = [=, this](Form& row) {
        row.row({picture_button("Earlier seeds", "ui/left", [=] { turn(-1); }),
                 picture_button("Reroll", "ui/shuffle", [this] { reroll(); }),
                 picture_button("Later seeds", "ui/right", [=] { turn(1); })});
    };
    const auto body = [&](Form& column) {
        column.row({small_button(fmt::format("Sift by: {}", label_of(metrics[metric])),
                                 "ui/sliders", [=, this] {
                                     lab().browser().set_filter({(metric + 1) % count});
                                     refresh();
                                 })});
        column.add(histogram(), column.take(column.frame().is_wide() ? 170 : 120));
        for (const auto bound : {&MetricFilter::least, &MetricFilter::most}) {
            column.skip(-column.gap());
            column.add(bound_slider(bound), column.take(column.frame().target()));
        }
        column.paint(column.take(22), [this](Canvas& canvas, Rect box) {
            paint_fitted(canvas, tally(), box.centre(), box.width,
                         theme::note(theme::quiet, Align::centre));
        });
    };
    form.scroll("side", {paging, body});
}

bool BrowsePage::is_current(int place) const {
    return place < std::ssize(shown_) && shown_[place]->level().code() == lab().code();
}

// The first choice makes it the Lab's level, and a second plays it.
void BrowsePage::add_thumbnail(Form& form, int place, Rect box) {
    const std::shared_ptr<const LoadedLevel> loaded =
        place < std::ssize(shown_) ? shown_[place] : nullptr;
    Rect picture = box.grown(-3);
    const Rect line = take_bottom(picture, box.height > 80 ? 22 : 0);
    add_picture(form, picture, loaded);
    const auto draw = [=, this](Canvas& canvas, const Widget& widget, bool focused) {
        canvas.outline(widget.box, theme::button_radius, is_current(place) ? 3 : 2,
                       is_current(place) ? accent() : theme::line);
        if (focused) canvas.outline(widget.box.grown(3), theme::button_radius + 3, 3, theme::text);
        if (is_current(place)) {
            const Vec2 corner{widget.box.right() - 15, widget.box.y + 15};
            canvas.disc(corner, 11, accent());
            canvas.sprite("ui/tick", corner, 15, {theme::background});
        }
        if (!loaded || line.is_empty()) return;
        const std::optional<double> figure = lab().browser().figure_of(*loaded);
        const float width =
            paint_fitted(canvas, figure ? figure_text(*figure) : "", right_of(line, 7),
                         line.width - 12, theme::tag(accent(), Align::right));
        const std::string seed = std::to_string(loaded->level().code().seed);
        if (shows_codes() && text_width(seed, {16}) + width + 20 <= line.width)
            canvas.text(seed, left_of(line, 7), {16, theme::quiet});
    };
    form.add({thumbnail_name(place), draw,
              [=, this] {
                  if (is_current(place)) return play_level();
                  if (loaded) lab().open(loaded->level().code());
              }},
             box);
}

// It moves among the figures that have been seen. At its own end it is no bound at all.
Widget BrowsePage::bound_slider(double MetricFilter::* bound) {
    const bool is_least = bound == &MetricFilter::least;
    const auto slider_in = [=, this](Rect box) {
        const std::vector<double> figures = distinct_figures(lab().browser());
        const int last = std::max(static_cast<int>(figures.size()) - 1, 0);
        const auto place = std::ranges::lower_bound(figures, lab().browser().filter().*bound);
        return Slider{{box.x + 100, box.y, box.width - 184, box.height},
                      0,
                      last,
                      std::min(static_cast<int>(place - figures.begin()), last)};
    };
    const auto change = [=, this](int place) {
        const std::vector<double> figures = distinct_figures(lab().browser());
        MetricFilter filter = lab().browser().filter();
        filter.*bound = place == (is_least ? 0 : std::ssize(figures) - 1) ? MetricFilter{}.*bound
                                                                          : figures[place];
        if (filter.least > filter.most) filter.least = filter.most = filter.*bound;
        lab().browser().set_filter(filter);
    };
    Widget widget = slider_widget(is_least ? "At least" : "At most", accent(), slider_in, change);
    widget.draw = [=, this, plain = widget.draw](Canvas& canvas, const Widget& shown,
                                                 bool focused) {
        const double figure = lab().browser().filter().*bound;
        plain(canvas, shown, focused);
        canvas.text(shown.name, left_of(shown.box, 12), theme::note(theme::text));
        paint_fitted(canvas, std::isinf(figure) ? "Any" : figure_text(figure),
                     right_of(shown.box, 10), 62, theme::tag(theme::text, Align::right));
    };
    return widget;
}

Widget BrowsePage::histogram() {
    const auto pick_bar = [this](const Widget& widget, const InputEvent& event) {
        if (event.type != InputEvent::Type::pointer_down) return false;
        SeedBrowser& browser = lab().browser();
        const std::vector<Bin> bins = bins_of(browser.figures(), most_bars);
        for (int bar = 0; bar < std::ssize(bins); ++bar) {
            if (bins[bar].count > 0 &&
                bar_box(widget.box, bar, static_cast<int>(bins.size())).grown(2).contains(event.at))
                browser.set_filter({browser.filter().metric, bins[bar].least, bins[bar].most});
        }
        return true;
    };
    const auto draw = [this](Canvas& canvas, const Widget& widget, bool /*focused*/) {
        draw_histogram(canvas, widget.box);
    };
    return {.name = "Histogram", .draw = draw, .handle = pick_bar, .pointer_only = true};
}

// Bars that the bounds leave out are hollow.
void BrowsePage::draw_histogram(Canvas& canvas, Rect box) const {
    const Rect bars_box = bars_in(box);
    const MetricFilter& filter = lab().browser().filter();
    const std::vector<Bin> bins = bins_of(lab().browser().figures(), most_bars);
    if (bins.empty()) return;
    const auto bars = static_cast<int>(bins.size());
    const int tallest = std::ranges::max(bins, {}, &Bin::count).count;
    for (int bar = 0; bar < bars; ++bar) {
        const auto [least, most, count] = bins[bar];
        if (count == 0) continue;
        const Rect column = bar_box(box, bar, bars);
        const float height = std::max(6.F, column.height * real(count) / real(tallest));
        const Rect shape{column.x, column.bottom() - height, column.width, height};
        most >= filter.least&& least <= filter.most ? canvas.rounded(shape, 5, accent())
                                                    : canvas.outline(shape, 5, 2, theme::quiet);
        if (text_width(std::to_string(count), {16}) <= column.width + 3)
            canvas.text(std::to_string(count), {column.centre().x, shape.y - 11},
                        {16, theme::quiet, Face::medium, Align::centre});
    }
    const float line = bars_box.bottom() + 17;
    canvas.fill({bars_box.x, bars_box.bottom() + 2, bars_box.width, 2}, theme::line);
    const auto label = [&](double figure, int bar, float edge, Align align) {
        const bool is_roomy = bars <= 5;
        canvas.text(figure_text(figure),
                    {is_roomy ? bar_box(box, bar, bars).centre().x : edge, line},
                    theme::tag(theme::text, is_roomy ? Align::centre : align));
    };
    label(bins.front().least, 0, bars_box.x, Align::left);
    if (bars > 1) label(bins.back().most, bars - 1, bars_box.right(), Align::right);
}

std::string BrowsePage::tally() const {
    const SeedBrowser& browser = lab().browser();
    std::string text = fmt::format("{} of {} match", browser.matches().size(),
                                   counted(browser.seeds_tried(), "seed"));
    if (browser.failures() > 0) text += fmt::format(" · {} failed", browser.failures());
    return text;
}

std::vector<Prompt> BrowsePage::page_prompts() const {
    bool plays = false;
    for (int place = 0; place < std::ssize(shown_); ++place)
        plays = plays || (is_current(place) && focus() == thumbnail_name(place));
    return {{Control::confirm, plays ? "Play" : "Choose"},
            reroll_prompt(),
            {Control::copy, "Copy code"}};
}

}  // namespace perennial
