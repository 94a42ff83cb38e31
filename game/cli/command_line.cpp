#include "game/cli/command_line.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>

#include "engine/core/errors.hpp"
#include "game/cli/arguments.hpp"

namespace perennial {
namespace {

constexpr const char* program_footer =
    R"(With no command, perennial opens the game. LEVEL is a code or a file.
Exit status: 0 for success, 1 for a negative answer, 2 for bad input, 3 for a fault of ours.

Examples:
  perennial
  perennial new hop --difficulty 7
  perennial scan --help)";

void declare(CLI::App& program, const Command& command) {
    CLI::App* const parser = program.add_subcommand(command.name, command.summary);
    for (const Option& option : command.options) {
        CLI::Option* const declared =
            option.kind == Option::Kind::flag
                ? parser->add_flag(option.name)->disable_flag_override()
                : parser->add_option(option.name)->type_name(option.placeholder);
        declared->description(option.help)->required(option.required);
        if (!option.excludes.empty()) declared->excludes(option.excludes);
        if (option.kind != Option::Kind::many) continue;
        declared->take_all();
        if (declared->get_positional()) declared->expected(1, -1)->allow_extra_args();
    }
    std::string footer = "Examples:";
    for (const std::string& example : command.examples) footer += "\n  perennial " + example;
    parser->footer(footer);
}

Exit parse_and_run(std::vector<std::string> arguments, Catalog catalog, const Console& console) {
    const std::vector<Command> commands = all_commands();
    CLI::App program("Endless puzzles, each checked and named by a short code.", "perennial");
    program.set_version_flag("--version", "Perennial " PERENNIAL_VERSION);
    program.footer(program_footer)->require_subcommand(0, 1);
    for (const Command& command : commands) declare(program, command);

    if (!arguments.empty() && arguments.front() == "help") {
        arguments.erase(arguments.begin());
        arguments.emplace_back("--help");
    }
    const bool names_command =
        !arguments.empty() && (arguments.front().starts_with('-') ||
                               std::ranges::count(commands, arguments.front(), &Command::name) > 0);
    if (!names_command) arguments.insert(arguments.begin(), "play");
    if (const auto named = std::ranges::find(commands, arguments.front(), &Command::name);
        named != commands.end())
        arguments = with_values_marked(arguments, *named);
    try {
        std::ranges::reverse(arguments);  // CLI11 takes them from the back.
        program.parse(arguments);
    } catch (const CLI::Success& request) {
        program.exit(request, *console.out, *console.err);
        return Exit::success;
    } catch (const CLI::ParseError& error) {
        std::string message = error.what();
        std::erase(message, value_mark);
        throw BadInput(message + " (see --help)");
    }
    if (program.get_subcommands().empty()) throw BadInput("no command given (see --help)");

    const CLI::App* const parsed = program.get_subcommands().front();
    const Command& command = *std::ranges::find(commands, parsed->get_name(), &Command::name);
    Invocation invocation{catalog, console, {}};
    for (const Option& option : command.options) {
        for (const std::string& marked : parsed->get_option(option.name)->results())
            invocation.given[option.name].push_back(value_for(option, marked));
    }
    return command.run(invocation);
}

}  // namespace

std::vector<Command> all_commands() {
    return {play_command(),   lab_command(),    modes_command(),  new_command(),
            show_command(),   solve_command(),  scan_command(),   weekly_command(),
            daily_command(),  verify_command(), host_command(),   rank_command(),
            season_command(), serve_command(),  join_command(),   link_command(),
            map_command(),    bench_command(),  manual_command(), completion_command()};
}

Exit run_command_line(std::vector<std::string> arguments, Catalog catalog, const Console& console) {
    try {
        const Exit status = parse_and_run(std::move(arguments), catalog, console);
        if (!console.out->flush()) throw BadInput("cannot write the output");
        return status;
    } catch (const BadInput& error) {
        console.complain(error.what());
        return Exit::bad_input;
    } catch (const std::exception& error) {
        console.complain(error.what());
        return Exit::fault;
    }
}

}  // namespace perennial
