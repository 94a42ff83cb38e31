#include "game/sharing/deadline.hpp"

#include "engine/core/errors.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/time_zone.hpp"

namespace perennial {

TEST_CASE("a deadline is a length from the reveal or a time on the host's own clock") {
    using namespace std::chrono_literals;
    const TimeZone zone("PST8");
    const Moment now = read_day("2027-01-08") + 20h;  // Noon there.
    const auto after = [&](const char* text) {
        return read_deadline(text, now).counted_from(now) - now;
    };
    CHECK(after("45m") == 45min);
    CHECK(after(" 1H 30 mins") == 90min);
    CHECK(after("3 days") == 72h);
    CHECK(after("21:30") == 9h + 30min);
    CHECK(after("11:00") == 23h);
    CHECK(after("2027-01-10 12:00") == 48h);
    CHECK(read_deadline("90m", now).text() == "After 90 minutes");
    CHECK(read_deadline("2027-01-10 21:30", now).text() == "Sun 10 Jan, 21:30");
    for (const char* const bad :
         {"", "30", "0m", "-5m", "soon", "3 months", "25:00", "2027-01-01 10:00",
          "2027-02-30 10:00", "400d", "999999999999999999w", "7768-01-05 21:30"}) {
        CAPTURE(bad);
        CHECK_THROWS_AS(read_deadline(bad, now), BadInput);
    }
}

TEST_CASE("a time zone's offset is right even in a year that is far off") {
    const TimeZone zone("PST8PDT,M3.2.0,M11.1.0");
    CHECK(utc_offset_at(read_day("7768-01-05")) == std::chrono::hours(-8));
    CHECK(utc_offset_at(read_day("7768-07-05")) == std::chrono::hours(-7));
}

}  // namespace perennial
