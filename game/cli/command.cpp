#include "game/cli/command.hpp"

#include <ostream>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace perennial {

void Console::complain(std::string_view message) const {
    *err << "perennial: " << printable(message) << '\n';
}

std::vector<std::string> Invocation::all(std::string_view option) const {
    const auto match = given.find(option);
    return match == given.end() ? std::vector<std::string>() : match->second;
}

std::string Invocation::text(std::string_view option) const {
    return fmt::to_string(fmt::join(all(option), " "));
}

std::optional<std::int64_t> Invocation::integer(std::string_view option, std::int64_t least,
                                                std::int64_t most) const {
    if (!has(option)) return std::nullopt;
    const std::optional<std::int64_t> number = parse_integer(fold_name(text(option)));
    if (!number || *number < least || *number > most) {
        throw BadInput(fmt::format("{} takes a whole number from {} to {}, not {}", option, least,
                                   most, in_quotes(text(option))));
    }
    return number;
}

}  // namespace perennial
