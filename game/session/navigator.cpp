#include "game/session/navigator.hpp"

namespace perennial {

void Navigator::head_for(Destination destination) {
    paused_level_.reset();
    destination_ = std::move(destination);
}

void Navigator::go(ScreenId screen) {
    if (screen != ScreenId::settings) paused_level_.reset();
    destination_ = screen;
}

void Navigator::play(PlayRequest request) {
    head_for(std::move(request));
}

void Navigator::open_board(BoardRequest request) {
    head_for(std::move(request));
}

void Navigator::open_lab(const Code& code) {
    head_for(LabRequest{code});
}

void Navigator::open_match(MatchRequest request) {
    head_for(std::move(request));
}

void Navigator::pause_for_settings(PlayRequest level) {
    destination_ = ScreenId::settings;
    paused_level_ = std::move(level);
}

void Navigator::go_back() {
    head_for(paused_level_ ? Destination(*paused_level_) : ScreenId::home);
}

}  // namespace perennial
