// cli/window.hpp for a build with no SDL.
#include "engine/core/errors.hpp"
#include "game/cli/window.hpp"

namespace perennial {
namespace {

[[noreturn]] void refuse_window() {
    throw BadInput("this build has no window or pictures: it was made with PERENNIAL_WINDOW=OFF");
}

}  // namespace

void open_game(Catalog /*catalog*/, const LaunchRequest& /*launch*/, std::ostream& /*notices*/) {
    refuse_window();
}

std::string installed_site() {
    return {};
}

std::string picture_of(const Code& /*code*/) {
    refuse_window();
}

std::string picture_of(const std::shared_ptr<const AnyLevel>& /*level*/, const Replay& /*replay*/) {
    refuse_window();
}

std::string clip_of(const std::shared_ptr<const AnyLevel>& /*level*/, const Replay& /*replay*/) {
    refuse_window();
}

std::string picture_of(const QrCode& /*squares*/) {
    refuse_window();
}

std::string picture_of(const maps::Map& /*map*/) {
    refuse_window();
}

FrameTimes time_frames(Catalog /*catalog*/, const Code& /*recipe*/) {
    refuse_window();
}

std::vector<FreezeTimes> time_freezes(Catalog /*catalog*/) {
    refuse_window();
}

}  // namespace perennial
