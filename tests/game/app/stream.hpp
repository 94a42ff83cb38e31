// A streamer's folders, and the chat of a channel that plays one level.
#pragma once

#include <fstream>
#include <string>
#include <vector>

#include "content/catalog.hpp"
#include "tests/game/app/player.hpp"
#include "tests/support/places.hpp"
#include "tests/support/wins.hpp"

namespace perennial {

using Names = std::vector<std::string>;

// Later posts are slower wins.
struct Stream {
    Scratch data;
    Scratch chat;
    std::string log = chat.write("chat.log", "");
    Code code = Code::latest(catalog().front(), 0, 3, 1);
    int posts = 0;

    std::string result_of(const std::string& name) { return Win(code, 60 * ++posts).line(name); }
    void say(const std::string& text) const { std::ofstream(log, std::ios::app) << text; }
    void post(const std::string& name) {
        say("[20:00:00] " + name + ": " + result_of(name) + '\n');
    }
    [[nodiscard]] std::string overlay() const { return bytes_in(data.path(overlay_text_place)); }

    void begin(Player& host, const std::optional<Deadline>& deadline = {}) const {
        host.choose("Host");
        host.drop_file(log);
        host.app->contests().host(code, deadline);
        host.wait(6);
    }
};

inline Names entrants_on(Player& player) {
    player.wait(2);
    while (player.app->contests().is_busy()) player.send();
    Names names;
    for (const Entry* const entry : player.app->contests().viewed()->entries().standings())
        names.push_back(entry->player);
    return names;
}

}  // namespace perennial
