#include "game/cli/progress_bar.hpp"

#include <ostream>
#include <string>

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace perennial {
namespace {

constexpr std::chrono::milliseconds quiet_start{500};
constexpr std::chrono::milliseconds between_redraws{100};
constexpr int bar_width = 30;
constexpr const char* clear_line = "\r\x1b[K";

}  // namespace

ProgressBar::ProgressBar(const Console& console, std::int64_t total, Clock::time_point start)
    : console_(console), total_(total), start_(start) {}

void ProgressBar::show(std::int64_t done, Clock::time_point now) {
    if (!console_.err_is_terminal || now - start_ < quiet_start || done == 0) return;
    if (visible_ && now - last_shown_ < between_redraws) return;
    const double seconds = std::chrono::duration<double>(now - start_).count();
    const double seconds_left =
        seconds * static_cast<double>(total_ - done) / static_cast<double>(done);
    console_.out->flush();
    *console_.err << fmt::format("{}[{:<{}}] {} of {}, {:.0f} s left", clear_line,
                                 std::string(bar_width * done / total_, '#'), bar_width,
                                 with_commas(done), with_commas(total_), seconds_left)
                  << std::flush;
    last_shown_ = now;
    visible_ = true;
}

void ProgressBar::hide() {
    if (visible_) *console_.err << clear_line << std::flush;
    visible_ = false;
}

}  // namespace perennial
