// Spin's level in a record, and as the numbers that a long code carries.
#include <limits>

#include <nlohmann/json.hpp>

#include "content/spin/rules.hpp"

namespace perennial::spin {
namespace {

constexpr std::uint32_t last_seed = std::numeric_limits<std::uint32_t>::max();

}  // namespace

void Rules::write_level(const Level& level, Json& json) {
    json = {{"seed", level.seed}};
    for (const auto& [member, parameter] : settings)
        json[std::string(parameter.name)] = level.*member;
}

Level Rules::read_level(const JsonField& json) {
    json.allow_only({"seed", "head_start", "target", "tempo"});
    Level level{static_cast<std::uint32_t>(json["seed"].wide_integer(0, last_seed))};
    for (const auto& [member, parameter] : settings)
        level.*member = json[parameter.name].integer(parameter.least, parameter.most);
    return level;
}

void Rules::pack(const Level& level, Packer& packer) {
    packer.put(level.seed);
    for (const auto& [member, parameter] : settings) packer.put(level.*member, parameter.least);
}

Level Rules::unpack(Unpacker& unpacker) {
    Level level{unpacker.take<std::uint32_t>(0, last_seed)};
    for (const auto& [member, parameter] : settings)
        level.*member = unpacker.take(parameter.least, parameter.most);
    return level;
}

}  // namespace perennial::spin
