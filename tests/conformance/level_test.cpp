// What must hold for every level that is made. Each is made once, since making it is the slow part.
#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "engine/formats/code_reader.hpp"
#include "engine/formats/record.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/rules/playback.hpp"
#include "tests/conformance/subjects.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeds.hpp"

namespace perennial {
namespace {

constexpr int most_random_actions = 60;

std::optional<std::string> fault_in(const Replay& replay, const AnyLevel& level) {
    return rerun(read_replay(parse_json(to_json_text(replay))), *level.start(replay.carried_in));
}

// False if there is no plan: a level with no proof has only a bot, which may lose.
bool check_that_the_plan_wins(const AnyLevel& level) {
    const Solution<ActionNumber> solution = level.solve({});
    if (!level.has_proof() && solution.verdict == Verdict::out_of_budget) return false;
    REQUIRE(solution.verdict == Verdict::solved);
    const std::unique_ptr<AnyPlaythrough> play = level.start(0);
    REQUIRE(play->status().outcome == Outcome::playing);
    for (const auto& [tick, action] : solution.plan.steps) {
        play->pass(tick - play->ticks());
        REQUIRE(play->apply(action));
    }
    play->pass(solution.plan.final_tick - play->ticks());
    REQUIRE(play->status().outcome == Outcome::won);

    Replay replay = play->replay();
    CHECK(read_replay(parse_json(to_json_text(replay))) == replay);
    CHECK(fault_in(replay, level) == std::nullopt);
    ++replay.score;
    CHECK(fault_in(replay, level) != std::nullopt);
    return true;
}

void check_random_play(const AnyLevel& level) {
    Rng rng(level.code().seed);
    const std::unique_ptr<AnyPlaythrough> play = level.start(0);
    std::vector<std::uint32_t> hashes{play->state_hash()};
    while (!play->status().is_over() && std::ssize(hashes) <= most_random_actions) {
        play_at_random(*play, rng);
        hashes.push_back(play->state_hash());
        for (const ActionNumber nonsense : {ActionNumber{-1}, (ActionNumber{1} << 53) - 1}) {
            REQUIRE_FALSE(play->apply(nonsense));
        }
        REQUIRE(play->state_hash() == hashes.back());
    }
    if (play->status().outcome == Outcome::lost) CHECK_FALSE(play->status().loss.empty());
    CHECK(fault_in(play->replay(), level) == std::nullopt);
    while (play->undo()) REQUIRE(play->state_hash() == hashes.at(play->moves()));
    play->restart();
    CHECK(play->state_hash() == hashes.front());
}

// Without its code, a record becomes a code that carries the level whole.
void check_round_trips(const AnyLevel& level) {
    CHECK(read_code(to_text(level.code()), all_modes()) == level.code());
    Json record = to_record(level);
    record.erase("code");
    const Code carrying =
        read_code(to_text(read_record(parse_json(record.dump()), all_modes())), all_modes());
    REQUIRE(carrying.carries_level());
    const std::shared_ptr<const AnyLevel> carried = make_level(carrying);
    CHECK(carried->fingerprint() == level.fingerprint());
    CHECK(carried->describe() == level.describe());
    CHECK(to_record(*carried)["level"].dump() == record["level"].dump());
}

}  // namespace

TEST_CASE("every level is won by its plan and survives random play and round trips", "[sweep]") {
    const std::uint32_t seeds = seed_count(9);
    std::map<const AnyEdition*, std::array<std::vector<double>, max_difficulty>> measures;
    std::map<const AnyEdition*, std::pair<int, int>> wins_and_tries;
    for_each_code(seeds, [&](const Code& code) {
        const std::shared_ptr<const AnyLevel> level = make_level(code);
        REQUIRE(level->grade().metrics.size() == code.descriptor().metrics.size());
        measures[&code.edition()][code.difficulty - 1].push_back(
            level->metric(code.descriptor().metrics.front()).value_or(0));
        // A bot takes far longer than a proof, so it plays one seed in nine.
        if (level->has_proof() || code.seed % 9 == 1) {
            auto& [wins, tries] = wins_and_tries[&code.edition()];
            wins += check_that_the_plan_wins(*level) ? 1 : 0;
            ++tries;
        }
        check_random_play(*level);
        check_round_trips(*level);
    });
    for (auto& [edition, by_difficulty] : measures) {
        CAPTURE(edition->descriptor.metrics.front());
        CHECK(3 * wins_and_tries[edition].first > wins_and_tries[edition].second);
        double previous = 0;
        for (std::vector<double>& values : by_difficulty) {
            std::ranges::sort(values);
            CHECK(values[seeds / 2] > previous);
            previous = values[seeds / 2];
        }
    }
}

TEST_CASE("a saved record reads back as its own code") {
    for (const Code& code : editions_in(all_modes())) {
        CHECK(read_record(parse_json(to_record(*make_level(code)).dump()), all_modes()) == code);
    }
}

TEST_CASE("a record with any one value spoilt is refused as bad input") {
    for (const Code& code : editions_in(all_modes())) {
        Json record = to_record(*make_level(code));
        record.erase("code");
        const auto check_refused = [&](const std::string& pointer, const Json& value) {
            Json spoilt = record;
            spoilt[Json::json_pointer("/level" + pointer)] = value;
            INFO(to_text(code) << " " << pointer << " = " << value.dump());
            CHECK_THROWS_AS(make_level(read_record(parse_json(spoilt.dump()), all_modes())),
                            BadInput);
        };
        const Json leaves = record["level"].flatten();
        for (const auto& leaf : leaves.items()) {
            check_refused(leaf.key(), "nonsense");
            check_refused(leaf.key(), 1e30);
        }
        check_refused("/misspelt", 1);
        check_refused("", Json::array());
    }
}

TEST_CASE("a carried level with any one number changed is another level or bad input") {
    for (const Code& code : editions_in(all_modes())) {
        const std::shared_ptr<const AnyLevel> level = make_level(code);
        const Packed whole =
            code.edition().pack_json(parse_json(to_record(*level).dump())["level"]);
        Rng rng(1);
        for (int trial = 0; trial < 30; ++trial) {
            Code changed = code;
            changed.carried = whole;
            const int place = rng.below(static_cast<int>(whole.size()));
            changed.carried[place] += rng.pick(std::array{1U, 7U, 4'000'000'000U});
            try {
                const Fingerprint fingerprint = make_level(changed)->fingerprint();
                CHECK(fingerprint != level->fingerprint());
            } catch (const BadInput& error) {
                CHECK_FALSE(std::string_view(error.what()).empty());
            }
        }
    }
}

TEST_CASE("a level that a job sends back as data plays as the one that was made", "[sweep]") {
    for_each_code(seed_count(1), [](const Code& code) {
        const std::shared_ptr<const AnyLevel> made = make_level(code);
        const std::shared_ptr<const AnyLevel> restored = restore_level(code, made->data());
        CHECK(restored->describe() == made->describe());
        if (made->has_proof()) {
            const Plan<ActionNumber> proof = made->solve({}).plan;
            CHECK(restored->prove(proof) == made->prove(proof));
        }
        const auto careless_play_on = [&](const AnyLevel& level) {
            const std::unique_ptr<AnyPlaythrough> play = level.start(0);
            Rng rng(code.seed);
            for (int turn = 0; turn < 20; ++turn) play_at_random(*play, rng);
            return std::pair(play->replay(), play->status().stars);
        };
        CHECK(careless_play_on(*restored) == careless_play_on(*made));
    });
}

}  // namespace perennial
