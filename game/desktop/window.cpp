// cli/window.hpp for the full build.
#include "game/cli/window.hpp"

#include <ostream>

#include "engine/graphics/picture.hpp"
#include "engine/sdl/assets.hpp"
#include "game/desktop/desktop.hpp"
#include "game/desktop/inbox.hpp"
#include "game/screens/common/qr_picture.hpp"
#include "game/screens/common/replay_pictures.hpp"
#include "game/screens/common/share_card.hpp"
#include "game/views/map_picture.hpp"

namespace perennial {

void open_game(Catalog catalog, const LaunchRequest& launch, std::ostream& notices) {
    if (!launch.link.empty()) {
        // Longer than the second for which an idle copy sleeps.
        constexpr std::chrono::seconds handover_wait{3};
        if (hand_to_running_copy(data_folder(), launch.link, handover_wait)) return;
    }
    // The window comes first, so that a launch with no display leaves no trace.
    Window window("Perennial");
    DesktopGame game(window, {catalog, mode_uis()}, Store(data_folder()), launch);
    if (!game.app().audio().has_device())
        notices << "perennial: no audio device, so the game is silent\n" << std::flush;
    game.run();
}

std::string installed_site() {
    return (asset_folder() / "site").string();
}

std::string picture_of(const Code& code) {
    const ModeUi& mode_ui = ModeRegistry{{}, mode_uis()}.ui_of(*code.mode);
    const std::shared_ptr<const LoadedLevel> loaded = mode_ui.load(make_level(code));
    return share_card_png(mode_ui, *loaded);
}

std::string picture_of(const std::shared_ptr<const AnyLevel>& level, const Replay& replay) {
    const ModeUi& mode_ui = ModeRegistry{{}, mode_uis()}.ui_of(*level->code().mode);
    const std::shared_ptr<const LoadedLevel> loaded = mode_ui.load(level);
    std::unique_ptr<AnyPlaythrough> play = level->start(replay.carried_in);
    play->restore(replay.tally);
    Playback({replay.actions, replay.final_tick}).finish(*play);
    return paint_png(
        [&](Canvas& canvas) {
            paint_last_moment(canvas, Frame::of(usual_window), mode_ui, *loaded, std::move(play),
                              level_caption(*level, std::nullopt));
        },
        usual_window);
}

std::string clip_of(const std::shared_ptr<const AnyLevel>& level, const Replay& replay) {
    constexpr int seconds = 10;
    const ModeUi& mode_ui = ModeRegistry{{}, mode_uis()}.ui_of(*level->code().mode);
    ClipRecorder recorder(mode_ui, mode_ui.load(level), replay, level_caption(*level, std::nullopt),
                          seconds);
    const SystemClock clock;
    while (!recorder.advance(TimeSlice(clock))) {
    }
    return recorder.take_gif();
}

std::string picture_of(const QrCode& squares) {
    constexpr int pixels_in_square = 8;
    const float side = real(squares.width() * pixels_in_square);
    return paint_png([&](Canvas& canvas) { paint_qr_code(canvas, squares, {0, 0, side, side}); },
                     {side, side});
}

std::string picture_of(const maps::Map& map) {
    return png_of(map);
}

}  // namespace perennial
