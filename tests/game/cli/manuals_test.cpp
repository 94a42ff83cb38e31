// What the program writes about itself for the packages.
#include <cstdlib>

#include <fmt/core.h>

#include "tests/support/catch.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/places.hpp"

namespace perennial {

TEST_CASE("the manual page has every command and option and no line that roff would swallow") {
    const std::string page = run_program({"manual"}).out;
    for (const Command& command : all_commands())
        CHECK_THAT(page, mentions(".SS " + command.name + "\n"));
    CHECK_THAT(page, mentions("\\-\\-difficulty D\n"));
    CHECK_THAT(page, mentions("dash trail\n"));
    CHECK_THAT(page, !mentions("\n'"));
}

TEST_CASE("bash completes commands and modes and options and variants") {
    const Scratch scratch;
    const std::string script =
        scratch.write("perennial.bash", run_program({"completion", "Bash"}).out);
    const auto offered = [&](std::string_view words) {
        const std::string trial = scratch.write(
            "trial",
            fmt::format(R"(source '{}'; COMP_WORDS=({}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
                _perennial perennial "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"; printf %s "${{COMPREPLY[*]}}" >'{}')",
                        script, words, scratch.path("offered")));
        // NOLINTNEXTLINE(concurrency-mt-unsafe)
        REQUIRE(std::system(fmt::format("bash '{}'", trial).c_str()) == 0);
        return bytes_in(scratch.path("offered"));
    };
    CHECK(offered("perennial so") == "solve");
    CHECK(offered("perennial new or") == "orbit");
    CHECK(offered("perennial scan hop --see") == "--seeds");
    CHECK(offered("perennial new dash --variant tr") == "trail");
    CHECK(offered("perennial verify or").empty());
    CHECK_THAT(run_program({"completion", "tcsh"}).err, mentions("bash, fish and zsh"));
}

}  // namespace perennial
