// The contest that the player hosts, which goes on whatever screen is up and from one start of the
// game to the next; and the board that was last looked at.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "game/screens/contest/board.hpp"
#include "game/screens/dealer.hpp"

namespace perennial {

inline constexpr const char* overlay_text_place = "obs/contest.txt";
inline constexpr const char* closed_contest_message =
    "the contest is closed; reopen it to take more entries";

class Contests {
public:
    enum class Stage : std::uint8_t { none, counting, open, closed };

    Contests(Profile& profile, Dealer& dealer, Catalog catalog);

    // These two throw BadInput for a code that gives no level.
    void host(const Code& code);
    // The hosted board if it is for this code, so that there is no way round its secrecy.
    Board& view(const Code& code);
    void view_hosted() { other_.reset(); }

    void follow(const std::string& log_path);
    void close() { enter(Stage::closed); }
    void reopen() { enter(Stage::open); }
    void end();

    void update(Time elapsed);

    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] float seconds_to_reveal() const { return seconds_in(countdown_); }
    // Null if there is none.
    [[nodiscard]] std::shared_ptr<Board> viewed() const { return other_ ? other_ : hosted_; }
    [[nodiscard]] bool views_hosted() const { return !other_ && hosted_; }
    [[nodiscard]] bool refuses_entries() const { return views_hosted() && stage_ == Stage::closed; }
    [[nodiscard]] bool is_busy() const {
        return stage_ == Stage::counting || (hosted_ && hosted_->is_busy()) ||
               (other_ && other_->is_busy());
    }
    // Why the text for OBS could not be written; empty if it could.
    [[nodiscard]] const std::string& overlay_fault() const { return overlay_fault_; }

private:
    void enter(Stage stage);
    [[nodiscard]] std::string overlay_text() const;
    void write_overlay();

    Profile* profile_;
    Dealer* dealer_;
    Catalog catalog_;
    std::shared_ptr<Board> hosted_;
    std::shared_ptr<Board> other_;
    Stage stage_ = Stage::none;
    Time countdown_{};
    Time since_written_{};
    std::int64_t written_revision_ = -1;
    std::string overlay_fault_;
};

}  // namespace perennial
