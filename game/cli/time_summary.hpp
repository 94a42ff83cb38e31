// The figures that `bench` prints for a list of times.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace perennial {

struct TimeSummary {
    double mean = 0;
    double p99 = 0;  // The least time that 99% do not exceed; of fewer than 100, the longest.
    double longest = 0;
};

// There must be at least one.
inline TimeSummary summary_of_times(std::vector<double> times) {
    std::ranges::sort(times);
    const double sum = std::accumulate(times.begin(), times.end(), 0.0);
    return {sum / static_cast<double>(times.size()), times[times.size() - 1 - times.size() / 100],
            times.back()};
}

}  // namespace perennial
