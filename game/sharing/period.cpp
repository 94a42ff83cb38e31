#include "game/sharing/period.hpp"

#include <array>
#include <ctime>
#include <optional>

#include <fmt/core.h>

#include "engine/core/errors.hpp"
#include "engine/core/text.hpp"

namespace perennial {
namespace {

namespace chrono = std::chrono;

constexpr int first_year = 1970;
// 1970-01-01 was a Thursday.
constexpr Day first_monday{chrono::days(-3)};

struct IsoWeek {
    int year = 0;
    std::int64_t number = 0;
};

// A week belongs to the year of its Thursday.
IsoWeek iso_week_of(Day monday) {
    const Day thursday = monday + chrono::days(3);
    const chrono::year year = chrono::year_month_day(thursday).year();
    return {int{year}, (thursday - Day(year / chrono::January / 1)).count() / 7 + 1};
}

Moment on_clock_of(Cadence cadence, Moment now) {
    return cadence == Cadence::daily ? now + utc_offset_at(now) : now;
}

}  // namespace

Moment utc_now() {
    return chrono::floor<chrono::seconds>(chrono::system_clock::now());
}

chrono::seconds utc_offset_at(Moment moment) {
    // `to_time_t` goes by way of nanoseconds, which overflow in the year 2262.
    const std::time_t time = moment.time_since_epoch().count();
    // NOLINTNEXTLINE(concurrency-mt-unsafe): only the main thread asks.
    const std::tm* const local = std::localtime(&time);
    if (local == nullptr) return {};
    const Day day = chrono::year(local->tm_year + 1900) / (local->tm_mon + 1) / local->tm_mday;
    return day + chrono::hours(local->tm_hour) + chrono::minutes(local->tm_min) +
           chrono::seconds(local->tm_sec) - moment;
}

Day read_day(std::string_view text) {
    const std::string plain = fold_name(text);
    const bool is_shaped = plain.size() == 10 && plain[4] == '-' && plain[7] == '-';
    const auto number = [&](std::size_t first, std::size_t digits) {
        return static_cast<int>(is_shaped ? parse_integer(plain.substr(first, digits)).value_or(0)
                                          : 0);
    };
    const chrono::year_month_day date = chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
    if (!date.ok() || number(0, 4) < first_year) {
        throw BadInput(fmt::format("{} is no date; write YYYY-MM-DD, from {} on", in_quotes(text),
                                   first_year));
    }
    return date;
}

std::string day_text(Day day) {
    const chrono::year_month_day date(day);
    return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()});
}

int weekday_of(Day day) {
    return static_cast<int>(chrono::weekday(day).iso_encoding()) - 1;
}

std::string_view weekday_name(int weekday) {
    constexpr std::array names{"Monday", "Tuesday",  "Wednesday", "Thursday",
                               "Friday", "Saturday", "Sunday"};
    return names.at(weekday);
}

std::string_view month_name(chrono::month month) {
    constexpr std::array names{"January",   "February", "March",    "April",
                               "May",       "June",     "July",     "August",
                               "September", "October",  "November", "December"};
    return names.at(unsigned{month} - 1);
}

Period Period::holding(Cadence cadence, Moment moment) {
    const Day day = chrono::floor<chrono::days>(moment);
    return {cadence, cadence == Cadence::daily ? day.time_since_epoch().count()
                                               : (day - first_monday).count() / 7};
}

Day Period::first_day() const {
    return cadence == Cadence::daily ? Day(chrono::days(index))
                                     : first_monday + chrono::weeks(index);
}

std::string Period::name() const {
    if (cadence == Cadence::daily) return day_text(first_day());
    const auto [year, number] = iso_week_of(first_day());
    return fmt::format("{}-W{:02}", year, number);
}

std::string Period::title() const {
    if (cadence == Cadence::weekly) return fmt::format("Week {}", iso_week_of(first_day()).number);
    const chrono::year_month_day date(first_day());
    return fmt::format("{} {} {}", weekday_name(weekday_of(first_day())), unsigned{date.day()},
                       month_name(date.month()));
}

Period present_period(Cadence cadence, Moment now) {
    return Period::holding(cadence, on_clock_of(cadence, now));
}

std::string time_left_text(const Period& period, Moment now) {
    const chrono::minutes left =
        chrono::ceil<chrono::minutes>(period.end() - on_clock_of(period.cadence, now));
    if (left >= chrono::days(2))
        return counted(chrono::floor<chrono::days>(left).count(), "day") + " left";
    if (left >= chrono::hours(1))
        return counted(chrono::floor<chrono::hours>(left).count(), "hour") + " left";
    return counted(left.count(), "minute") + " left";
}

}  // namespace perennial
