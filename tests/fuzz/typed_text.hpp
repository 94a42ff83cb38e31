// The readers of the short texts that people type as an option's value or into a field.
#pragma once

#include <algorithm>
#include <array>
#include <sstream>
#include <string>
#include <vector>

#include "content/catalog.hpp"
#include "engine/core/text.hpp"
#include "engine/formats/link.hpp"
#include "game/cli/arguments.hpp"
#include "game/cli/condition.hpp"
#include "game/cli/level_options.hpp"
#include "game/cli/scan_order.hpp"
#include "game/net/invitation.hpp"
#include "game/sharing/deadline.hpp"
#include "tests/fuzz/targets.hpp"

#if PERENNIAL_HAS_WINDOW
#include "engine/input/bindings.hpp"
#endif

namespace perennial::fuzz {

inline std::vector<std::string> typed_samples() {
    return {"par>=12.5",
            "par:desc",
            "creatures=9",
            "1..4294967295",
            "120x80",
            "1h 30m",
            "2027-01-10 21:30",
            "2027-02-28",
            "example.org/play",
            "192.168.1.20:47470",
            "7R2M-9D4C-10XK",
            "26 -1 22 -1 4 -1 7 -1 44 0",
            "--variant=classic --set a=1 -- file://localhost/a%20b"};
}

inline void read_as_arguments(const std::string& text) {
    static const Command command = show_command();
    std::vector<std::string> words{command.name};
    std::istringstream stream(text);
    for (std::string word; stream >> word;) words.push_back(word);
    for (const std::string& marked : with_values_marked(words, command))
        value_for(level_option(), marked);
}

// With the text as the value of one option.
inline Invocation call_with(const char* option, const std::string& text) {
    Invocation call{catalog(), {}, {{"MODE", {"hop"}}}};
    call.given[option] = {text};
    return call;
}

inline const Descriptor& typed_subject() {
    return Code::latest(mode_named(catalog(), "hop"), 0, 1, 1).descriptor();
}

inline void read_as_recipe(const std::string& text) {
    for (const char* const option :
         {"MODE", "--variant", "--edition", "--difficulty", "--phrase", "--set"})
        is_accepted([&] { to_text(read_recipe(call_with(option, text))); });
}

inline void read_as_seeds(const std::string& text) {
    const SeedRange seeds = read_seeds(text);
    insist(0 <= seeds.first && seeds.first <= seeds.last && seeds.last <= max_seed,
           "seeds are out of range");
}

inline void read_as_map_size(const std::string& text) {
    for (const maps::Generator& generator : maps::generators()) {
        GeneratorInput input = generator.input_for(1);
        is_accepted([&] { read_map_size(generator, text, input); });
    }
}

inline void read_as_deadline(const std::string& text) {
    const Moment now = read_day("2027-01-01");
    const Deadline deadline = read_deadline(text, now);
    insist(deadline.counted_from(now) > now && !deadline.text().empty(), "a deadline has passed");
}

inline void read_as_day(const std::string& text) {
    const Day day = read_day(text);
    insist(read_day(day_text(day)) == day, "a day does not read back");
    insist(!Period::holding(Cadence::weekly, day).name().empty(), "a week has no name");
}

inline void read_as_site(const std::string& text) {
    const std::string site = clean_site(text);
    insist(clean_site(site) == site, "a site does not read back");
}

inline void read_as_address(const std::string& text) {
    const std::string address = net::address_text(net::read_endpoint(text));
    insist(net::address_text(net::read_endpoint(address)) == address,
           "an address does not read back");
}

inline void read_as_secret(const std::string& text) {
    const net::Secret secret = net::read_secret(text);
    insist(net::read_secret(secret.text()) == secret, "a secret does not read back");
}

// Gives the text to every one of them. Nearly any text is refused by most.
inline void read_as_typed(const std::string& text) {
    for (const auto read :
         {read_as_arguments, read_as_recipe, read_as_seeds, read_as_map_size, read_as_deadline,
          read_as_day, read_as_site, read_as_address, read_as_secret})
        is_accepted([&] { read(text); });
    is_accepted([&] { return Condition(text, typed_subject()); });
    is_accepted([&] { return ScanOrder(call_with("--sort", text), typed_subject(), 1); });
#if PERENNIAL_HAS_WINDOW
    const std::string keys = Bindings::from_text(text).to_text();
    insist(Bindings::from_text(keys).to_text() == keys, "bindings do not read back");
#endif
}

}  // namespace perennial::fuzz
