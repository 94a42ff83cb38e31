// Every screen, panel and mode, in every shape. With PERENNIAL_PICTURES set to a folder, it also
// saves a picture of each.
#include <cstdlib>
#include <fstream>

#include <fmt/format.h>

#include "content/catalog.hpp"
#include "engine/core/text.hpp"
#include "tests/game/app/fingers.hpp"
#include "tests/game/app/player_party.hpp"
#include "tests/game/screens/layout_faults.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"
#include "tests/support/places.hpp"
#include "tests/support/wins.hpp"

namespace perennial {
namespace {

// Wins at most difficulties, more of them in some modes than in others.
void add_long_history(Profile& profile) {
    profile.store().write([](Database& database) {
        Rng rng(1);
        int highest = 0;
        for (const Mode& mode : catalog()) {
            highest = (highest + 7) % (max_difficulty + 1);
            for (int win = 0; win < highest * highest; ++win) {
                const int difficulty = rng.between(1, highest);
                const int stars = rng.between(1, star_count);
                const int figure = rng.between(600, 6000);
                const Code code = Code::latest(mode, 0, rng.between(1, difficulty), win);
                History::add(database,
                             {code,
                              {.code = to_text(code), .fingerprint = "", .outcome = Outcome::won},
                              {false, stars, 1, figure, figure}});
            }
        }
    });
}

class Tour {
public:
    Tour(Vec2 size, int text_size)
        : player_(real_modes(), scratch_.folder()),
          is_touch_(size.x < 1000),
          name_(fmt::format("{}x{}-{}0", size.x, size.y, text_size)) {
        // As on a phone with a notch.
        if (size == Vec2{390, 844}) player_.window->set_safe_insets({.top = 47, .bottom = 34});
        if (size == Vec2{844, 390})
            player_.window->set_safe_insets({.left = 47, .right = 47, .bottom = 21});
        player_.app->profile().set(&Settings::text_size, text_size);
        player_.resize(size);
    }

    void visit_home() {
        choose("Modes");
        look("home");
        for (const char* const name : {"Continue", "Daily", "Play", "Code"}) {
            const Menu& menu = player_.menu_with(name);
            CHECK(menu.visible_box_of(*menu.find(name)).height > menu.find(name)->box.height - 1);
        }
        look_after({"Keypad"}, "keypad");
        look_after({"Back", "Set up Delve"}, "setup");
        look_after({"From a phrase"}, "text");
        choose("Back");
        choose("Back");
        look_after({"Set up Medley"}, "medley");
        choose("Back");
    }

    void visit_modes() {
        for (const Mode& mode : catalog()) {
            for (int variant = 0; variant < std::ssize(mode.variants); ++variant) {
                player_.reads_advice = true;
                play({Code::latest(mode, variant, max_difficulty, 1)});
                if (variant == 0) look(fmt::format("pieces-{}", mode.id));
                player_.reads_advice = false;
                player_.send();
                look(fmt::format("{}-{}", mode.id, mode.variants[variant].name));
            }
            player_.press(Control::help, device());
            look(fmt::format("help-{}", mode.id));
        }
    }

    void visit_play_panels() {
        const Win win(Code::latest(catalog()[0], 0, 5, 1));
        const Code code = win.level->code();
        play({code});
        look_after({"Menu"}, "pause");
        look_after({"Share"}, "link");
        look_after({"Done", "Report"}, "report");
        player_.reads_advice = true;
        look_after({"Done", "Show solution"}, "cost");
        player_.reads_advice = false;
        player_.wait(2);
        look("solution");
        choose("Your turn");
        for (Rng rng(1); !player_.play().status().is_over();)
            player_.play().apply(rng.pick(player_.play().legal_actions()));
        player_.wait(2);
        look("loss");
        choose("Retry");
        for (const auto& step : win.play->replay().actions) player_.play().apply(step.action);
        player_.wait(3);
        look("results");
        look_after({"Favourite", "Board"}, "board");
        player_.app->router().take_text("wren: " + Win(code, 30).line("") +
                                        "\nfinch: " + Win(code, 9).line(""));
        player_.wait(4);
        look("board-of-three");
        play({.code = code, .watch = win.play->replay()});
        look("replay");
        const Win delve(code_of("delve", 1, 1));
        play({.code = delve.level->code(), .watch = delve.play->replay()});
        look("replay-delve");
        choose("Back");
    }

