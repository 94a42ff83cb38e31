#include "game/screens/common/sharing.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/ui/theme.hpp"
#include "game/profile/merge.hpp"
#include "game/screens/common/share_card.hpp"
#include "game/screens/common/text_panel.hpp"
#include "game/sharing/result_line.hpp"

namespace perennial {

Sharing::Sharing(const Ui& ui, const Uses& uses, const Clock& clock)
    : ui_(ui),
      uses_(uses),
      tasks_(clock, [this](const std::string& cause) { ui_.notices.refuse(cause); }),
      clips_(clock, [this](const std::string& cause) { ui_.notices.refuse(cause); }) {}

void Sharing::with_level(const Code& code, std::optional<Replay> replay, LevelUse use) {
    struct Work {
        std::shared_ptr<const LoadedLevel> loaded;
        std::optional<Resimulation> replaying;
    };
    tasks_.add([this, code, replay = std::move(replay), use = std::move(use),
                work = std::make_shared<Work>()](const TimeSlice& slice) {
        if (!work->loaded) work->loaded = uses_.levels.ready(code);
        if (!work->loaded) return false;
        if (replay && !work->replaying) work->replaying.emplace(work->loaded->level(), *replay);
        PlayedOut played;
        if (!play_out(work->replaying, slice, played)) return false;
        use(work->loaded, std::move(played));
        return true;
    });
}

// A file's name holds its code.
std::string Sharing::place_text(const std::string& place) const {
    const bool is_shown = code_visibility(uses_.profile.settings()) == CodeVisibility::shown;
    if (ui_.system.is_browser())
        return (is_shown ? place.substr(place.find('/') + 1) : "a file") + " in your downloads";
    return (is_shown ? place : place.substr(0, place.find('/') + 1)) + " in the data folder";
}

void Sharing::add_to_pack(CodeList more, std::vector<LevelFault> left_out) {
    constexpr int levels_in_a_step = 250;
    tasks_.add([this, more = std::move(more), left_out = std::move(left_out), first = 0,
                added = 0](const TimeSlice& slice) mutable {
        DraftPack draft = uses_.profile.draft();
        do {
            added += draft.add(more, first, levels_in_a_step);
            first += levels_in_a_step;
        } while (first < more.size() && !slice.is_spent());
        if (first < more.size()) return false;
        ui_.notices.confirm(added == 0
                                ? "Already in the Lab's pack"
                                : "Added. The Lab's pack has " + counted(draft.size(), "level"));
        if (!left_out.empty()) ui_.notices.warn(left_out_text(left_out));
        return true;
    });
}

void Sharing::add_to_pack(const Code& code) {
    add_to_pack(CodeList(Pack::of({code})));
}

std::string Sharing::write_replay(const Attempt& attempt) {
    Replay named = attempt.replay;
    if (named.player.empty()) named.player = uses_.profile.settings().name;
    return place_text(
        uses_.files.offer("replays", to_text(attempt.code), "json", to_json_text(named)));
}

void Sharing::with_named_win(Overlay& overlay, const Attempt& attempt, const WinUse& use) {
    if (attempt.replay.outcome != Outcome::won)
        return ui_.notices.warn("only a win makes a result");
    const auto play_out_as = [=, this](const std::string& name) {
        with_level(attempt.code, attempt.replay,
                   [=](const auto& /*loaded*/, const PlayedOut& played) {
                       if (!played.fault.empty())
                           throw BadInput("the replay does not hold: " + played.fault);
                       use(name, *played.play);
                   });
    };
    const std::string& known =
        attempt.replay.player.empty() ? uses_.profile.settings().name : attempt.replay.player;
    if (!known.empty()) return play_out_as(known);
    ask(overlay, {"Your name", "It goes on the results that you share. Settings can change it.", "",
                  longest_own_name, [=, this](const std::string& name) {
                      uses_.profile.set(&Settings::name, name);
                      play_out_as(name);
                  }});
}

void Sharing::copy_result(Overlay& overlay, const Attempt& attempt) {
    with_named_win(
        overlay, attempt, [this, attempt](const std::string& name, const AnyPlaythrough& play) {
            const int length = result_line_length(name, play);
            const std::string fit =
                fmt::format("At {} characters it {}", with_commas(length), chat_fit_text(length));
            if (const std::optional<std::string> line = result_line(name, play))
                return ui_.copy(*line, "Result copied: paste it in chat. " + fit);
            const std::string place = write_replay(attempt);
            ui_.copy(line_without_replay(name, play),
                     fmt::format(
                         "Result copied. Its replay is too long for chat, so send the file: {}{}",
                         place, length > longest_result_line ? ". " + fit : ""));
        });
}

void Sharing::export_profile() {
    ui_.notices.try_to([&] {
        const std::string name =
            "Perennial " + day_text(std::chrono::floor<std::chrono::days>(uses_.profile.now()));
        ui_.notices.confirm("Profile exported: " +
                            place_text(uses_.files.offer("exports", name, "sqlite",
                                                         exported_profile(uses_.profile.store()))));
    });
}

std::vector<Labelled> Sharing::saved_file_answers(Overlay& overlay, const std::string& kind) {
    const auto open_folder = [this, kind] {
        if (!uses_.files.show_folder(kind))
            ui_.copy(uses_.files.address_of(kind),
                     "No file manager answered, so the folder's path is copied");
    };
    const Labelled done{"Done", [&overlay] { overlay.pop(); }};
    if (ui_.system.is_browser()) return {done};
    return {{"Open folder", open_folder}, done};
}

void Sharing::export_table(Overlay& overlay, const std::string& kind, std::string_view name,
                           std::string_view csv, std::string_view json) {
    ui_.notices.try_to([&] {
        const std::string place = uses_.files.offer(kind, name, "csv", csv);
        uses_.files.offer(kind, name, "json", json);
        overlay.push(
            question_panel("Exported as CSV and JSON",
                           fmt::format("See {}. The JSON is beside it.", place_text(place)),
                           theme::leaf, saved_file_answers(overlay, kind)));
    });
}

void Sharing::save_replay(const Attempt& attempt) {
    ui_.notices.try_to([&] { ui_.notices.confirm("Replay saved: " + write_replay(attempt)); });
}

void Sharing::save_card(const Code& code) {
    with_level(code, std::nullopt, [this, code](const auto& loaded, const PlayedOut& /*played*/) {
        const std::string png = share_card_png(uses_.modes.ui_of(*code.mode), *loaded);
        ui_.notices.confirm("Share card saved: " +
                            place_text(uses_.files.offer("cards", to_text(code), "png", png)));
    });
}

}  // namespace perennial
