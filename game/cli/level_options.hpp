// The ways in which commands are told which level is meant.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "content/maps/generator.hpp"
#include "engine/formats/level_file.hpp"
#include "game/cli/command.hpp"

namespace perennial {

// LEVEL: a code or a file.
Option level_option();
LevelFile read_level_argument(const std::string& text, Catalog catalog);
// Throws BadInput if the file holds several levels. `taker` is the command or option that takes
// one.
Code only_code(const LevelFile& file, std::string_view taker);
// Throws BadInput if an option that names a file to write names the LEVEL file.
void refuse_to_overwrite_level(const Invocation& call, std::string_view option);

struct SeedRange {
    std::int64_t first = 0;
    std::int64_t last = 0;
};

// A..B, or one seed.
SeedRange read_seeds(const std::string& given);
// Gives `input` the size in a WxH.
void read_map_size(const maps::Generator& generator, const std::string& given,
                   GeneratorInput& input);
// The two sides of a KEY=VALUE.
std::pair<std::string, std::int64_t> read_setting(const std::string& setting);

// The number after --edition, if that is given. Throws BadInput unless it is from 1 to `newest`;
// the message calls what has the editions `subject`.
std::optional<int> read_edition(const Invocation& call, std::string_view subject, int newest);

// MODE, --variant, --edition, --difficulty and --set, followed by the command's own options.
std::vector<Option> recipe_options(const std::vector<Option>& more);
// The code that they describe. Its seed is that of --phrase, or else 0.
Code read_recipe(const Invocation& call);

}  // namespace perennial
