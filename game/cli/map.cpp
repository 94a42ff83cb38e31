#include <ostream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "content/maps/generator.hpp"
#include "engine/core/text.hpp"
#include "game/cli/command.hpp"
#include "game/cli/level_options.hpp"
#include "game/cli/window.hpp"
#include "game/disk/files.hpp"

namespace perennial {
namespace {

Json json_of(Cell cell) {
    return {cell.x, cell.y};
}

Json json_of(const maps::Map& map, const GeneratorInput& input) {
    Json json{{"generator", input.variant}, {"version", 1}, {"seed", input.seed}};
    for (const auto& [name, value] : input.values) json["parameters"][std::string(name)] = value;
    for (const auto& [name, value] : map.metrics) json["metrics"][std::string(name)] = value;
    json["rows"] = map.rows();
    Json& marks = json["marks"] = Json::array();
    for (const auto& [sign, at, opens] : map.marks) {
        marks.push_back({{"kind", glyph_of(sign).name},
                         {"at", json_of(at)},
                         {"ground", glyph_of(map.ground[at]).name}});
        if (opens) marks.back()["opens"] = json_of(*opens);
    }
    Json& rooms = json["rooms"] = Json::array();
    for (const auto& [first, size] : map.rooms) rooms.push_back({first.x, first.y, size.x, size.y});
    return json;
}

std::string parameters_help() {
    std::string help = "Changes one of the generator's parameters:";
    for (const maps::Generator& generator : maps::generators()) {
        help += fmt::format("\n{}:", generator.name);
        for (const Parameter& parameter : generator.parameters) {
            help += fmt::format("\n  {}={} ({} to {}): {}", parameter.name,
                                maps::usual_value(parameter), parameter.least, parameter.most,
                                parameter.help);
        }
    }
    return help;
}

Exit run_map(const Invocation& call) {
    const maps::Generator& generator = maps::generator_named(call.text("GENERATOR"));
    GeneratorInput input = generator.input_for(
        static_cast<std::uint32_t>(call.integer("--seed", 0, max_seed).value_or(1)));
    if (call.has("--size")) read_map_size(generator, call.text("--size"), input);
    for (const std::string& setting : call.all("--set")) {
        const auto [name, value] = read_setting(setting);
        generator.tune(input, name, value);
    }
    const maps::Map map = generator.make(input);
    if (call.has("--png")) write_file(path_from(call.text("--png")), picture_of(map));
    call.out() << (call.has("--json") ? json_of(map, input).dump() + '\n' : map.text());
    return Exit::success;
}

}  // namespace

Command map_command() {
    using enum Option::Kind;
    return {"map",
            "Print a tile map",
            {{one, "GENERATOR", "", "bsp, caverns, cellar or island", true},
             {one, "--size", "WxH", "In tiles; each generator has its own default"},
             {one, "--seed", "N", "0 to 4294967295; 1 by default"},
             {many, "--set", "KEY=VALUE", parameters_help()},
             {flag, "--json", "", "Print its rows, marks, rooms and metrics as JSON"},
             {one, "--png", "FILE", "Also save a picture of it"}},
            {"map caverns --seed 7", "map bsp --size 500x500 --json",
             "map island --set rivers=8 --png island.png"},
            run_map};
}

}  // namespace perennial
