#include "game/views/burrow/effects.hpp"

#include <array>
#include <string>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/burrow/figures.hpp"

namespace perennial::burrow {
namespace {

// In the order of Event::Type. Those that are empty depend on more than the type, or are silent.
constexpr std::array<std::string_view, 18> event_sounds{"burrow/jump",
                                                        "burrow/land",
                                                        "burrow/grab",
                                                        "burrow/whip",
                                                        "burrow/rope",
                                                        "burrow/throw",
                                                        "ui/refuse",
                                                        "",
                                                        "burrow/squash",
                                                        "burrow/hurt",
                                                        "",
                                                        "burrow/arrow",
                                                        "burrow/shatter",
                                                        "burrow/blast",
                                                        "",
                                                        "burrow/rumble",
                                                        "burrow/ghost",
                                                        "burrow/door"};

}  // namespace

void Effects::cue(const Event& event) {
    using enum Event::Type;
    const Vec2 at = projection_->at(place_at(event.x, event.y));
    if (const std::string_view sound = event_sounds[static_cast<int>(event.type)]; !sound.empty())
        audio_->play(sound);
    const Burst dust{.at = at,
                     .color = theme::text.faded(0.4F),
                     .count = 5,
                     .speed = 70,
                     .size = 10,
                     .seconds = 0.3F,
                     .gravity = -60};
    switch (event.type) {
        case landed: since_landing_ = 0; [[fallthrough]];
        case jumped:
        case roped: return visual_.add(dust);
        case took: return cue_treasure(event.kind, at);
        case killed:
            visual_.add_flash({at, {}, art_of(event.kind), projection_->scale, 1, 1.6F, 0.25F});
            return visual_.add(
                {.at = at, .color = theme::lime, .count = 8, .sprite = "ui/star", .tumbles = true});
        case hurt:
            camera_->shake(6);
            return visual_.add(
                {.at = at, .color = theme::coral, .count = 8, .size = 16, .sprite = "ui/heart"});
        case woke:
            audio_->play(event.kind == Kind::trap ? "burrow/click" : "burrow/squeak");
            return visual_.add_ripple({at, theme::coral, 10, projection_->scale});
        case shattered:
            if (event.kind == Kind::boulder) camera_->shake(7);
            return visual_.add(
                {.at = at, .color = theme::quiet, .count = event.kind == Kind::boulder ? 24 : 5});
        case exploded: return cue_blast(at);
        case crumbled:
            return visual_.add(
                {.at = at, .color = rock_, .count = 3, .speed = 320, .size = 15, .seconds = 0.8F});
        case rumbled: return camera_->shake(8);
        case left: return visual_.confetti(at);
        default: return;
    }
}

void Effects::cue_treasure(Kind kind, Vec2 at) {
    chain_ = since_treasure_ < 1 ? chain_ + 1 : 0;
    since_treasure_ = 0;
    audio_->play(kind == Kind::gold ? "burrow/gold" : "burrow/gem", rising_pitch(chain_));
    visual_.add({.at = at,
                 .color = kind == Kind::gem ? theme::sky : theme::gold,
                 .count = 6,
                 .speed = 150,
                 .sprite = "ui/spark"});
    visual_.say(fmt::format("+{}", with_commas(value_of(kind))), at - Vec2{0, projection_->scale},
                theme::gold);
}

void Effects::cue_blast(Vec2 at) {
    camera_->shake(9);
    visual_.add_flash({at, {}, "burrow/blast", 4 * projection_->scale, 0.8F, 1.6F});
    visual_.add_ripple({at, theme::amber, projection_->scale, 2.6F * projection_->scale});
    visual_.add({.at = at,
                 .color = theme::amber,
                 .count = 18,
                 .speed = 260,
                 .size = 30,
                 .seconds = 0.45F,
                 .gravity = -120});
}

void Effects::update(float seconds) {
    since_treasure_ += seconds;
    since_landing_ += seconds;
    visual_.update(seconds);
}

float Effects::squash() const {
    return 0.2F * (1 - ease_out(progress(since_landing_, 0, 0.25F)));
}

}  // namespace perennial::burrow
