// Pictures and clips of replays, as ImageMagick reads them.
#include "content/catalog.hpp"
#include "engine/core/text.hpp"
#include "engine/formats/replay_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/commands.hpp"
#include "tests/support/image_magick.hpp"
#include "tests/support/wins.hpp"

namespace perennial {
// In Spin the whole board turns, so its clips are among the largest.
TEST_CASE("a clip has the ten seconds up to a moment and ends as its picture does") {
    const Scratch scratch;
    const Win win(code_of("spin", 10, 1));
    REQUIRE(win.play->ticks() > 900);
    const std::string replay = scratch.write("win.json", to_json_text(win.play->replay()));
    const std::string gif = scratch.path("clip.gif");
    const std::string start = scratch.path("start.png");
    const std::string end = scratch.path("end.png");
    REQUIRE(run_program({"show", replay, "--at", "900", "--gif", gif, "--png", end}).status == 0);
    REQUIRE(run_program({"show", replay, "--at", "300", "--png", start}).status == 0);
    CHECK(std::filesystem::file_size(gif) < 8'000'000);

    const std::string delays = image_magick({"identify", "-ping", "-format", "%T\n", gif});
    std::int64_t centiseconds = 0;
    for (std::string_view rest = delays; !rest.empty();)
        centiseconds += parse_integer(take_line(rest)).value_or(0);
    CHECK(centiseconds == 1000 + 45 + 100);  // With what follows the last tick, and a pause.

    const std::string last = scratch.path("last.png");
    image_magick({"convert", gif, "-background", "none", "-flatten", last});
    CHECK(picture_difference(gif + "[0]", start) < picture_difference(gif + "[0]", end) / 2);
    CHECK(picture_difference(last, end) < picture_difference(last, start) / 2);
}

TEST_CASE("a moment needs a replay and a tick within it and somewhere to go") {
    const Scratch scratch;
    const Win win(Code::latest(catalog().front(), 0, 2, 1), 60);
    const std::string replay = scratch.write("win.json", to_json_text(win.play->replay()));
    const std::string png = scratch.path("moment.png");
    CHECK_THAT(run_program({"show", win.play->replay().code, "--at", "1", "--png", png}).err,
               mentions("take a replay"));
    CHECK_THAT(run_program({"show", replay, "--at", "99999", "--png", png}).err,
               mentions("from 0 to"));
    CHECK_THAT(run_program({"show", replay, "--at", "1"}).err, mentions("needs --png or --gif"));
    CHECK_THAT(run_program({"show", replay, "--gif", replay}).err, mentions("overwrite"));
    CHECK_FALSE(std::filesystem::exists(png));
}

}  // namespace perennial
