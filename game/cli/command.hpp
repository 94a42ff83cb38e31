// What a command declares, and what it is given when it runs.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/mode.hpp"

namespace perennial {

enum class Exit : std::uint8_t { success = 0, negative = 1, bad_input = 2, fault = 3 };

struct Console {
    std::ostream* out;  // Results.
    std::ostream* err;  // Progress and errors.
    bool err_is_terminal = false;

    void complain(std::string_view message) const;
};

struct Option {
    enum class Kind : std::uint8_t { flag, one, many };

    Kind kind;
    std::string name;  // "--json", or "LEVEL" for a positional argument.
    std::string placeholder;
    std::string help;
    bool required = false;
    std::string excludes{};  // An option, listed earlier, that cannot go with this one.
};

struct Invocation {
    Catalog catalog;
    Console console;
    std::map<std::string, std::vector<std::string>, std::less<>> given;

    [[nodiscard]] std::ostream& out() const { return *console.out; }
    [[nodiscard]] bool has(std::string_view option) const { return given.contains(option); }
    [[nodiscard]] std::vector<std::string> all(std::string_view option) const;
    // Joined by spaces, so that a code typed with spaces needs no quotes.
    [[nodiscard]] std::string text(std::string_view option) const;
    // Throws BadInput for anything but a whole number in the range.
    [[nodiscard]] std::optional<std::int64_t> integer(std::string_view option, std::int64_t least,
                                                      std::int64_t most) const;
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    std::vector<std::string> examples;  // Without the program's name.
    Exit (*run)(const Invocation&);
};

Command play_command();
Command lab_command();
Command modes_command();
Command new_command();
Command show_command();
Command solve_command();
Command scan_command();
Command weekly_command();
Command daily_command();
Command verify_command();
Command host_command();
Command serve_command();
Command join_command();
Command rank_command();
Command season_command();
Command link_command();
Command map_command();
Command bench_command();
Command manual_command();
Command completion_command();

// In the order in which the help lists them.
std::vector<Command> all_commands();

}  // namespace perennial
