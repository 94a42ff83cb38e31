#include "game/views/delve/view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "content/delve/arena/boss.hpp"
#include "engine/core/text.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/delve/cards.hpp"
#include "game/views/delve/chart.hpp"
#include "game/views/delve/decor.hpp"
#include "game/views/delve/picture.hpp"
#include "game/views/delve/puppet.hpp"

namespace perennial::delve {
namespace {

constexpr float door_seconds = 0.2F;
constexpr float jolt_seconds = 0.3F;
constexpr float falling_seconds = 0.4F;
constexpr float boss_bar_seconds = 5;  // To drain from full.
constexpr float before_summary_seconds = 1.2F;
constexpr float summary_seconds = 2.6F;
constexpr float lantern_tiles = 10;
constexpr Color lantern_light = theme::gold.mixed(theme::lilac, 0.5F).faded(0.42F);

Vec2 corner_of(const Room& room) {
    return as_vector({room.at.x * room_width, room.at.y * room_height});
}

void approach(float& value, float goal, float step) {
    value = std::clamp(goal, value - step, value + step);
}

}  // namespace

DelveView::DelveView(Playthrough<Rules>& play, Audio& audio)
    : play_(&play), audio_(&audio), effects_(audio) {
    set_scene();
    play.listen([this](const Change<Rules>& change) { follow(change); });
}

void DelveView::draw_picture(Canvas& canvas, const Level& level, Rect box) {
    paint_picture(canvas, level, box);
}

void DelveView::draw_picture(Canvas& canvas, const Survey& survey, Rect box) {
    paint_survey(canvas, box, survey);
}

void DelveView::before_tick(const HeldControls& held) {
    const auto axis = [&](Control less, Control more) {
        return int{held.is_down(more)} - int{held.is_down(less)};
    };
    const Input input{
        heading_of({axis(Control::left, Control::right), axis(Control::up, Control::down)}),
        held.is_down(Control::primary), held.is_down(Control::secondary)};
    if (input != play_->state().arena.hero.held) play_->act(input);
}

void DelveView::set_scene() {
    const State& state = play_->state();
    scene_ = {state.dungeon.here(), state.arena, doors_at_rest()};
    masonry_.invalidate();
}

void DelveView::follow(const Change<Rules>& change) {
    const State& state = play_->state();
    if (change.cause == Cause::restart) {
        effects_ = Effects(*audio_);
        left_.reset();
        since_end_ = 0;
        boss_health_lately_ = 1;
        set_scene();
    }
    if (change.cause != Cause::tick) return;
    since_tick_ = 0;
    if (state.arena.hero.health != change.origin.arena.hero.health) since_health_changed_ = 0;
    scene_.arena = change.origin.arena;
    if (state.dungeon.here().at != scene_.room.at) {
        left_ = std::move(scene_);
        std::swap(masonry_, left_masonry_);
        set_scene();
    } else if (state.crossing == 0) {
        left_.reset();
    }
    for (const Event& event : change.events) effects_.cue(event);
    effects_.trail(state.arena);
}

DoorPoses DelveView::doors_at_rest() const {
    const State& state = play_->state();
    const Room& room = state.dungeon.here();
    const std::optional<Direction> onward = state.dungeon.way_onward();
    DoorPoses doors;
    for (const Direction side : directions) {
        if (room.exit(side) == Exit::none) continue;
        const Room* const beyond = state.dungeon.room_at(room.at + side);
        const bool is_unknown = beyond != nullptr && !beyond->is_explored();
        const bool can_pass = room.exit(side) == Exit::open || state.dungeon.keys() > 0;
        const bool hides_boss = is_unknown && state.dungeon.is_boss_next();
        const bool beckons = state.arena.enemies.empty() && !state.dungeon.is_boss_met() &&
                             ((is_unknown && can_pass) || side == onward);
        doors[static_cast<int>(side)] = {real(int{room.exit(side) == Exit::locked}),
                                         real(int{state.is_barred}), real(int{hides_boss}),
                                         real(int{beckons})};
    }
    return doors;
}

void DelveView::update(float seconds) {
    const State& state = play_->state();
    for (float* const age : {&since_dealt_, &since_tick_, &since_health_changed_}) *age += seconds;
    if (state.is_over()) since_end_ += seconds;
    effects_.update(seconds);
    const DoorPoses goals = doors_at_rest();
    for (std::size_t side = 0; side < goals.size(); ++side) {
        for (const auto part : {&DoorPose::locked, &DoorPose::barred, &DoorPose::beckoning}) {
            approach(scene_.doors[side].*part, goals[side].*part, seconds / door_seconds);
        }
    }
    if (const Enemy* const boss = boss_in(state.arena)) {
        approach(boss_health_lately_, real(boss->health) / real(boss->might),
                 seconds / boss_bar_seconds);
    }
}

bool DelveView::has_stopped() const {
    return play_->state().is_over() || since_tick_ > 2.F / ticks_per_second;
}

bool DelveView::is_acting() const {
    // After a loss the summary stays up, and Retry need not wait for it.
    const State& state = play_->state();
    return state.is_over() &&
           since_end_ < before_summary_seconds + (state.has_won() ? summary_seconds : 1);
}

Instant DelveView::instant_at(float between_ticks) const {
    return {scene_.arena, play_->state().arena, has_stopped() ? 1 : between_ticks, since_dealt_};
}

float DelveView::ticks_crossed(float between_ticks) const {
    if (!left_) return crossing_ticks;
    return std::min<float>(real(crossing_ticks - play_->state().crossing) + between_ticks,
                           crossing_ticks);
}

float DelveView::slid(float between_ticks) const {
    constexpr int start = masonry_coats - 1;
    return ease_both(progress(ticks_crossed(between_ticks), start, crossing_ticks - start));
}

Vec2 DelveView::camera(float between_ticks) const {
    return lerp(corner_of(left_ ? left_->room : scene_.room), corner_of(scene_.room),
                slid(between_ticks));
}

Vec2 DelveView::hero_place(float between_ticks) const {
    const Vec2 here = corner_of(scene_.room) + instant_at(between_ticks).hero_place();
    if (!left_) return here;
    return lerp(corner_of(left_->room) + in_tiles(left_->arena.hero.at), here,
                ticks_crossed(between_ticks) / crossing_ticks);
}

std::optional<Vec2> DelveView::whereabouts(float between_ticks) const {
    return hero_place(between_ticks);
}

std::optional<Vec2> DelveView::on_stage(Vec2 place, float between_ticks) const {
    const Vec2 at = play_lens.at(place - camera(between_ticks));
    return play_lens.room_box().contains(at) ? std::optional(at) : std::nullopt;
}

HeroPose DelveView::hero_pose(float between_ticks) const {
    const State& state = play_->state();
    const Hero& hero = state.arena.hero;
    const bool is_steered = hero.held.heading != Heading::none && !has_stopped();
    return {.place = hero_place(between_ticks) - corner_of(scene_.room),
            .is_walking = is_steered || left_.has_value(),
            .is_ghost = is_ghost_,
            .fallen = !state.has_won() ? ease_out(progress(since_end_, 0, falling_seconds)) : 0,
            .leap = state.has_won() ? 0.4F * std::abs(std::sin(7 * since_end_)) : 0};
}

void DelveView::draw_scenery(Canvas& canvas) const {
    paint_card_frames(canvas);
}

std::optional<Rect> DelveView::opaque_box() const {
    return play_lens.room_box().grown(-Effects::hardest_shake);
}

void DelveView::draw(Canvas& canvas, float between_ticks) const {
    const State& state = play_->state();
    bake_masonry(canvas, between_ticks);
    canvas.within(play_lens.room_box(), [&] { draw_rooms(canvas, between_ticks); });
    effects_.draw(canvas);
    if (const Enemy* const boss = boss_in(state.arena)) {
        const float filled = slid(between_ticks);
        paint_boss_bar(canvas, filled * real(boss->health) / real(boss->might),
                       filled * boss_health_lately_);
    }
    paint_hero_card(canvas, state, 1 - progress(since_health_changed_, 0, jolt_seconds));
    const Vec2 corner = camera(between_ticks);
    paint_minimap(canvas, minimap_box, state, {corner.x / room_width, corner.y / room_height},
                  since_dealt_);
    paint_room_caption(canvas, state.dungeon);
    if (since_end_ > before_summary_seconds) {
        paint_summary(canvas, state, since_end_ - before_summary_seconds);
    }
}

void DelveView::bake_masonry(Canvas& canvas, float between_ticks) const {
    const auto bake = [&](Layer& layer, const Room& room, int coats) {
        canvas.bake(layer, coats, [&](int coat) { paint_masonry(canvas, play_lens, room, coat); });
    };
    const int ticks = static_cast<int>(ticks_crossed(between_ticks));
    bake(masonry_, scene_.room, std::min(1 + ticks, masonry_coats));
    // With no room behind, one coat is enough to have the texture made in good time.
    bake(left_masonry_, left_ ? left_->room : scene_.room, left_ ? masonry_coats : 1);
}

void DelveView::draw_rooms(Canvas& canvas, float between_ticks) const {
    const auto shift_of = [&](const Scene& scene) {
        const Vec2 shift = (corner_of(scene.room) - camera(between_ticks)) * play_scale;
        return left_ ? shift : shift + effects_.shake();
    };
    if (left_) {
        draw_room(canvas, *left_, left_masonry_, {left_->arena, left_->arena, 1, since_dealt_},
                  shift_of(*left_), std::nullopt);
    }
    draw_room(canvas, scene_, masonry_, instant_at(between_ticks), shift_of(scene_),
              hero_pose(between_ticks));
}

void DelveView::draw_room(Canvas& canvas, const Scene& scene, const Layer& masonry,
                          const Instant& instant, Vec2 shift, const std::optional<HeroPose>& hero) {
    const Decor& decor = decor_of(scene.room.theme);
    Lens lens = play_lens.moved(shift);
    const Vec2 lantern = hero ? hero->place : instant.hero_place();
    canvas.within(lens.room_box(), [&] {
        canvas.show_baked(masonry, shift);
        if (!decor.is_dark) return;
        lens.lantern = lantern;
        Puppet(canvas, lens, lantern).glow({}, lantern_tiles, lantern_light);
    });
    paint_fixtures(canvas, lens, instant.now);
    paint_flames(canvas, lens, scene.room.theme, instant.seconds);
    paint_doors(canvas, lens, scene.doors, instant.seconds);
    paint_items(canvas, lens, instant);
    paint_figures(canvas, lens, instant, hero);
}

Tension DelveView::tension() const {
    constexpr float action_in_a_fight = 0.45F;
    constexpr float action_at_the_depths = 0.4F;
    constexpr float worrying_health = 0.7F * full_health;
    const State& state = play_->state();
    const float depth = real(state.dungeon.explored()) / real(play_->level().rooms + 1);
    const float action = action_at_the_depths * depth + (state.is_barred ? action_in_a_fight : 0);
    return {.action = state.dungeon.is_boss_met() ? 1 : action,
            .danger = 1 - real(state.arena.hero.health) / worrying_health};
}

Readout DelveView::readout(Device /*device*/) const {
    const State& state = play_->state();
    const int rooms_left = play_->level().rooms - state.dungeon.explored();
    std::string headline = counted(rooms_left, "room") + " to the boss";
    if (state.dungeon.is_boss_next()) headline = "The boss is next";
    if (state.dungeon.is_boss_met()) headline = state.has_won() ? "Victory" : "Slay the boss";
    return {headline,
            counted(state.score(), "point"),
            {{Control::primary, "Sword"},
             {Control::secondary, "Fireball", state.arena.hero.magic >= fireball_cost}}};
}

std::vector<std::string_view> DelveView::lessons() const {
    const Arena& arena = play_->state().arena;
    const auto meets = [&](Species species) {
        return std::ranges::count(arena.enemies, species, &Enemy::species) > 0;
    };
    const auto finds = [&](Ware ware) {
        return std::ranges::count(arena.items, ware, &Item::ware) > 0;
    };
    std::vector<std::string_view> ids;
    for (const auto& [id, is_due] :
         {std::pair("sword", true),
          {"boss", meets(Species::boss)},
          {"mask", meets(Species::mask)},
          {"gargoyle", meets(Species::gargoyle)},
          {"skeleton", meets(Species::skeleton)},
          {"fireball", true},
          {"keys", finds(Ware::key) || std::ranges::count(scene_.room.exits, Exit::locked) > 0},
          {"potions", finds(Ware::life_potion) || finds(Ware::magic_potion)},
          {"map", scene_.room.order >= 3}}) {
        if (is_due) ids.emplace_back(id);
    }
    return ids;
}

}  // namespace perennial::delve
