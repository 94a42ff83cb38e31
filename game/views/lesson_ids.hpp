// Builds the lists of lessons that a view returns.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

namespace perennial {

inline void add_once(std::vector<std::string_view>& ids, std::string_view id) {
    if (std::ranges::count(ids, id) == 0) ids.push_back(id);
}

// In the order given, those whose condition holds.
inline std::vector<std::string_view> ids_where(
    std::initializer_list<std::pair<std::string_view, bool>> conditions) {
    std::vector<std::string_view> ids;
    for (const auto& [id, holds] : conditions) {
        if (holds) ids.push_back(id);
    }
    return ids;
}

}  // namespace perennial
