#include "game/session/contest/stream_overlay.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "engine/formats/link.hpp"
#include "engine/rules/code_symbols.hpp"
#include "engine/sdl/assets.hpp"
#include "game/session/captions.hpp"
#include "game/sharing/deadline.hpp"
#include "game/sharing/qr_code.hpp"

namespace perennial {
namespace {

constexpr int places_in_overlay = 10;

// Rows of 0 and 1; none if the link is too long.
std::vector<std::string> qr_rows_for(const std::string& site, const std::string& code) {
    std::optional<QrCode> squares;
    try {
        squares = qr_code_of(link_to(site, code));
    } catch (const BadInput&) {
        return {};
    }
    if (!squares) return {};
    std::vector<std::string> rows(squares->height());
    for (const Cell cell : squares->cells()) rows[cell.y] += (*squares)[cell] == 1 ? '1' : '0';
    return rows;
}

// As `Shown` in assets/obs/overlay.js.
Json shown_on(const StreamOverlay& overlay) {
    Json shown{{"stage", overlay.is_counting ? "counting" : "waiting"},
               {"title", overlay.season},
               {"rows", Json::array()}};
    if (overlay.board == nullptr) {
        for (const Standing& each : overlay.standings) {
            if (shown["rows"].size() == places_in_overlay) break;
            shown["rows"].push_back({{"place", each.rank},
                                     {"name", each.player},
                                     {"result", counted(each.points, "point")}});
        }
        return shown;
    }
    const AnyLevel& level = overlay.board->level();
    const std::string code = to_text(level.code());
    shown["stage"] = overlay.is_open ? "open" : "closed";
    shown["title"] =
        fmt::format("{} · {}", capitalised(level.code().mode->id), kind_caption(level.code()));
    shown["level"] = {{"code", code},
                      {"fingerprint", fmt::to_string(fmt::join(level.fingerprint().icons(), " "))},
                      {"qr", qr_rows_for(overlay.site, code)},
                      {"players", counted(overlay.board->players(), "player")}};
    if (overlay.deadline) shown["deadline"] = overlay.deadline->time_since_epoch().count();
    for (const Entry* const entry : overlay.board->standings(places_in_overlay)) {
        shown["rows"].push_back({{"place", shown["rows"].size() + 1},
                                 {"name", entry->player},
                                 {"stars", entry->merit.stars},
                                 {"result", entry->merit.figures(overlay.board->ranking()) +
                                                (entry->merit.had_help ? ", help" : "")}});
    }
    return shown;
}

}  // namespace

std::string StreamOverlay::text() const {
    if (board == nullptr) return is_counting ? "Get ready…\n" : "";
    std::string lines =
        fmt::format("{}{}\n{}\n{}\n", to_text(board->level().code()), is_open ? "" : " (closed)",
                    fmt::join(board->level().fingerprint().icons(), " "),
                    is_open && deadline ? "Closes " + moment_text(*deadline) + '\n' : "");
    int place = 0;
    for (const Entry* const entry : board->standings(places_in_overlay)) {
        lines += fmt::format(
            "{}. {} - {}, {}{}\n", ++place, entry->player, counted(entry->merit.stars, "star"),
            entry->merit.figures(board->ranking()), entry->merit.had_help ? ", with help" : "");
    }
    return lines;
}

std::string StreamOverlay::page() const {
    // With no "<" in it, no name can end the element that holds it.
    std::string data;
    for (const char letter : shown_on(*this).dump(-1, ' ', false, Json::error_handler_t::replace))
        data += letter == '<' ? std::string("\\u003c") : std::string(1, letter);
    std::string html = read_asset("obs/overlay.html");
    html.insert(html.rfind("</body>"),
                fmt::format("<script id=\"shown\" type=\"application/json\">{}</script>\n"
                            "<script type=\"module\">\n{}</script>\n",
                            data, read_asset("obs/overlay.js")));
    return html;
}

}  // namespace perennial
