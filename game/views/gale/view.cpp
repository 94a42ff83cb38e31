#include "game/views/gale/view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/graphics/comfort.hpp"
#include "engine/rules/time_text.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/gale/picture.hpp"
#include "game/views/scenery.hpp"

namespace perennial::gale {
namespace {

constexpr float tile_size = 40;
constexpr int tiles_behind = 6;
constexpr int tiles_ahead = 24;
constexpr Rect sight_box{0, 0, (tiles_behind + tiles_ahead) * tile_size, sky_rows* tile_size};
constexpr Projection course_projection{{}, tile_size};
constexpr float ending_seconds = 0.7F;
constexpr float shell_tiles_a_tick = 1.2F;
constexpr int ticks_of_a_passed_shell = 22;

// Each kind's lesson has its name.
std::string_view lesson_on(Kind kind) {
    return kind_names[static_cast<int>(kind)];
}

Vec2 place_of_ship(const State& state) {
    return place_at(state.x, state.y);
}

}  // namespace

GaleView::GaleView(Playthrough<Rules>& play, Audio& audio)
    : play_(&play),
      scenery_(scenery_of(play.any_level())),
      effects_(audio, camera(), course_projection, rock_color(scenery_)) {
    follow({Cause::restart, play.state()});
    play.listen([this](const Change<Rules>& change) { follow(change); });
}

void GaleView::draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery) {
    paint_poster(canvas, level, box, scenery);
}

void GaleView::draw_picture(Canvas& canvas, const Snapshot& snapshot, Rect box, int scenery) {
    paint_folded(canvas, snapshot, box, scenery);
}

void GaleView::lay_out(const ViewRoom& room) {
    camera().fit(sight_box, dashboard_.lay_out(room, sight_box.size()));
}

// The margin allows for the hardest shake.
std::optional<Rect> GaleView::opaque_box() const {
    return sight_box.grown(-10);
}

// A finger steers from anywhere, but a click on the heading is not for the ship.
bool GaleView::handle(const InputEvent& event) {
    if (!event.is_of_pointer()) return false;
    const std::optional<float> in_pane = dashboard_.share_in_pane(camera().to_window(event.at));
    if (event.type == InputEvent::Type::pointer_down && event.device == Device::mouse && !in_pane &&
        !sight_box.contains(event.at))
        return false;
    const float share = in_pane.value_or(event.at.y / sight_box.height);
    helm_.point(event, static_cast<int>(std::lround(share * sky_rows * tile_units)));
    return true;
}

void GaleView::before_tick(const HeldControls& held) {
    if (!helm_.steer(*play_, held)) effects_.click_empty();
}

void GaleView::follow(const Change<Rules>& change) {
    const State& state = play_->state();
    if (change.cause == Cause::restart) {
        last_ = state;
        baron_ = Follower(place_of_ship(state));
        helm_ = {};
        passed_shells_.clear();
        effects_.reset();
    }
    for (const Event& event : change.events) {
        effects_.cue(event, play_->level(), state);
        if (event.type == Event::Type::shell_passed)
            passed_shells_.push_back({state.tick, event.tile.y});
    }
    if (change.cause != Cause::tick) return;
    last_ = change.origin;
    since_tick_ = 0;
    baron_.pull(place_of_ship(state), 1.6F, 1.F / ticks_per_second);
    std::erase_if(passed_shells_, [&](const Timed<int>& shell) {
        return state.tick - shell.tick > ticks_of_a_passed_shell;
    });
    effects_.follow(state);
}

void GaleView::update(float seconds) {
    seconds_ += seconds;
    since_tick_ += seconds;
    effects_.update(seconds);
}

float GaleView::settled(float between_ticks) const {
    return have_ticks_stopped(since_tick_) || play_->state().is_over() ? 1 : between_ticks;
}

Vec2 GaleView::ship_place(float between_ticks) const {
    return lerp(place_of_ship(last_), place_of_ship(play_->state()), settled(between_ticks));
}

Vec2 GaleView::scroll(float between_ticks) const {
    return {(tiles_behind - ship_place(between_ticks).x) * tile_size, 0};
}

// His whole range is squeezed into what is seen behind the ship. Having won, he sails past.
Vec2 GaleView::baron_nose(float between_ticks) const {
    const State& state = play_->state();
    const float lead = std::lerp(real(last_.lead()), real(state.lead()), between_ticks);
    float behind = 0.7F + 3.2F * std::max(lead, 0.F) / longest_lead;
    if (state.outcome == Outcome::lost) behind -= 10 * ease_out(progress(since_tick_, 0, 1.4F));
    return {ship_place(between_ticks).x - behind, baron_.at(between_ticks).y - 0.6F};
}

