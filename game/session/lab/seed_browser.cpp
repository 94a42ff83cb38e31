#include "game/session/lab/seed_browser.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace perennial {
namespace {

constexpr int seeds_in_a_batch = 4;
constexpr int seeds_for_a_histogram = 120;

}  // namespace

std::vector<Bin> bins_of(const std::vector<double>& figures, int most_bins) {
    if (figures.empty()) return {};
    const bool are_whole =
        std::ranges::all_of(figures, [](double figure) { return figure == std::floor(figure); });
    const double spread = figures.back() - figures.front();
    const double width = are_whole || spread == 0 ? std::ceil((spread + 1) / most_bins)
                                                  : 1.000001 * spread / most_bins;
    std::vector<Bin> bins(static_cast<std::size_t>(spread / width) + 1);
    for (const double figure : figures) {
        Bin& bin = bins[static_cast<std::size_t>((figure - figures.front()) / width)];
        bin = {bin.count == 0 ? figure : bin.least, figure, bin.count + 1};
    }
    return bins;
}

SeedBrowser::SeedBrowser(const ModeUi& mode_ui, Code first, Jobs& jobs)
    : mode_ui_(&mode_ui), jobs_(&jobs), first_(std::move(first)) {}

Code SeedBrowser::code_at(int offset) const {
    Code code = first_;
    code.seed += static_cast<std::uint32_t>(offset);
    return code;
}

bool SeedBrowser::update() {
    const int before = tried_;
    while (!making_.empty()) {
        const auto result = making_.front().collect();
        if (!result) return tried_ > before;
        making_.pop_front();
        if (auto loaded = check_from(*result, code_at(tried_++), *mode_ui_).loaded)
            levels_.push_back(std::move(loaded));
    }
    // Where no seed gives a level, each is slow to say so, and a few are enough.
    const bool has_no_levels = levels_.empty() && tried_ >= levels_on_a_page;
    const bool has_enough =
        tried_ >= seeds_for_a_histogram && std::ssize(on_page()) == levels_on_a_page;
    for (int ahead = 0;
         ahead < seeds_in_a_batch && !has_no_levels && !has_enough && tried_ < most_seeds; ++ahead)
        making_.emplace_back(*jobs_, MakeJob{code_at(tried_ + ahead)});
    return tried_ > before;
}

bool SeedBrowser::covers(const Code& code) const {
    Code same = first_;
    same.seed = code.seed;
    return same == code && code.seed - first_.seed <= static_cast<std::uint32_t>(tried_);
}

void SeedBrowser::set_filter(const MetricFilter& filter) {
    filter_ = filter;
    page_ = 0;
}

std::optional<double> SeedBrowser::figure_of(const LoadedLevel& loaded) const {
    return number_in(loaded.level().grade().metrics[filter_.metric]);
}

std::vector<double> SeedBrowser::figures() const {
    std::vector<double> all;
    for (const auto& loaded : levels_) {
        if (const std::optional<double> figure = figure_of(*loaded)) all.push_back(*figure);
    }
    std::ranges::sort(all);
    return all;
}

// A level with no such figure passes only while there is no bound.
SeedBrowser::Levels SeedBrowser::matches() const {
    Levels passed;
    std::ranges::copy_if(levels_, std::back_inserter(passed), [this](const auto& loaded) {
        const std::optional<double> figure = figure_of(*loaded);
        return figure ? filter_.passes(*figure)
                      : std::isinf(filter_.least) && std::isinf(filter_.most);
    });
    return passed;
}

SeedBrowser::Levels SeedBrowser::on_page() const {
    const Levels all = matches();
    const auto shown =
        all | std::views::drop(page_ * levels_on_a_page) | std::views::take(levels_on_a_page);
    return {shown.begin(), shown.end()};
}

bool SeedBrowser::turn(int step) {
    const int first = (page_ + step) * levels_on_a_page;
    const auto known = std::ssize(matches());
    if (first < 0 || first > known || (first == known && tried_ >= most_seeds)) return false;
    page_ += step;
    return true;
}

}  // namespace perennial
