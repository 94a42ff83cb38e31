#include <ostream>

#include <fmt/core.h>

#include "game/cli/command.hpp"

namespace perennial {
namespace {

constexpr const char* manual_opening = R"(.SH NAME
perennial \- endless puzzle and action levels, each named by a short code
.SH SYNOPSIS
.B perennial
.RI [ COMMAND ]
.RI [ ARGUMENT ...]
.SH DESCRIPTION
Perennial makes every level on the spot, checks it, and names it by a code that gives the same
level on every machine. With no command it opens the game. A LEVEL is a code, or a file: a record,
a replay, a report, a pack or a list of codes. Results go to standard output, and progress and
errors to standard error.
)";

constexpr const char* manual_closing = R"(.SH EXIT STATUS
0 for success, 1 for a negative answer such as an unsolvable level or a rejected replay, 2 for bad
input, and 3 for a fault in the program or its installation.
.SH ENVIRONMENT
.TP
.B PERENNIAL_DATA_DIR
The folder for the profile, replays, reports, cards and packs, in place of
.IR ~/.local/share/perennial .
.SH SEE ALSO
The rules, formats and limits are in
.IR share/doc/perennial/docs ,
under the folder that Perennial is installed in.
)";

// One line that roff takes for text, whatever it begins with.
std::string roff_line(std::string_view text) {
    std::string line = "\\&";
    for (const char letter : text) {
        if (letter == '\\') {
            line += "\\e";
        } else if (letter == '\'') {
            line += "\\(aq";
        } else {
            line += letter == '-' ? "\\-" : std::string(1, letter);
        }
    }
    return line + '\n';
}

Exit run_manual(const Invocation& call) {
    std::ostream& out = call.out();
    out << ".TH PERENNIAL 6 \"\" \"Perennial " PERENNIAL_VERSION "\"\n"
        << manual_opening << ".SH MODES\n";
    for (const Mode& mode : call.catalog) {
        for (const Variant& variant : mode.variants)
            out << ".TP 18\n"
                << roff_line(fmt::format("{} {}", mode.id, variant.name))
                << roff_line(variant.summary);
    }
    out << ".SH COMMANDS\n";
    for (const Command& command : all_commands()) {
        out << ".SS " << command.name << '\n' << roff_line(command.summary + '.');
        for (const Option& option : command.options) {
            out << ".TP\n.B " << roff_line(option.name + ' ' + option.placeholder)
                << roff_line(option.help);
        }
        out << ".PP\n.EX\n";
        for (const std::string& example : command.examples)
            out << roff_line("perennial " + example);
        out << ".EE\n";
    }
    out << manual_closing;
    return Exit::success;
}

}  // namespace

Command manual_command() {
    return {"manual", "Print the manual page, as roff", {}, {"manual | man -l -"}, run_manual};
}

}  // namespace perennial
