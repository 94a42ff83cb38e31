// Uses one of a mode's editing tools, by its name.
#pragma once

#include <algorithm>
#include <string_view>

#include "engine/rules/editing.hpp"
#include "tests/support/catch.hpp"

namespace perennial {

template <typename R>
typename R::Level edited_with(const typename R::Level& level, std::string_view tool, Spot at,
                              Spot to = {}) {
    const auto tools = R::tools();
    const auto index = std::ranges::find(tools, tool, &Tool::name) - tools.begin();
    REQUIRE(index < std::ssize(tools));
    return R::edit(level, {static_cast<int>(index), at, to});
}

}  // namespace perennial
