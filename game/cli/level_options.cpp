#include "game/cli/level_options.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/formats/link.hpp"
#include "game/disk/files.hpp"
#include "game/disk/level_files.hpp"
#include "game/sharing/series.hpp"

namespace perennial {
namespace {

// A missing file whose name holds a code must not be taken for that code.
bool is_meant_as_file(const std::string& text) {
    std::error_code ignored;
    if (std::filesystem::exists(path_from(text), ignored)) return true;
    if (text.find("://") != std::string::npos || find_link(text)) return false;
    const std::string extension = upper_ascii(path_from(text).extension().string());
    const bool is_one_word = text.find(' ') == std::string::npos;
    return extension.starts_with(".JSON") || extension == ".TXT" ||
           (is_one_word && (extension.size() > 1 || text.find('/') != std::string::npos));
}

}  // namespace

Option level_option() {
    return {Option::Kind::many, "LEVEL", "",
            "A code, or a file: a record, a replay, a pack or a list of codes", true};
}

LevelFile read_level_argument(const std::string& text, Catalog catalog) {
    if (is_meant_as_file(text)) return read_level_file(path_from(text), catalog);
    if (const std::optional<std::string> payload = payload_of_link(text))
        return {read_code_list(*payload, catalog)};
    return {Pack::of({read_code(text, catalog)})};
}

Code only_code(const LevelFile& file, std::string_view taker) {
    if (file.levels.size() > 1)
        throw BadInput(fmt::format("{} takes one level, but the file holds several", taker));
    return file.levels.front().code;
}

void refuse_to_overwrite_level(const Invocation& call, std::string_view option) {
    if (std::error_code ignored; std::filesystem::equivalent(
            path_from(call.text("LEVEL")), path_from(call.text(option)), ignored)) {
        throw BadInput(std::string(option) + " would overwrite the level's own file");
    }
}

std::vector<Option> recipe_options(const std::vector<Option>& more) {
    using enum Option::Kind;
    std::vector<Option> options{
        {one, "MODE", "", "A mode that `perennial modes` lists", true},
        {one, "--variant", "V", "One of its variants; the first by default"},
        {one, "--edition", "N", "Its edition; the newest by default"},
        {one, "--difficulty", "D", "1 to 10; 5 by default"},
        {many, "--set", "KEY=VALUE", "Changes one of the generator's parameters"}};
    options.insert(options.end(), more.begin(), more.end());
    return options;
}

SeedRange read_seeds(const std::string& given) {
    const std::string text = fold(given);
    const std::size_t dots = text.find("..");
    const auto first = parse_integer(trimmed(text.substr(0, dots)));
    const auto last =
        dots == std::string::npos ? first : parse_integer(trimmed(text.substr(dots + 2)));
    if (!first || !last || *first < 0 || *last > max_seed) {
        throw BadInput(fmt::format("--seeds takes A..B, each from 0 to {}, not {}", max_seed,
                                   in_quotes(given)));
    }
    if (*first > *last)
        throw BadInput(fmt::format("--seeds runs backwards: {} is above {}", *first, *last));
    return {*first, *last};
}

void read_map_size(const maps::Generator& generator, const std::string& given,
                   GeneratorInput& input) {
    const std::string text = fold_name(given);
    const std::string_view cross = text.find('x') == std::string::npos ? "×" : "x";
    const std::size_t at = std::min(text.find(cross), text.size());
    const auto width = parse_integer(trimmed(text.substr(0, at)));
    const auto height =
        parse_integer(trimmed(text.substr(std::min(at + cross.size(), text.size()))));
    if (!width || !height) {
        throw BadInput(fmt::format("--size takes WxH, from {}x{} to sides of {}, not {}",
                                   generator.least_size.x, generator.least_size.y,
                                   with_commas(generator.longest_side), in_quotes(given)));
    }
    generator.resize(input, *width, *height);
}

std::pair<std::string, std::int64_t> read_setting(const std::string& setting) {
    const std::size_t equals = std::min(setting.find('='), setting.size());
    const std::optional<std::int64_t> value =
        parse_integer(fold_name(setting.substr(std::min(equals + 1, setting.size()))));
    if (!value)
        throw BadInput("--set takes KEY=VALUE with a whole number, not " + in_quotes(setting));
    return {setting.substr(0, equals), *value};
}

std::optional<int> read_edition(const Invocation& call, std::string_view subject, int newest) {
    if (!call.has("--edition")) return std::nullopt;
    const std::string given = call.text("--edition");
    const std::optional<std::int64_t> edition = parse_integer(fold_name(given));
    if (edition && *edition >= 1 && *edition <= newest) return static_cast<int>(*edition);
    throw BadInput(fmt::format(
        "--edition cannot be {}: {} has {}", in_quotes(given), subject,
        newest == 1 ? std::string("only edition 1") : fmt::format("editions 1 to {}", newest)));
}

Code read_recipe(const Invocation& call) {
    const Mode& mode = mode_named(call.catalog, call.text("MODE"));
    const int variant = call.has("--variant") ? variant_named(mode, call.text("--variant")) : 0;
    const auto difficulty = static_cast<int>(
        call.integer("--difficulty", min_difficulty, max_difficulty).value_or(usual_difficulty));
    Code code = call.has("--phrase")
                    ? code_of_phrase(mode, variant, difficulty, call.text("--phrase"))
                    : Code::latest(mode, variant, difficulty, 0);
    const std::string subject = fmt::format("{} {}", mode.id, code.variant().name);
    code.version =
        read_edition(call, subject, code.variant().latest_version()).value_or(code.version);
    for (const std::string& setting : call.all("--set")) {
        const auto [name, value] = read_setting(setting);
        code.tune(name, value);
    }
    return code;
}

}  // namespace perennial
