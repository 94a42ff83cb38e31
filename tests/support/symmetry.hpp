// Telling whether two boards are the same but for turning and mirroring.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace perennial {

// The least of the eight images of a rectangle of letters.
inline std::vector<std::string> least_image(std::vector<std::string> rows) {
    std::vector<std::string> least = rows;
    for (int turn = 0; turn < 4; ++turn) {
        std::vector<std::string> columns(rows.front().size());
        for (const std::string& row : rows) {
            for (std::size_t x = 0; x < row.size(); ++x) columns[x] += row[x];
        }
        rows.assign(columns.rbegin(), columns.rend());
        least = std::min({least, columns, rows});
    }
    return least;
}

}  // namespace perennial
