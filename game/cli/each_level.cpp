#include "game/cli/each_level.hpp"

#include <algorithm>
#include <ostream>

#include <fmt/core.h>

namespace perennial {

Exit for_each_level(std::span<const Code> codes, const Invocation& call,
                    Exit (*treat)(const Code&, const Invocation&, const Complain&)) {
    Exit worst = Exit::success;
    for (std::size_t index = 0; index < codes.size(); ++index) {
        const std::string which = codes.size() > 1 ? fmt::format("level {}: ", index + 1) : "";
        const Complain complain = [&](std::string_view message) {
            call.console.complain(which + std::string(message));
        };
        if (index > 0 && !call.has("--json")) call.out() << '\n';
        try {
            worst = std::max(worst, treat(codes[index], call, complain));
        } catch (const BadInput& error) {
            complain(error.what());
            worst = Exit::bad_input;
        }
        call.out().flush();
    }
    return worst;
}

}  // namespace perennial