    void visit_tabs() {
        look_after({"Modes"}, "home-later");
        play({player_.period_levels(Cadence::daily).codes.front()});
        player_.win_at_once();
        look("daily-results");
        look_after({"Home", "Today"}, "today");
        if (!player_.frame().is_wide()) look_after({"Calendar"}, "calendar");
        if (!player_.frame().is_wide()) choose("Back");
        look_after({"Weeks"}, "weekly");
        if (!player_.frame().is_wide()) look_after({"Earlier"}, "archive");
        if (!player_.frame().is_wide()) choose("Back");
        add_long_history(player_.app->profile());
        look_after({"Garden"}, "garden");
        look_after({"Dash"}, "statistics");
        look_after({"Back", "Collection", "In progress"}, "in-progress");
        look_after({"History", "Clear history"}, "clear");
        look_after({"Keep it"}, "history");
        if (player_.frame().is_tall()) look_after({"Levels"}, "details");
        if (player_.frame().is_tall()) choose("Back");
        look_after({"Replays"}, "no-replays");
        choose("Settings");
        for (const char* const page :
             {"Sound and screen", "Comfort", "Sharing", "Profile", "Controller", "Keyboard"})
            look_after({page}, "settings-" + std::string(page).substr(0, 5));
        look_after({"Undo"}, "binding");
        look_after({"Cancel", "Host", "Secret"}, "host");
        look_after({"No deadline"}, "deadline");
        look_after({"1 hour", "OBS"}, "obs");
        look_after({"Done", "Count down and reveal"}, "countdown");
        player_.wait(12);
        look("contest");
        look_after({"End contest"}, "question");
        choose("End it");
    }

    void visit_season() {
        const Code code = Code::latest(catalog()[0], 0, 3, 1);
        player_.app->contests().host(code);
        player_.wait(6);
        player_.app->router().take_text(fmt::format(
            "wren: {}\nfinch: {}\nrobin: {}\nlark: {}", Win(code).line(""), Win(code, 50).line(""),
            Win(code, 90).line(""), Win(Code::latest(catalog()[0], 0, 3, 2)).line("")));
        player_.wait(1);
        look_after({"Close entries"}, "closed");
        look_after({"Entries"}, "entry");
        look_after({"Bar name", "1 removed"}, "removed");
        look_after({"Entries", "Put back", "Standings", "1 rejected"}, "rejected");
        choose("Awards");
        player_.wait(7);
        look("podium");
        look_after({"In turn"}, "awards-in-turn");
        look_after({"Podium", "Together"}, "awards-together");
        look_after({"Podium", "Back", "End contest", "End it", "Season"}, "season");
    }

    void visit_match() {
        net::Party party(nullptr, player_.network.lan);
        look_after({"Modes", "Set up Heist"}, "setup-heist");
        look_after({"Host a match"}, "lobby-alone");
        invite(player_, party, {"wren", "kingfisher", "Зарянка"});
        look("lobby");
        choose("Start");
        play_together(player_, party, 25, 50);
        look("match");
        look_after({"Menu"}, "match-menu");
        choose("Play on");
        play_together(player_, party, 160, 250);
        look("standings");
        look_after({"Leave"}, "leaving");
        choose("Leave now");

        net::Party other(net::arena(), party.lan);
        player_.app->navigator().open_match({.address = "10.0.0.1", .secret = "0000-0000-0000"});
        play_together(player_, other, 2);
        look("join");
        player_.app->navigator().open_match(
            {.address = "10.0.0.1", .secret = other.invitation.secret.text()});
        play_together(player_, other, 2);
        look("lobby-guest");
        other.host.reset();
        player_.wait(1);
        look("host-gone");
        choose("Home");
    }

