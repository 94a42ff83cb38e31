#include "game/profile/settings.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"

namespace perennial {
namespace {

template <typename Value>
struct Kept {
    std::string_view key;
    Value Settings::* field;
    int least = 0;
    int most = 1;
};

constexpr auto kept_texts = std::to_array<Kept<std::string>>({{"name", &Settings::name},
                                                              {"channel", &Settings::channel},
                                                              {"site", &Settings::site},
                                                              {"bindings", &Settings::bindings}});

constexpr auto kept_numbers = std::to_array<Kept<int>>(
    {{"effects_volume", &Settings::effects_volume, 0, full_volume},
     {"music_volume", &Settings::music_volume, 0, full_volume},
     {"speed", &Settings::speed, slowest_speed, full_speed},
     {"text_size", &Settings::text_size, usual_text_size, largest_text_size}});

constexpr auto kept_switches =
    std::to_array<Kept<bool>>({{"full_screen", &Settings::full_screen},
                               {"vsync", &Settings::vsync},
                               {"less_motion", &Settings::less_motion},
                               {"fewer_flashes", &Settings::fewer_flashes},
                               {"high_contrast", &Settings::high_contrast},
                               {"streamer", &Settings::streamer}});

}  // namespace

Settings read_settings(Store& store) {
    Settings settings;
    for (const auto& kept : kept_texts)
        settings.*kept.field = printable(read_value(store, kept.key));
    const auto read = [&]<typename Value>(const Kept<Value>& kept) {
        if (const std::optional<std::int64_t> number = parse_integer(read_value(store, kept.key))) {
            settings.*kept.field =
                static_cast<Value>(std::clamp<std::int64_t>(*number, kept.least, kept.most));
        }
    };
    std::ranges::for_each(kept_numbers, read);
    std::ranges::for_each(kept_switches, read);
    return settings;
}

void write_settings(Store& store, const Settings& before, const Settings& after) {
    store.write([before, after](Database& database) {
        for (const auto& kept : kept_texts) {
            if (after.*kept.field != before.*kept.field)
                put_value(database, kept.key, after.*kept.field);
        }
        const auto write = [&](const auto& kept) {
            if (after.*kept.field != before.*kept.field)
                put_value(database, kept.key, std::to_string(after.*kept.field));
        };
        std::ranges::for_each(kept_numbers, write);
        std::ranges::for_each(kept_switches, write);
    });
}

std::string read_value(Store& store, std::string_view key) {
    std::vector<Database::Row> rows = store.read("SELECT value FROM settings WHERE key = ?", {key});
    return rows.empty() ? std::string() : std::move(rows[0][0].text);
}

void put_value(Database& database, std::string_view key, std::string_view value) {
    database.run("REPLACE INTO settings (key, value) VALUES (?, ?)", {key, value});
}

}  // namespace perennial
