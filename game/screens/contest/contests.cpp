#include "game/screens/contest/contests.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/files.hpp"
#include "engine/core/text.hpp"
#include "engine/play/code_reader.hpp"
#include "engine/play/code_symbols.hpp"

namespace perennial {
namespace {

constexpr Time whole_countdown = std::chrono::seconds(5);
constexpr Time between_writes = std::chrono::milliseconds(500);
constexpr int places_in_overlay = 10;

}  // namespace

Contests::Contests(Profile& profile, Dealer& dealer, Catalog catalog)
    : profile_(&profile), dealer_(&dealer), catalog_(catalog) {
    try {
        hosted_ = std::make_shared<Board>(
            profile, dealer.made(read_code(profile.recall("contest_code"), catalog)), catalog);
        enter(profile.recall("contest_closed") == "1" ? Stage::closed : Stage::open);
    } catch (const BadInput&) {
        return;  // There is none, or it is for a mode that this release lacks.
    }
}

void Contests::host(const Code& code) {
    hosted_ = std::make_shared<Board>(*profile_, dealer_->made(code), catalog_);
    other_.reset();
    countdown_ = whole_countdown;
    enter(Stage::counting);
}

Board& Contests::view(const Code& code) {
    if (hosted_ && hosted_->code() == code) {
        other_.reset();
        return *hosted_;
    }
    if (!other_ || other_->code() != code)
        other_ = std::make_shared<Board>(*profile_, dealer_->made(code), catalog_);
    return *other_;
}

void Contests::follow(const std::string& log_path) {
    profile_->keep("contest_log", log_path);
    if (stage_ == Stage::open) hosted_->follow(path_from(log_path));
}

void Contests::end() {
    hosted_.reset();
    enter(Stage::none);
}

void Contests::enter(Stage stage) {
    stage_ = stage;
    const bool is_revealed = stage == Stage::open || stage == Stage::closed;
    profile_->keep("contest_code", is_revealed ? to_text(hosted_->code()) : "");
    profile_->keep("contest_closed", stage == Stage::closed ? "1" : "0");
    if (hosted_)
        hosted_->follow(path_from(stage == Stage::open ? profile_->recall("contest_log") : ""));
    write_overlay();
}

void Contests::update(Time elapsed) {
    if (other_) other_->update();
    if (!hosted_) return;
    countdown_ = std::max(countdown_ - elapsed, Time{});
    if (stage_ == Stage::counting && countdown_ == Time{}) enter(Stage::open);
    hosted_->update();
    since_written_ += elapsed;
    if (since_written_ >= between_writes && written_revision_ != hosted_->entries().revision())
        write_overlay();
}

std::string Contests::overlay_text() const {
    if (stage_ == Stage::none) return "";
    if (stage_ == Stage::counting) return "Get ready…\n";
    const Leaderboard& entries = hosted_->entries();
    std::string text = fmt::format("{}{}\n{}\n\n", to_text(hosted_->code()),
                                   stage_ == Stage::closed ? " (closed)" : "",
                                   fmt::join(entries.level().fingerprint().icons(), " "));
    int place = 0;
    for (const Entry* const entry : entries.standings()) {
        if (++place > places_in_overlay) break;
        text += fmt::format(
            "{}. {} - {}, {}{}\n", place, entry->replay.player, counted(entry->merit.stars, "star"),
            entry->merit.figures(entries.ranking()), entry->merit.had_help ? ", with help" : "");
    }
    return text;
}

void Contests::write_overlay() {
    since_written_ = {};
    written_revision_ = hosted_ ? hosted_->entries().revision() : -1;
    overlay_fault_.clear();
    try {
        profile_->outbox().write(overlay_text_place, overlay_text());
    } catch (const BadInput& error) {
        overlay_fault_ = error.what();
        written_revision_ = -1;  // OBS may only have had it open, so it is tried again.
    }
}

}  // namespace perennial
