// Sum's rules once more, written plainly from a level's JSON, with none of the game's own code.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/json.hpp"

namespace perennial::sum::plain {

using Place = std::pair<int, int>;  // x, y
using Path = std::vector<Place>;
using Rows = std::vector<std::vector<std::string>>;

std::int64_t value_along(const Rows& rows, const Path& path);

// Every legal chain of exactly this length.
std::vector<Path> paths_of(const Rows& rows, int length);

// For each target, the sets of tiles that match it.
std::vector<std::set<std::set<Place>>> tile_sets(const Json& level);

int count_chains(const Json& level);
int count_solutions(const Json& level);

// Whether these "TARGET:x,y:DIRS" actions are legal and clear the board.
bool clears(const Json& level, const std::vector<std::string>& actions);

// Equal for boards that differ only by turning and mirroring.
std::vector<std::string> shape_of(const Rows& rows);

}  // namespace perennial::sum::plain
