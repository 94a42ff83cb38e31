// Going through the levels of a file, for the commands that take many.
#pragma once

#include <functional>
#include <span>

#include "engine/play/code.hpp"
#include "game/cli/command.hpp"

namespace perennial {

// Where there are several levels, it says which one the message is about.
using Complain = std::function<void(std::string_view message)>;

// Returns the worst exit of any. One that is refused, or past a limit, does not stop the rest.
Exit for_each_level(std::span<const Code> codes, const Invocation& call,
                    Exit (*treat)(const Code&, const Invocation&, const Complain&));

}  // namespace perennial
