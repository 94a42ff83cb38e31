#include "game/cli/time_summary.hpp"

#include <numeric>
#include <vector>

#include "tests/support/catch.hpp"

namespace perennial {

TEST_CASE("the p99 of a few times is the longest", "[cli]") {
    const TimeSummary summary = summary_of_times({2, 9, 1});
    CHECK(summary.mean == 4);
    CHECK(summary.p99 == 9);
    CHECK(summary.longest == 9);
}

TEST_CASE("a p99 leaves out one time in each whole hundred", "[cli]") {
    const auto p99_of_one_to = [](int count) {
        std::vector<double> times(count);
        std::iota(times.rbegin(), times.rend(), 1.0);
        return summary_of_times(times).p99;
    };
    CHECK(p99_of_one_to(1) == 1);
    CHECK(p99_of_one_to(99) == 99);
    CHECK(p99_of_one_to(100) == 99);
    CHECK(p99_of_one_to(150) == 149);
    CHECK(p99_of_one_to(300) == 297);
}

}  // namespace perennial
