#include <algorithm>
#include <array>
#include <ostream>
#include <set>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "game/cli/command.hpp"

namespace perennial {
namespace {

// What each shell is told: `first` for the first word, `variants` after --variant, and a line in
// the form `each` for a command's further words. Files are always on offer too.
struct Dialect {
    std::string_view shell;
    std::string_view opening;
    std::string_view each;
    std::string_view closing;
};

constexpr std::array dialects{
    Dialect{"bash", R"(_perennial() {{
  local words
  case $COMP_CWORD:$3:${{COMP_WORDS[1]}} in
  1:*) words="{first}" ;;
  *:--variant:*) words="{variants}" ;;
)",
            "  *:{}) words=\"{}\" ;;\n", R"(  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _perennial perennial
)"},
    Dialect{"fish", R"(complete -c perennial -n __fish_use_subcommand -a "{first}"
complete -c perennial -l variant -x -a "{variants}"
)",
            "complete -c perennial -n '__fish_seen_subcommand_from {}' -a \"{}\"\n", ""},
    Dialect{"zsh", R"(#compdef perennial
case $CURRENT:$words[CURRENT-1]:$words[2] in
2:*) compadd -- {first} ;;
*:--variant:*) compadd -- {variants} ;;
)",
            "*:{}) compadd -- {} ;;\n", "esac || _files\n"}};

std::string words_after(const Command& command, Catalog catalog) {
    std::string words = "--help";
    for (const Option& option : command.options) {
        if (option.name.starts_with("--")) words += ' ' + option.name;
        if (option.name != "MODE" && option.name != "WHAT") continue;
        for (const Mode& mode : catalog) words += fmt::format(" {}", mode.id);
    }
    return words;
}

Exit run_completion(const Invocation& call) {
    const auto place = std::ranges::find(dialects, fold_name(call.text("SHELL")), &Dialect::shell) -
                       dialects.begin();
    if (place == std::ssize(dialects))
        throw BadInput(fmt::format("unknown shell {}; there are bash, fish and zsh",
                                   in_quotes(call.text("SHELL"))));
    const Dialect& dialect = dialects[place];

    std::string first = "--help --version";
    std::set<std::string_view> variants;
    for (const Command& command : all_commands()) first += ' ' + command.name;
    for (const Mode& mode : call.catalog) {
        first += fmt::format(" {}", mode.id);
        for (const Variant& variant : mode.variants) variants.insert(variant.name);
    }
    call.out() << fmt::format(fmt::runtime(dialect.opening), fmt::arg("first", first),
                              fmt::arg("variants", fmt::to_string(fmt::join(variants, " "))));
    for (const Command& command : all_commands())
        call.out() << fmt::format(fmt::runtime(dialect.each), command.name,
                                  words_after(command, call.catalog));
    call.out() << dialect.closing;
    return Exit::success;
}

}  // namespace

Command completion_command() {
    return {"completion",
            "Print the script that completes these commands in a shell",
            {{Option::Kind::one, "SHELL", "", "bash, fish or zsh", true}},
            {"completion bash"},
            run_completion};
}

}  // namespace perennial