    void visit_lab() {
        for (const char* const mode : {"delve", "crates"}) {
            player_.app->navigator().open_lab(code_of(mode, 3, 7, 1));
            player_.send();
            for (const char* const page : {"Tune", "Edit", "Stages"})
                look_after({page}, fmt::format("lab-{}-{}", page, mode));
            look_after({"Watch"}, fmt::format("lab-watch-{}", mode));
        }
        player_.app->navigator().open_lab(Code::latest(catalog()[0], 0, 2, 7));
        player_.send();
        look_after({"Edit"}, "lab-edit-hop");
        look_after({"Browse"}, "lab-browse");
        look_after({"Pack"}, "lab-no-pack");
        look_after({"Add"}, "lab-pack");
        look_after({"Save", "Done", "Open"}, "lab-saved-packs");
        look_after({"Back", "Generator"}, "lab-generator");
    }

private:
    [[nodiscard]] Device device() const { return is_touch_ ? Device::touch : Device::keyboard; }

    void choose(std::string_view name) {
        is_touch_ ? fingers_.choose(name) : player_.choose(name);
        player_.wait(0.5F);
    }

    void play(const PlayRequest& request) {
        player_.app->navigator().play(request);
        player_.wait(0.6F);
    }

    void look_after(const std::vector<std::string_view>& names, const std::string& scene) {
        CAPTURE(scene);
        for (const std::string_view name : names) choose(name);
        look(scene);
    }

    // Each scroll area is looked at from its top, through its first few screens, and left at its
    // top.
    void look(const std::string& scene) {
        while (!player_.notice().empty()) player_.wait(0.5F);
        std::set<std::string> faults = layout_faults(player_);
        save_picture(scene);
        const Menu* const menu = player_.app->screen().menu();
        for (const ScrollArea& area :
             menu != nullptr ? menu->page().areas : std::vector<ScrollArea>()) {
            const auto scroll = [&](float units) {
                player_.send({{.type = InputEvent::Type::wheel,
                               .at = area.box.corner(),
                               .notches = -units / 80}});
            };
            for (int page = 1; page < 5 && real(page) * area.box.height < area.content_height;
                 ++page) {
                scroll(area.box.height);
                faults.merge(layout_faults(player_));
            }
            scroll(-area.content_height);
        }
        // These lines sum up what is given in full elsewhere, and may end early.
        std::erase_if(faults, [&](const std::string& fault) {
            return fault.ends_with("is cut short") && scene.starts_with("lab-") &&
                   fault.find(" · ") != std::string::npos;
        });
        if (!faults.empty())
            FAIL_CHECK(fmt::format("{} {}: {}", name_, scene, fmt::join(faults, "; ")));
        SUCCEED();
    }

    void save_picture(const std::string& scene) {
        const char* const folder =
            std::getenv("PERENNIAL_PICTURES");  // NOLINT(concurrency-mt-unsafe)
        if (folder == nullptr) return;
        std::ofstream(fmt::format("{}/{}-{}.png", folder, name_, scene), std::ios::binary)
            << player_.app->draw().png();
    }

    Scratch scratch_;
    Player player_;
    Fingers fingers_{player_};
    bool is_touch_;
    std::string name_;
};

void tour_at(Vec2 size) {
    for (const int text_size : {usual_text_size, largest_text_size}) {
        Tour tour(size, text_size);
        tour.visit_home();
        tour.visit_modes();
        tour.visit_play_panels();
        tour.visit_tabs();
        // The narrowest, the lowest and the usual window are enough for these.
        if (size.x == 360 || size.y == 390 || size == usual_window) {
            tour.visit_season();
            tour.visit_match();
        }
        tour.visit_lab();
    }
}

}  // namespace

TEST_CASE("everything fits at 360x640", "[layout]") {
    tour_at({360, 640});
}
TEST_CASE("everything fits at 390x844", "[layout]") {
    tour_at({390, 844});
}
TEST_CASE("everything fits at 844x390", "[layout]") {
    tour_at({844, 390});
}
TEST_CASE("everything fits at 768x1024", "[layout]") {
    tour_at({768, 1024});
}
TEST_CASE("everything fits at 1280x720", "[layout]") {
    tour_at({1280, 720});
}
TEST_CASE("everything fits at 1280x800", "[layout]") {
    tour_at({1280, 800});
}
TEST_CASE("everything fits at 2560x1080", "[layout]") {
    tour_at({2560, 1080});
}
TEST_CASE("everything fits at 3840x2160", "[layout]") {
    tour_at({3840, 2160});
}

}  // namespace perennial
