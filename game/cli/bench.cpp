#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <map>
#include <ostream>
#include <span>
#include <sstream>

#include <fmt/core.h>

#include "content/maps/generator.hpp"
#include "engine/core/text.hpp"
#include "engine/rules/any_playthrough.hpp"
#include "engine/rules/playback.hpp"
#include "game/cli/chat_forms.hpp"
#include "game/cli/command.hpp"
#include "game/cli/level_options.hpp"
#include "game/cli/ranking.hpp"
#include "game/cli/time_summary.hpp"
#include "game/cli/window.hpp"
#include "game/sharing/entry_files.hpp"
#include "game/sharing/leaderboard.hpp"
#include "game/sharing/result_line.hpp"

namespace perennial {
namespace {

constexpr int usual_levels = 300;
constexpr int most_levels = 1'000'000;

double processor_ms() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void print_times(std::ostream& out, const std::string& subject, std::string_view work,
                 const std::vector<double>& times) {
    const auto [mean, p99, longest] = summary_of_times(times);
    out << fmt::format("{:<16}{:<16}{:>8}{:>10.2f}{:>10.2f}{:>10.2f}", subject, work, times.size(),
                       mean, p99, longest)
        << std::endl;  // NOLINT(performance-avoid-endl): each row takes seconds.
}

void time_levels(std::ostream& out, const std::string& subject, Code code, std::int64_t levels) {
    std::vector<double> generating;
    std::vector<double> hinting;
    for (code.seed = 1; code.seed <= levels; ++code.seed) {
        const double start = processor_ms();
        const std::shared_ptr<const AnyLevel> level = make_level(code);
        const double verified = processor_ms();
        generating.push_back(verified - start);
        if (level->start(0)->find_hint().kind == Hint::Kind::move)
            hinting.push_back(processor_ms() - verified);
    }
    print_times(out, subject, fmt::format("generate-{}", code.difficulty), generating);
    if (!hinting.empty())
        print_times(out, subject, fmt::format("solve-{}", code.difficulty), hinting);
}

std::unique_ptr<AnyPlaythrough> winning_play(const AnyLevel& level) {
    std::unique_ptr<AnyPlaythrough> play = level.start(0);
    Playback(level.solve({.attempts = patient_attempts}).plan).finish(*play);
    return play;
}

// Each result has another count of undos, so that no two have the same letters and every one is
// played out.
void time_ranking(std::ostream& out, const std::string& subject, const Code& code,
                  Catalog catalog) {
    const std::shared_ptr<const AnyLevel> level = make_level(code);
    const std::unique_ptr<AnyPlaythrough> play = winning_play(*level);
    std::vector<ChatMessage> messages;
    for (const int entries : {10'000, 40'000}) {
        for (auto entry = static_cast<int>(messages.size()); entry < entries; ++entry) {
            play->restore({.undos = entry});
            messages.push_back(
                {fmt::format("viewer{}", entry), result_line("", *play).value_or("")});
        }
        const double start = processor_ms();
        Leaderboard board(level, catalog);
        for (const ChatMessage& message : messages) board.offer_message(message, "chat");
        const std::size_t ranked = board.standings().size();
        print_times(out, subject, fmt::format("rank-{}", ranked), {processor_ms() - start});
    }
}

// On every core and by the wall clock, as `rank` does it. It takes the level whose plan lasts
// nearest half a minute, and leaves out a variant whose results would not fit every chat.
void time_real_time_ranking(std::ostream& out, const std::string& subject, Code code,
                            Catalog catalog) {
    constexpr int entries = 10'000;
    constexpr std::uint32_t seeds = 40;
    std::shared_ptr<const AnyLevel> level;
    Plan<ActionNumber> plan;
    const auto miss = [](int ticks) { return std::abs(ticks - 30 * ticks_per_second); };
    for (code.seed = 1; code.seed <= seeds; ++code.seed) {
        std::shared_ptr<const AnyLevel> other = make_level(code);
        auto [verdict, other_plan] = other->solve({});
        if (verdict != Verdict::solved) continue;  // A bot may lose.
        if (level && miss(other_plan.final_tick) >= miss(plan.final_tick)) continue;
        level = std::move(other);
        plan = std::move(other_plan);
        if (plan.steps.size() > longest_youtube_message) return;
    }
    if (!level) return;
    const std::unique_ptr<AnyPlaythrough> play = level->start(0);
    Playback(plan).finish(*play);
    if (result_line_length("", *play) > longest_youtube_message) return;
    Submissions posts;
    for (int entry = 0; entry < entries; ++entry) {
        play->restore({.restarts = entry});
        posts.push_back({"chat", ChatMessage{"viewer", result_line("", *play).value_or("")}});
    }
    const auto start = std::chrono::steady_clock::now();
    Leaderboard board(level, catalog);
    offer_in_parallel(board, posts);
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - start;
    print_times(
        out, subject,
        fmt::format("rank-{}x{}s", board.results_played(), plan.final_tick / ticks_per_second),
        {taken.count()});
}

constexpr int messages_for_each_result = 10;

// One message in ten is a result, each from another sender and with other letters.
std::vector<ChatMessage> chat_messages(AnyPlaythrough& win, int count) {
    std::vector<ChatMessage> messages;
    for (int index = 0; index < count; ++index) {
        win.restore({.undos = index});
        messages.push_back({fmt::format("viewer{}", index),
                            index % messages_for_each_result == 0
                                ? result_line("name", win).value_or("")
                                : "who else is stuck on the top corner, honestly"});
    }
    return messages;
}

// The two sizes take turns, so that a drift in the machine's speed does not show in their ratio.
void time_chat(std::ostream& out, Catalog catalog) {
    constexpr int rounds = 2;
    constexpr std::array counts{10'000, 100'000};
    const std::shared_ptr<const AnyLevel> level =
        make_level(Code::latest(catalog.front(), 0, 5, 1));
    const std::vector<ChatMessage> messages = chat_messages(*winning_play(*level), counts.back());
    for (const ChatForm& form : chat_forms()) {
        std::map<int, std::vector<double>> times;
        const auto time = [&](int count, int repeats) {
            const std::string text = form.write(std::span(messages).first(count));
            for (int done = 0; done < repeats; ++done) {
                std::istringstream stream(text);
                const double start = processor_ms();
                Leaderboard board(level, catalog);
                offer_stream(board, stream, "chat");
                if (std::ssize(board.standings()) != count / messages_for_each_result)
                    throw std::logic_error(fmt::format("{} was misread", form.name));
                times[count].push_back(processor_ms() - start);
            }
        };
        for (int round = 0; round < rounds; ++round) {
            for (const int count : counts) time(count, counts.back() / count);
        }
        for (const auto& [count, taken] : times)
            print_times(out, std::string(form.name), fmt::format("chat-{}", count), taken);
    }
}

// The large map has ten times the area of the one before it, and gets a tenth of the seeds.
void time_maps(std::ostream& out, std::int64_t levels) {
    const auto time = [&](std::string_view name, std::optional<Cell> asked, std::int64_t seeds) {
        const maps::Generator& generator = maps::generator_named(name);
        const Cell size = asked.value_or(generator.usual_size);
        std::vector<double> times;
        for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
            GeneratorInput input = generator.input_for(seed);
            generator.resize(input, size.x, size.y);
            const double start = processor_ms();
            static_cast<void>(generator.make(input));
            times.push_back(processor_ms() - start);
        }
        print_times(out, fmt::format("map/{}", name), fmt::format("map-{}x{}", size.x, size.y),
                    times);
    };
    time("bsp", Cell{500, 500}, levels);
    time("bsp", Cell{1582, 1582}, (levels + 9) / 10);
    for (const std::string_view name : {"caverns", "cellar", "island"}) time(name, {}, levels);
}

// One code for each variant to time. --edition leaves out those that lack that edition.
std::vector<Code> codes_to_time(const Invocation& call, Catalog modes) {
    std::vector<Code> codes;
    int newest = 1;
    for (const Mode& mode : modes) {
        for (int variant = 0; variant < std::ssize(mode.variants); ++variant) {
            codes.push_back(Code::latest(mode, variant, max_difficulty, 1));
            newest = std::max(newest, codes.back().version);
        }
    }
    if (modes.empty() && call.has("--edition"))
        throw BadInput("--edition goes only with a mode, or with all of them");
    if (const std::optional<int> edition =
            read_edition(call, modes.size() == 1 ? modes.front().id : "this release", newest)) {
        std::erase_if(codes, [&](const Code& code) { return code.version < *edition; });
        for (Code& code : codes) code.version = *edition;
    }
    return codes;
}

void time_variant(const Invocation& call, const Code& hardest, std::int64_t levels) {
    const std::string subject = fmt::format("{}/{}", hardest.mode->id, hardest.variant().name);
    for (const int difficulty : {5, max_difficulty}) {
        Code code = hardest;
        code.difficulty = difficulty;
        time_levels(call.out(), subject, code, levels);
    }
    if (hardest.edition().pace == Pace::turns)
        time_ranking(call.out(), subject, hardest, call.catalog);
    if (hardest.edition().pace == Pace::frames)
        time_real_time_ranking(call.out(), subject, hardest, call.catalog);
    try {
        const FrameTimes frames = time_frames(call.catalog, hardest);
        print_times(call.out(), subject, "launch", {frames.launch_ms});
        print_times(call.out(), subject, "next-level", frames.next_level_ms);
        print_times(call.out(), subject, "bare-frame", frames.bare_frame_ms);
        print_times(call.out(), subject, "frame-" + frames.renderer, frames.frame_ms);
    } catch (const BadInput& error) {
        call.console.complain(std::string("frames are not timed: ") + error.what());
    }
}

Exit run_bench(const Invocation& call) {
    const std::int64_t levels = call.integer("--levels", 1, most_levels).value_or(usual_levels);
    const std::string asked = fold_name(call.text("MODE"));
    Catalog modes = call.catalog;
    if (asked == "maps" || asked == "chat" || asked == "freezes") {
        modes = {};
    } else if (call.has("MODE")) {
        modes = {&mode_named(call.catalog, call.text("MODE")), 1};
    }
    const std::vector<Code> codes = codes_to_time(call, modes);
    call.out() << fmt::format("{:<16}{:<16}{:>8}{:>10}{:>10}{:>10}\n", "variant", "work", "count",
                              "mean_ms", "p99_ms", "max_ms");
    if (!call.has("MODE") || asked == "maps") time_maps(call.out(), levels);
    if (!call.has("MODE") || asked == "chat") time_chat(call.out(), call.catalog);
    if (asked == "freezes") {
        for (const auto& [name, frame_ms, advance_ms] : time_freezes(call.catalog)) {
            print_times(call.out(), "freeze/" + name, "whole-frame", frame_ms);
            print_times(call.out(), "freeze/" + name, "before-drawing", advance_ms);
        }
    }
    for (const Code& code : codes) time_variant(call, code, levels);
    return Exit::success;
}

}  // namespace

Command bench_command() {
    return {
        "bench",
        "Time generation, solving, ranking and, where there is a display, frames",
        {{Option::Kind::one, "MODE", "",
          "One mode to time, `maps`, `chat` or `freezes`; all but the last by default"},
         {Option::Kind::one, "--edition", "N",
          "The edition to time; each variant's newest by default"},
         {Option::Kind::one, "--levels", "N", "Levels to time at each difficulty; 300 by default"}},
        {"bench", "bench --levels 1000", "bench atom --edition 1", "bench maps", "bench chat",
         "bench freezes"},
        run_bench};
}

}  // namespace perennial
