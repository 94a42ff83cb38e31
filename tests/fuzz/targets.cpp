#include "tests/fuzz/targets.hpp"

#include <array>
#include <future>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "content/catalog.hpp"
#include "engine/core/errors.hpp"
#include "engine/core/hash.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "engine/formats/code_list.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/formats/link.hpp"
#include "engine/formats/pack.hpp"
#include "engine/formats/record.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/rules/any_level.hpp"
#include "engine/rules/any_playthrough.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/rules/playback.hpp"
#include "game/sharing/bits.hpp"
#include "game/sharing/board_export.hpp"
#include "game/sharing/leaderboard.hpp"
#include "game/sharing/result_line.hpp"
#include "tests/fuzz/chat_targets.hpp"
#include "tests/fuzz/collection_targets.hpp"
#include "tests/fuzz/network_targets.hpp"
#include "tests/fuzz/typed_text.hpp"
#include "tests/fuzz/whole_files.hpp"

#if PERENNIAL_HAS_WINDOW || defined(PERENNIAL_FUZZING)
#include "tests/fuzz/profile_rows.hpp"
#endif

namespace perennial::fuzz {
namespace {

using LevelPointer = std::shared_ptr<const AnyLevel>;

constexpr int turns_played = 12;
// A level can be fair and yet slow to grade, and fuzzing should not spend its time there.
constexpr std::chrono::milliseconds grading_time_limit{300};

// A small level of every variant.
const std::vector<LevelPointer>& sample_levels() {
    static const std::vector<LevelPointer> levels = [] {
        std::vector<LevelPointer> made;
        for (const Mode& mode : catalog()) {
            for (int variant = 0; variant < std::ssize(mode.variants); ++variant)
                made.push_back(make_level(Code::latest(mode, variant, 2, 1)));
        }
        return made;
    }();
    return levels;
}

LevelPointer sample_level_for(const Code& code) {
    const auto found = std::ranges::find(sample_levels(), code, &AnyLevel::code);
    return found == sample_levels().end() ? nullptr : *found;
}

std::unique_ptr<AnyPlaythrough> played_a_little(const AnyLevel& level) {
    std::unique_ptr<AnyPlaythrough> play = level.start(0);
    Rng rng(1);
    for (int turn = 0; turn < turns_played && !play->status().is_over(); ++turn) {
        const std::vector<ActionNumber> legal = play->legal_actions();
        if (!legal.empty()) insist(play->apply(rng.pick(legal)), "a legal action was refused");
        play->pass(rng.below(ticks_per_second / 2));
    }
    return play;
}

// A win where there is a proof, since only a win goes through all the checks.
std::unique_ptr<AnyPlaythrough> played_well(const AnyLevel& level) {
    if (!level.has_proof()) return played_a_little(level);
    std::unique_ptr<AnyPlaythrough> play = level.start(0);
    Playback(level.solve({}).plan).finish(*play);
    return play;
}

std::string record_without_code(const AnyLevel& level) {
    Json record = to_record(level);
    for (const char* const key : {"code", "seed", "fingerprint", "metrics"}) record.erase(key);
    return record.dump();
}

Code carrier_of(const AnyLevel& level) {
    return read_record(parse_json(record_without_code(level)), catalog());
}

// Chance seldom makes a code's check symbols right, so they are worked out as docs/formats.md says.
std::string with_code_checks_mended(std::string text) {
    const auto mode = std::ranges::find_if(
        catalog(), [&](const Mode& each) { return text.starts_with(upper_ascii(each.id)); });
    if (mode == catalog().end()) return text;
    std::array<std::size_t, 2> checks{};
    std::size_t count = 0;
    for (char& letter : std::span(text).subspan(mode->id.size())) {
        const std::size_t symbol = code_alphabet.find(letter);
        if (symbol == std::string_view::npos) continue;
        const std::size_t place = count % symbols_per_block;
        const auto first = static_cast<std::size_t>(mode->check_value);
        if (place == 0) checks = {first + count / symbols_per_block, first};
        if (place < 10) checks = {checks[0] + symbol, checks[1] + (place + 2) * symbol};
        if (place >= 10) letter = code_alphabet[checks[place - 10] % code_alphabet.size()];
        ++count;
    }
    return text;
}

std::vector<std::string> code_samples() {
    std::vector<std::string> samples = typed_samples();
    for (const LevelPointer& level : sample_levels()) {
        Code tuned = level->code();
        const Parameter& parameter = tuned.descriptor().parameters.front();
        tuned.tune(parameter.name, parameter.most);
        samples.push_back(to_text(tuned));
        samples.push_back(to_text(carrier_of(*level)));
        samples.push_back(link_to("example.org", "A pack\n" + to_text(level->code())));
        samples.push_back("try \u201Cperennial://" + to_text(level->code()) + "\u201D, it is good");
    }
    return samples;
}

bool read_any_code(std::string_view input) {
    read_as_typed(std::string(input));
    const Pack list = read_code_list(with_code_checks_mended(std::string(input)), catalog());
    for (const Code& code : list.codes())
        insist(read_code(to_text(code), catalog()) == code, "a code does not read back");
    insist(read_pack(parse_json(to_json_text(CodeList(list))), catalog()).codes() == list.codes(),
           "a pack does not read back");
    return true;
}

std::vector<std::string> result_samples() {
    std::vector<std::string> samples;
    for (const LevelPointer& level : sample_levels()) {
        const std::optional<std::string> line = result_line("name", *played_well(*level));
        if (!line) continue;
        samples.push_back("[20:00:01] viewer: " + *line);
        samples.push_back("[20:00:01] viewer: " + link_to("example.org", *line));
    }
    return samples;
}

bool read_any_result(std::string_view input) {
    const std::vector<PostedResult> all_posted = find_posted_results(input);
    if (all_posted.empty()) return false;
    const PostedResult& posted = all_posted.front();
    const LevelPointer level = sample_level_for(read_code(posted.code, catalog()));
    if (!level) return false;
    Leaderboard board(level, catalog());
    board.offer_message({"viewer", std::string(input)}, "chat");

    // Again with its last three letters, which check the rest, made right.
    constexpr std::size_t checks = 3;
    const std::size_t place = input.rfind(posted.letters);
    if (posted.letters.size() > checks && place != std::string_view::npos) {
        const std::string body = posted.letters.substr(0, posted.letters.size() - checks);
        BitWriter writer;
        writer.put(Hasher().add_text(body).value(), checks * bits_in_a_letter);
        board.offer_message({"", std::string(input.substr(0, place)) + body + writer.letters()},
                            "chat");
    }
    for (const Rejection& rejection : board.rejections()) {
        insist(!rejection.reason.empty(), "a rejection has no reason");
        insist(printable(rejection.player) == rejection.player, "a name is not printable");
    }
    for (const Replay& replay : ranked_replays(board))
        insist(replay.outcome == Outcome::won, "a ranked entry does not win");
    return !board.standings().empty();
}

// A level is a record, or else the index of its variant and the numbers that a long code carries:
// a byte each, or after the byte 255 four bytes.
constexpr std::uint8_t wide_mark = 255;

std::vector<std::string> level_samples() {
    std::vector<std::string> samples;
    for (const LevelPointer& level : sample_levels()) {
        std::string bytes(1, static_cast<char>(samples.size() / 2));
        for (const std::uint32_t number : carrier_of(*level).carried) {
            if (number >= wide_mark) bytes += static_cast<char>(wide_mark);
            for (int shift = number >= wide_mark ? 24 : 0; shift >= 0; shift -= 8)
                bytes += static_cast<char>(number >> shift);
        }
        samples.push_back(bytes);
        samples.push_back(record_without_code(*level));
    }
    return samples;
}

Code carrier_in(std::string_view bytes) {
    const auto take = [&bytes]() -> std::uint32_t {
        if (bytes.empty()) throw BadInput("it is cut short");
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
        return byte;
    };
    const Code& model = sample_levels()[take() % sample_levels().size()]->code();
    Code code{model.mode, model.variant_index, model.version};
    do {
        std::uint32_t number = take();
        for (int more = number == wide_mark ? 4 : 0; more > 0; --more)
            number = number << 8U | take();
        code.carried.push_back(number);
    } while (!bytes.empty());
    return code;
}

bool read_any_level(std::string_view input) {
    const Code code =
        input.starts_with('{') ? read_record(parse_json(input), catalog()) : carrier_in(input);
    const std::stop_source stop;
    auto making =
        std::async(std::launch::async, [&] { return make_level(code, stop.get_token()); });
    making.wait_for(grading_time_limit);
    stop.request_stop();
    const LevelPointer level = making.get();

    insist(!level->describe().empty(), "a level has no text");
    Json json;
    level->write_json(json);
    try {
        const Packed again = code.edition().pack_json(parse_json(json.dump()));
        insist(!code.carries_level() || again == code.carried, "a level does not read back");
    } catch (const BadInput& error) {
        throw std::logic_error(std::string("a level's own record is refused: ") + error.what());
    }
    const Replay replay = played_a_little(*level)->replay();
    insist(!rerun(replay, *level->start(0)), "play on a level does not verify");
    return true;
}

std::vector<std::string> replay_samples() {
    const LevelPointer& first = sample_levels().front();
    std::vector<std::string> samples = file_samples(first, *played_well(*first));
    for (const LevelPointer& level : sample_levels())
        samples.push_back(to_json_text(played_a_little(*level)->replay()));
    return samples;
}

bool read_any_replay(std::string_view input) {
    read_as_file(input, sample_levels().front());
    const Replay replay = read_replay(parse_json(input));
    insist(read_replay(parse_json(to_json_text(replay))) == replay, "a replay does not read back");
    const LevelPointer level = sample_level_for(read_code(replay.code, catalog()));
    if (!level) return false;
    const std::unique_ptr<AnyPlaythrough> play = level->start(replay.carried_in);
    if (rerun(replay, *play)) return false;
    const Replay truth = play->replay();
    insist(truth.score == replay.score && truth.outcome == replay.outcome &&
               truth.checkpoints == replay.checkpoints,
           "a false replay was accepted");
    return true;
}

}  // namespace

std::span<const Target> targets() {
    static constexpr auto all = std::to_array<Target>({
        {"codes", code_samples, read_any_code},
        {"results", result_samples, read_any_result},
        {"chat-lines", chat_line_samples, read_any_chat},
        {"chat-tables", chat_table_samples, read_any_chat},
        {"chat-json", chat_json_samples, read_any_chat},
        {"xsb", xsb_samples, read_any_xsb},
        {"slc", slc_samples, read_any_slc},
        {"levels", level_samples, read_any_level},
        // Their hashes refuse nearly every mutation.
        {"replays", replay_samples, read_any_replay, 40},
        {"messages", message_samples, read_any_message},
#if PERENNIAL_HAS_WINDOW || defined(PERENNIAL_FUZZING)
        {"profiles", profile_samples, read_any_profile, 2},
#endif
    });
    return all;
}

bool offer(const Target& target, std::string_view input) {
    try {
        bool is_good = false;
        return is_accepted([&] { is_good = target.read(input); }) && is_good;
    } catch (const Cancelled&) {
        return false;
    }
}

}  // namespace perennial::fuzz
