#include "game/jobs/content.hpp"

#include <algorithm>

#include "engine/core/decode.hpp"
#include "engine/core/errors.hpp"
#include "engine/core/text.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/formats/link.hpp"
#include "game/net/invitation.hpp"
#include "game/sharing/packed_replay.hpp"
#include "game/sharing/result_line.hpp"

namespace perennial {
namespace {

// A mode's name and groups of symbols, with nothing else.
bool is_bare_code(std::string_view text, Catalog catalog) {
    if (std::ssize(text) > max_code_text_bytes) return false;
    const std::string folded = fold_name(text);
    return folded.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos &&
           std::ranges::any_of(catalog, [&](const Mode& mode) {
               return folded.starts_with(std::string(mode.id) + "-");
           });
}

// The level is that of the first result whose letters are whole, so that a broken one costs no
// generating. Empty if the text has no result.
std::optional<Content> read_results(const std::string& text, Catalog catalog) {
    // A report's note may quote a result.
    if (text.find(R"("checkpoints")") != std::string::npos) return std::nullopt;
    std::string fault;
    for (std::string_view rest = text; !rest.empty();) {
        for (const PostedResult& posted : find_posted_results(take_line(rest))) {
            if (posted.letters.empty()) continue;
            try {
                if (!are_letters_whole(posted.letters))
                    throw BadInput("the result is cut short or altered");
                return Content{.kind = Content::Kind::results,
                               .code = read_code(posted.code, catalog),
                               .text = text};
            } catch (const BadInput& error) {
                if (fault.empty()) fault = error.what();
            }
        }
    }
    if (fault.empty()) return std::nullopt;
    return Content{.kind = Content::Kind::results, .fault = fault, .text = text};
}

// A link may come from anyone, so it holds only what is quick to read.
Content read_payload(const std::string& payload, Catalog catalog) {
    if (payload.starts_with(weekly_payload)) {
        return {.kind = Content::Kind::weekly, .text = payload.substr(weekly_payload.size())};
    }
    if (std::optional<Content> results = read_results(payload, catalog)) return std::move(*results);
    return content_of({read_code_list(payload, catalog)});
}

}  // namespace

Content content_of(const LevelFile& file) {
    return {.kind = file.replay ? Content::Kind::replay : Content::Kind::levels,
            .code = file.levels.front().code,
            .levels = CodeList(file),
            .left_out = file.faults,
            .replay = file.replay,
            .report = file.report};
}

Content read_content(std::string_view bytes, Catalog catalog) {
    std::string text;
    try {
        text = decode_text(bytes);
        if (trimmed(text).empty()) throw BadInput("there is no text in it");
        if (net::secret_in_link(text))
            return {.kind = Content::Kind::invitation, .text = std::string(trimmed(text))};
        if (const std::optional<std::string> payload = payload_of_link(text))
            return read_payload(*payload, catalog);
        if (std::optional<Content> results = read_results(text, catalog))
            return std::move(*results);
        return content_of(read_level_text(text, catalog));
    } catch (const BadInput& error) {
        return {.fault = error.what(),
                .text = is_bare_code(text, catalog) ? std::string(trimmed(text)) : ""};
    }
}

}  // namespace perennial
