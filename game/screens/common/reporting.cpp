// The part of Sharing that files a tester's report.
#include <fmt/core.h>

#include "engine/graphics/window.hpp"
#include "engine/ui/theme.hpp"
#include "game/screens/common/replay_pictures.hpp"
#include "game/screens/common/sharing.hpp"
#include "game/screens/common/text_panel.hpp"
#include "game/sharing/bug_report.hpp"

namespace perennial {

// One file, which is written again as the tester changes what is in it, and the two beside it.
struct ReportFile {
    BugReport report{};
    std::string place{};  // Empty until it has been written.
    int attempts = 0;     // That it has been of.

    [[nodiscard]] std::string beside(std::string_view extension) const {
        return place.substr(0, place.rfind('.') + 1) + std::string(extension);
    }
};

namespace {

std::string platform_text(const Window& window) {
    return fmt::format("{}, {} renderer", Window::system_name(), window.renderer_name());
}

}  // namespace

// It is drawn in the window, but never shown.
std::string Sharing::screenshot_of(const std::function<void(Canvas&)>& paint) {
    Canvas& canvas = uses_.window.begin_frame();
    paint(canvas);
    return canvas.png();
}

void Sharing::report(Overlay& overlay, const Attempt& attempt,
                     const std::function<void(Canvas&)>& paint) {
    file_report(overlay, attempt, paint ? screenshot_of(paint) : "",
                std::make_shared<ReportFile>());
}

void Sharing::file_report(Overlay& overlay, const Attempt& attempt, std::string screenshot,
                          const std::shared_ptr<ReportFile>& file) {
    const bool is_live = !screenshot.empty();
    const auto save = [=, this, screenshot = std::move(screenshot), &overlay,
                       lifetime = overlay.lifetime()](
                          const std::shared_ptr<const LoadedLevel>& loaded, PlayedOut played) {
        const auto afresh = [&](Canvas& canvas) {
            paint_last_moment(canvas, ui_.frame, uses_.modes.ui_of(*attempt.code.mode), *loaded,
                              std::move(played.play), attempt.context);
        };
        file->report = {file->report.note,
                        attempt.context,
                        platform_text(uses_.window),
                        attempt.code,
                        {loaded, &loaded->level()},
                        attempt.replay,
                        is_live ? screenshot : screenshot_of(afresh)};
        const bool replaces_another = !file->place.empty();
        if (replaces_another) {
            for (const char* const extension : {"json", "png", "gif"})
                uses_.files.remove(file->beside(extension));
            file->place.clear();
        }
        write_report(*file);
        uses_.files.write(file->beside("png"), file->report.screenshot);
        record_clip(loaded, file);
        if (lifetime.expired())
            return ui_.notices.confirm("Report saved: " + place_text(file->place));
        if (replaces_another) overlay.pop();
        overlay.push(report_panel(overlay, file, is_live));
    };
    with_level(attempt.code, is_live ? std::nullopt : std::optional(attempt.replay), save);
}

void Sharing::record_clip(const std::shared_ptr<const LoadedLevel>& loaded,
                          const std::shared_ptr<ReportFile>& file) {
    constexpr int seconds = 5;
    const BugReport& report = file->report;
    const auto recorder =
        std::make_shared<ClipRecorder>(uses_.modes.ui_of(*report.code.mode), loaded,
                                       report.replay.value_or(Replay{}), report.context, seconds);
    clips_.add([this, recorder, file, attempt = ++file->attempts](const TimeSlice& slice) {
        if (file->attempts != attempt) return true;  // The report is of another one now.
        if (!recorder->advance(slice)) return false;
        uses_.files.write(file->beside("gif"), recorder->take_gif());
        return true;
    });
}

void Sharing::write_report(ReportFile& file) {
    const std::string text = report_file_text(file.report);
    // The summary is copied even if the file cannot be saved.
    ui_.clipboard.copy(report_markdown(file.report, "report.json"));
    if (file.place.empty()) {
        file.place = uses_.files.offer("reports", to_text(file.report.code), "json", text);
    } else {
        uses_.files.write(file.place, text);
    }
    ui_.clipboard.copy(report_markdown(file.report, file.place.substr(file.place.find('/') + 1)));
}

PanelPlan Sharing::report_panel(Overlay& overlay, const std::shared_ptr<ReportFile>& file,
                                bool offers_previous) {
    const auto add_note = [this, file](const std::string& text) {
        file->report.note = text;
        if (ui_.notices.try_to([&] { write_report(*file); }))
            ui_.notices.confirm("Note added, and the summary copied again");
    };
    std::vector<Labelled> answers{
        {"Add a note", [&overlay, file, add_note] {
             ask(overlay, {"What went wrong?", "What you did, what you saw, and what you expected.",
                           file->report.note, longest_note, add_note});
         }}};
    if (offers_previous && previous_attempt_) {
        answers.emplace_back("Previous attempt",
                             [this, &overlay, file, previous = *previous_attempt_] {
                                 file_report(overlay, previous, "", file);
                             });
    }
    for (Labelled& answer : saved_file_answers(overlay, "reports"))
        answers.push_back(std::move(answer));
    return question_panel(
        "Report saved",
        fmt::format(
            "{}. A summary is on the clipboard. Paste it into an issue or Discord, and attach {}. "
            "A picture is beside it, and in a few seconds a GIF.",
            file->report.context, place_text(file->place)),
        theme::leaf, answers);
}

std::optional<std::string> Sharing::report_failure(const Code& code, const std::string& cause) {
    try {
        const BugReport failure{cause, "It gave no level", platform_text(uses_.window), code};
        return place_text(
            uses_.files.offer("reports", to_text(code), "json", report_file_text(failure)));
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

}  // namespace perennial
