#include <algorithm>
#include <stdexcept>

#include "game/views/atom/look.hpp"
#include "game/views/crates/look.hpp"
#include "game/views/dash/look.hpp"
#include "game/views/delve/look.hpp"
#include "game/views/hop/look.hpp"
#include "game/views/look.hpp"
#include "game/views/orbit/look.hpp"
#include "game/views/pairs/look.hpp"
#include "game/views/spin/look.hpp"
#include "game/views/sum/look.hpp"

namespace perennial {

std::span<const Look> looks() {
    static const std::vector<Look> all{
        hop::look(),  sum::look(),    dash::look(),  delve::look(), orbit::look(),
        atom::look(), crates::look(), pairs::look(), spin::look(),
    };
    return all;
}

const Look& Shelf::look_of(const Mode& mode) const {
    const auto match = std::ranges::find(looks, mode.id, &Look::mode);
    if (match == looks.end()) throw std::logic_error("no look for " + std::string(mode.id));
    return *match;
}

}  // namespace perennial
