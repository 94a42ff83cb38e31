// What the game opens at launch, and with whatever is pasted, dropped or linked later.
#include <fmt/core.h>

#include "engine/core/errors.hpp"
#include "engine/core/text.hpp"
#include "engine/formats/code_reader.hpp"
#include "engine/formats/link.hpp"
#include "game/app/app.hpp"
#include "game/disk/files.hpp"
#include "game/net/invitation.hpp"
#include "game/profile/merge.hpp"
#include "game/session/carrying_on.hpp"
#include "game/session/collection.hpp"

namespace perennial {

void App::begin_at(const LaunchRequest& launch) {
    navigator_.go(launch.in_lab ? ScreenId::lab : ScreenId::home);
    std::optional<Content> content;
    if (launch.pack) notices_.try_to([&] { content = content_of(*launch.pack); });
    if (!launch.faults.empty()) notices_.warn(left_out_text(launch.faults));
    if (launch.in_lab) {
        if (launch.mode != nullptr && launch.mode != lab().code().mode)
            lab().open(Code::latest(*launch.mode, 0, usual_difficulty, seeds_.next()));
        if (launch.code) notices_.try_to([&] { lab().open(*launch.code); });
        if (!content) return;
        sharing_.add_to_pack(content->levels, content->left_out);
        lab().page = Lab::Page::pack;
    } else if (content) {
        open_levels(std::move(*content));
    } else if (launch.match) {
        navigator_.open_match(*launch.match);
    } else if (launch.mode != nullptr) {
        SavedRuns runs = profile_.runs();
        navigator_.play(PlayRequest::of(
            runs.find_or_begin(*launch.mode, runs.chosen_variant(*launch.mode), seeds_)));
    } else if (launch.code && launch.host) {
        begin_hosting(*launch.code, *launch.host);
    } else if (launch.code && !launch.entries.empty()) {
        navigator_.open_board({.code = *launch.code, .replays = launch.entries});
    } else if (launch.code) {
        navigator_.play({.code = *launch.code,
                         .watch = launch.replay,
                         .report = launch.report,
                         .title = launch.title});
    } else if (!launch.link.empty()) {
        open_launch_link(launch.link);
    }
}

void App::begin_hosting(const Code& code, const HostRequest& request) {
    navigator_.go(ScreenId::contest);
    notices_.try_to([&] {
        if (contests_.stage() != Contests::Stage::none)
            throw BadInput("a contest is running already; end it before you host another");
        for (const std::string& path : request.followed)
            contests_.follow(contests_.request_for(path));
        contests_.host(code, request.deadline);
    });
}

// A page that is reloaded has the level in play as its link, and that may be part of a run or a
// pack.
void App::open_launch_link(const std::string& link) {
    const Content content = read_content(link, modes_.catalog);
    if (content.kind != Content::Kind::levels || content.levels.size() > 1 || !content.code)
        return open(content);
    navigator_.play(carry_on_with(*content.code, profile_, modes_.catalog, ScreenId::home));
}

void App::merge_profile_in(const std::string& file) {
    const Files& files = platform_.files;
    try {
        check_size(files.size_of(file), max_profile_megabytes);
        const std::int64_t gained =
            profile_.merge(files.read(file, 0, files.size_of(file)), modes_.catalog);
        contests_.reload();
        screen_->reload();
        notices_.confirm("Profile merged, with " + counted(gained, "more game") +
                         " in the history");
    } catch (const BadInput& error) {
        notices_.refuse(fmt::format("cannot merge {}: {}", files.name_of(file), error.what()));
    }
}

void App::recall_crash() {
    try {
        const Code code = read_code(crash_marker_.take_crashed_code(), modes_.catalog);
        if (std::optional<Replay> replay = profile_.attempts().find(code))
            crashed_attempt_ = {code, std::move(*replay), "In play when the game stopped"};
    } catch (const BadInput&) {
        return;  // There was no crash, or nothing in play that could be reported.
    }
}

void App::route_text(const std::string& text) {
    if (!screen_->type_text(text)) router_.take_text(text);
}

void App::route_contents() {
    while (std::optional<Content> content = router_.poll()) {
        const bool is_for_app = content->is_link || content->kind == Content::Kind::profile ||
                                content->kind == Content::Kind::weekly ||
                                content->kind == Content::Kind::invitation;
        if (screen_->asks_before_leaving()) {
            notices_.warn("leave the match before you open anything else");
        } else if (is_for_app || !screen_->take(*content)) {
            open(std::move(*content));
        }
    }
}

void App::open(Content content) {
    if (!content.fault.empty()) return notices_.refuse(content.fault);
    if (content.kind == Content::Kind::profile) return merge_profile_in(content.file);
    if (content.kind == Content::Kind::invitation) {
        // No secret is this long, however it is spaced.
        constexpr int longest = 40;
        const bool has_address = !content.text.starts_with(link_scheme);
        return navigator_.open_match(
            {.address = has_address ? content.text.substr(0, content.text.find('#')) : "",
             .secret = first_characters(net::secret_in_link(content.text).value_or(""), longest)});
    }
    if (content.kind == Content::Kind::weekly) {
        const Period week = Period::holding(Cadence::weekly, profile_.now());
        return navigator_.play({levels_of_period(week, content.text, modes_.catalog).featured});
    }
    if (!content.code) return;  // Chat, for a screen that has gone since.
    if (content.kind == Content::Kind::results)
        return navigator_.open_board({*content.code, content.text});
    open_levels(std::move(content));
}

// One level is played as itself, and several as a pack, from the first that has not been won.
void App::open_levels(Content content) {
    if (content.code && content.levels.size() == 1) {
        navigator_.play({.code = *content.code,
                         .watch = content.replay,
                         .report = content.report,
                         .title = content.levels.level_title(0)});
    } else {
        const auto pack = std::make_shared<const CodeList>(std::move(content.levels));
        const PackPosition start{pack, profile_.history().progress_in(*pack).first_not_won};
        if (auto request = PlayRequest::of(start, ScreenId::collection, modes_.catalog))
            navigator_.play(std::move(*request));
        choose_tab(profile_, CollectionTab::pack);
    }
    if (!content.left_out.empty()) notices_.warn(left_out_text(content.left_out));
}

}  // namespace perennial