ShipPose GaleView::ship_pose(float between_ticks) const {
    const State& state = play_->state();
    ShipPose pose{ship_place(between_ticks), effects_.is_glad() ? Mood::glad : Mood::calm,
                  14 * real(state.fall) / steering_speed, is_ghost_ ? 0.7F : 1};
    if (state.spared > 0 || state.outcome == Outcome::lost) pose.mood = Mood::hurt;
    if (state.spared > 0 && state.spared / 4 % 2 == 0) pose.opacity *= 1 - 0.5F * comfort().flash();
    if (!state.has_begun) pose.place.y += 0.06F * std::sin(3 * seconds_) * comfort().shake();
    if (state.is_over()) {
        const float glide = ease_out(progress(since_tick_, 0, 1.2F));
        const Vec2 berth{pose.place.x + 4.6F, 4.6F};
        const Vec2 sunk{pose.place.x, std::min(pose.place.y + 2.5F, sky_rows - 0.8F)};
        pose.place = lerp(pose.place, state.outcome == Outcome::won ? berth : sunk, glide);
        pose.degrees *= 1 - glide;
    }
    return pose;
}

std::optional<Vec2> GaleView::whereabouts(float between_ticks) const {
    return ship_place(between_ticks);
}

std::optional<Vec2> GaleView::on_board(Vec2 place, float between_ticks) const {
    const Vec2 point = course_projection.at(place) + scroll(between_ticks);
    return sight_box.contains(point) ? std::optional(point) : std::nullopt;
}

void GaleView::draw(Canvas& canvas, float between_ticks) const {
    canvas.within(sight_box, [&] {
        canvas.moved(scroll(between_ticks), [&] { draw_course(canvas, settled(between_ticks)); });
        draw_shells(canvas, settled(between_ticks));
    });
    const float nearness = 1 - progress(real(play_->state().lead()) / tile_units, 4, 4);
    canvas.outline(sight_box.grown(5), 14, 8, theme::line.mixed(theme::coral, nearness));
}

void GaleView::draw_course(Canvas& canvas, float between_ticks) const {
    const State& state = play_->state();
    const CoursePainter painter(canvas, play_->level(), course_projection,
                                sight_box.moved(scroll(between_ticks) * -1), scenery_);
    painter.paint_sky();
    painter.paint_distance();
    draw_streaks(canvas, between_ticks);
    painter.paint_harbour();
    painter.paint_things(state, static_cast<int>(ship_place(between_ticks).x * tile_units),
                         seconds_);
    if (const Ball& ball = state.ball; ball.range > 0 && !state.is_over()) {
        const Vec2 place = place_at(ball.x, ball.y) - place_at(ball.speed, 0) * (1 - between_ticks);
        canvas.sprite("gale/ball", course_projection.at(place), 0.65F * tile_size);
    }
    painter.paint_baron(baron_nose(between_ticks), seconds_);
    painter.paint_ship(ship_pose(between_ticks), seconds_);
    effects_.draw(canvas);
}

// They lengthen with speed.
void GaleView::draw_streaks(Canvas& canvas, float between_ticks) const {
    constexpr int streaks = 9;
    constexpr float span = tiles_behind + tiles_ahead + 6;
    const State& state = play_->state();
    const float rush = progress(real(state.speed), cruise_speed + 100, top_speed - cruise_speed);
    if (rush == 0 || state.is_over() || comfort().less_motion) return;
    const float x = ship_place(between_ticks).x;
    for (int streak = 0; streak < streaks; ++streak) {
        const float back = std::fmod(1.6F * x + 13.7F * real(streak), span);
        const Vec2 at = course_projection.at({x + tiles_ahead - back, 0.7F + 1.23F * real(streak)});
        canvas.fill({at.x, at.y, 5 * tile_size * rush, 2}, theme::text.faded(0.1F + 0.2F * rush));
    }
}

// On the board. A marked row fills from the right as its fuse burns, and the shell comes from
// behind.
void GaleView::draw_shells(Canvas& canvas, float between_ticks) const {
    const State& state = play_->state();
    if (state.is_over()) return;
    const auto draw_shell = [&](int row, float ticks_ago) {
        canvas.sprite(
            "gale/shell",
            course_projection.at({tiles_behind + shell_tiles_a_tick * ticks_ago, real(row) + 0.5F}),
            2.4F * tile_size);
    };
    for (int row = 0; row < sky_rows; ++row) {
        if (state.fuses[row] == 0) continue;
        const float ticks_left = real(state.fuses[row]) + 1 - between_ticks;
        const Rect band{0, real(row) * tile_size, sight_box.width, tile_size};
        const float unburnt = (tiles_behind + tiles_ahead * ticks_left / fuse_ticks) * tile_size;
        canvas.fill({band.x, band.y, unburnt, band.height}, theme::coral.faded(0.3F));
        for (const float y : {band.y, band.bottom() - 3})
            canvas.fill({band.x, y, band.width, 3}, theme::coral);
        for (const float x : {(tiles_behind + 2.2F) * tile_size, unburnt})
            canvas.sprite("gale/mark", {x, band.centre().y}, 1.2F * tile_size);
        draw_shell(row, -ticks_left);
    }
    for (const auto& [tick, row] : passed_shells_)
        draw_shell(row, real(state.tick - tick) - 1 + between_ticks);
}

