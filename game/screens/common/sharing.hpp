// What the player can send out from any screen: a link, a result, a replay, a card, a report, the
// profile, or a level to the Lab's pack. Each says what it has done, or why it could not.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "engine/platform/files.hpp"
#include "game/profile/profile.hpp"
#include "game/screens/common/panel.hpp"
#include "game/session/level_cache.hpp"
#include "game/session/level_loader.hpp"
#include "game/session/task_list.hpp"

namespace perennial {

class Window;
struct ReportFile;

class Sharing {
public:
    struct Uses {
        const ModeRegistry& modes;
        Profile& profile;
        LevelCache& levels;
        Files& files;
        Window& window;
    };

    Sharing(const Ui& ui, const Uses& uses, const Clock& clock);

    void update() {
        tasks_.update();
        clips_.update();
    }
    [[nodiscard]] bool is_busy() const { return tasks_.is_busy() || clips_.is_busy(); }

    // To the pack that is being made in the Lab. A long list takes several frames.
    void add_to_pack(CodeList more, std::vector<LevelFault> left_out = {});
    void add_to_pack(const Code& code);

    // Asks for the player's name first if there is none. A replay too long for chat is saved as a
    // file.
    void copy_result(Overlay& overlay, const Attempt& attempt);
    void save_replay(const Attempt& attempt);
    void save_card(const Code& code);
    void export_profile();
    // Saves both under that name, in the folder of a kind such as "contests".
    void export_table(Overlay& overlay, const std::string& kind, std::string_view name,
                      std::string_view csv, std::string_view json);

    // For a panel about a saved file: "Open folder", where there are folders to open, and "Done".
    std::vector<Labelled> saved_file_answers(Overlay& overlay, const std::string& kind);

    // Throws BadInput for a payload that is too long.
    [[nodiscard]] std::string link_for(std::string_view payload) const;
    // Each shows a link and its QR code, on a panel.
    void share(Overlay& overlay, const Code& code);
    void share(Overlay& overlay, const CodeList& pack);
    void share_result(Overlay& overlay, const Attempt& attempt);
    void share_weekly(Overlay& overlay);
    // Three lines about a win on one of the period's levels. They go to the system's sheet, or
    // where there is none to the clipboard.
    void share_dated_win(const Period& period, const Code& code, const Merit& merit);

    // Saves the report with a picture and a clip, copies its summary, and offers to add a note.
    // `paint` draws the screenshot; without it, the attempt's last moment is drawn afresh.
    void report(Overlay& overlay, const Attempt& attempt,
                const std::function<void(Canvas&)>& paint = {});
    // The last one that was given up or ended, which a report can be of instead.
    void set_previous_attempt(Attempt attempt) { previous_attempt_ = std::move(attempt); }
    // For a code that gave no level. Returns where the report is, or nothing if it was not saved.
    std::optional<std::string> report_failure(const Code& code, const std::string& cause);

private:
    using LevelUse = std::function<void(const std::shared_ptr<const LoadedLevel>&, PlayedOut)>;

    // Calls `use` once the level has been made and the replay, if there is one, played out.
    void with_level(const Code& code, std::optional<Replay> replay, LevelUse use);
    using WinUse = std::function<void(const std::string& name, const AnyPlaythrough&)>;
    // Calls `use` once the player has a name and the win has been played out.
    void with_named_win(Overlay& overlay, const Attempt& attempt, const WinUse& use);
    // With a code, it offers that level's share card too.
    PanelPlan link_panel(Overlay& overlay, std::string heading, std::string_view payload,
                         const std::optional<Code>& card);
    std::string write_replay(const Attempt& attempt);
    [[nodiscard]] std::string place_text(const std::string& place) const;

    void file_report(Overlay& overlay, const Attempt& attempt, std::string screenshot,
                     const std::shared_ptr<ReportFile>& file);
    void write_report(ReportFile& file);
    void record_clip(const std::shared_ptr<const LoadedLevel>& loaded,
                     const std::shared_ptr<ReportFile>& file);
    PanelPlan report_panel(Overlay& overlay, const std::shared_ptr<ReportFile>& file,
                           bool offers_previous);
    std::string screenshot_of(const std::function<void(Canvas&)>& paint);

    Ui ui_;
    Uses uses_;
    TaskList tasks_;
    TaskList clips_;  // They take seconds, which nothing else should wait for.
    std::optional<Attempt> previous_attempt_;
};

}  // namespace perennial
