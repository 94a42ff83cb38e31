// A player in the Lab.
#pragma once

#include "game/screens/lab/lab_screen.hpp"
#include "tests/game/app/player.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/codes.hpp"

namespace perennial {

class LabPlayer : public Player {
public:
    explicit LabPlayer(const Code& code, const std::filesystem::path& folder = {})
        : Player(real_modes(), folder, {.code = code, .in_lab = true}) {}

    [[nodiscard]] Lab& lab() const { return app->lab(); }

    template <typename Page>
    [[nodiscard]] const Page& page() const {
        const auto* const page = dynamic_cast<const Page*>(&app->screen());
        REQUIRE(page != nullptr);
        return *page;
    }

    // Also waits for the jobs that the page starts.
    void turn_to(std::string_view name) {
        choose(name);
        wait(0.3F);
    }

    [[nodiscard]] const AnyLevel& level() {
        send();
        REQUIRE(lab().check().loaded);
        return lab().check().loaded->level();
    }
};

}  // namespace perennial