void GaleView::draw_card_frames(Canvas& canvas) const {
    dashboard_.draw_frames(canvas, play_->level());
}

void GaleView::draw_cards(Canvas& canvas, float /*between_ticks*/) const {
    dashboard_.draw(canvas, play_->level(), play_->state());
}

std::vector<Control> GaleView::buttons_down() const {
    const State& state = play_->state();
    std::vector<Control> controls;
    if (state.steering == Action::up) controls.push_back(Control::up);
    if (state.steering == Action::down) controls.push_back(Control::down);
    if (state.reload > 10) controls.push_back(Control::primary);
    return controls;
}

Tension GaleView::tension() const {
    const State& state = play_->state();
    if (state.tick == 0) return {};
    return {.action = 0.2F + 0.5F * real(state.x) / real(play_->level().length()) +
                      0.4F * progress(real(state.speed), cruise_speed, top_speed - cruise_speed),
            .danger = 1 - progress(real(state.lead()) / tile_units, 2, 8)};
}

bool GaleView::is_acting() const {
    return play_->state().is_over() && since_tick_ < ending_seconds;
}

Readout GaleView::readout(Device /*device*/) const {
    const State& state = play_->state();
    const Level& level = play_->level();
    const auto time = [](int ticks) { return time_text(ticks, Ranking::fewest_ticks); };
    const std::string star =
        level.par > 0 ? fmt::format("third star {}", time(ticks_for_star(level.par))) : "no par";
    return {
        fmt::format("Screen {} of {}", std::min(state.x / screen_units + 1, level.screens()),
                    level.screens()),
        state.has_begun ? fmt::format("{}, {}", time(state.tick), star)
                        : "The race starts with your first move",
        {{Control::primary, state.has_begun ? "Fire" : "Start", state.balls > 0, "gale/ball"}},
        fmt::format("{}, {}, {}", counted(state.winds, "wind"), counted(state.hits, "hit"), star)};
}

// Those on what is ahead, the nearest of the rarer things first.
std::vector<std::string_view> GaleView::lessons() const {
    const State& state = play_->state();
    if (!state.has_begun) return {"steer"};
    std::vector<std::string_view> ids;
    if (state.marked != 0) ids.emplace_back("shell");
    if (state.lead() < 8 * tile_units) ids.emplace_back("baron");
    const Level& level = play_->level();
    const int end = std::min(state.column() + tiles_ahead, level.width());
    for (const Kind kind : {Kind::headwind, Kind::drifter, Kind::crate, Kind::rock, Kind::wind}) {
        const auto has_it = [kind](const Column& column) {
            return std::ranges::count(column.things, kind, &Thing::kind) > 0;
        };
        if (std::any_of(level.columns.begin() + std::min(state.column(), end),
                        level.columns.begin() + end, has_it))
            ids.push_back(lesson_on(kind));
    }
    return ids;
}

std::vector<std::string_view> GaleView::pieces() const {
    const Level& level = play_->level();
    std::vector<std::string_view> ids{"steer", "baron"};
    for (const Kind kind : {Kind::wind, Kind::rock, Kind::crate, Kind::drifter, Kind::headwind}) {
        if (level.count(kind) > 0) ids.push_back(lesson_on(kind));
    }
    if (!level.shell_cells().empty()) ids.emplace_back("shell");
    return ids;
}

std::string_view GaleView::lesson_at(Vec2 place) const {
    if (!sight_box.contains(place) || helm_.goal()) return "";
    const State& state = play_->state();
    const Vec2 at = course_projection.place_under(place - scroll(1));
    if ((at - ship_place(1)).length() < 1) return "steer";
    if (const Vec2 nose = baron_nose(1); at.x < nose.x && std::abs(at.y - nose.y) < 1.5F)
        return "baron";
    for (const Cell tile : play_->level().thing_cells()) {
        const Thing thing = play_->level().at(tile);
        const Cell centre = centre_of(thing, tile, state.x);
        if ((at - place_at(centre.x, centre.y)).length() < 1.1F && !state.is_spent(tile))
            return lesson_on(thing.kind);
    }
    return (state.marked & row_bit(static_cast<int>(at.y))) != 0 ? "shell" : "";
}

}  // namespace perennial::gale
