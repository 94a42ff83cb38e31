// The levels that the player has finished with, and what follows from them: bests, stars, streaks.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/profile/store.hpp"
#include "game/sharing/merit.hpp"
#include "game/sharing/series.hpp"

namespace perennial {

struct Played {
    std::int64_t id = 0;
    Moment ended_at{};
    std::string code;
    bool won = false;
    Merit merit{};
};

class History {
public:
    explicit History(Store& store) : store_(&store) {}

    static void add(Database& database, const AnyPlaythrough& play, Moment now);

    // The newest first.
    std::vector<Played> latest(int count);
    // Throws BadInput if what was saved cannot be read.
    Replay replay(std::int64_t id);

    std::optional<Played> last_on(const Code& code);
    std::optional<Played> best_on(const Code& code);
    // Among all the levels of that code's variant and difficulty that have no custom parameters.
    std::optional<Played> best_like(const Code& code);

    // Each level counts once, with its best.
    std::int64_t stars(const Mode& mode);
    // Whether one of its levels was won while it lasted.
    bool has_kept(const Programme& programme);
    // The periods kept in a row, up to this one or, while that is still open, the one before.
    int streak(Period present, std::string_view channel, Catalog catalog);

    // The newest first.
    std::vector<std::string> favourites();
    bool is_favourite(const Code& code);
    void set_favourite(const Code& code, bool is_liked);

private:
    std::vector<Played> select(const std::string& condition,
                               std::initializer_list<Database::Value> values);

    Store* store_;
};

}  // namespace perennial
