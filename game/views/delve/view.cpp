#include "game/views/delve/view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "content/delve/arena/boss.hpp"
#include "engine/core/text.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/delve/dungeon_map.hpp"
#include "game/views/delve/figure_painter.hpp"
#include "game/views/delve/picture.hpp"
#include "game/views/delve/piece_lessons.hpp"
#include "game/views/delve/theme_style.hpp"
#include "game/views/delve/trait_emblems.hpp"

namespace perennial::delve {
namespace {

constexpr float door_seconds = 0.2F;
constexpr float traits_height = 38;

constexpr float lantern_tiles = 10;
constexpr Color lantern_light = theme::gold.mixed(theme::lilac, 0.5F).faded(0.42F);

Vec2 corner_of(const Room& room) {
    return place_of({room.at.x * room_width, room.at.y * room_height});
}

}  // namespace

DelveView::DelveView(AnyPlaythrough& play, const State& state, Audio& audio)
    : ArenaView(play, audio, play_projection), state_(&state), audio_(&audio) {
    set_scene();
}

void DelveView::draw_picture(Canvas& canvas, const Level& level, Rect box, int /*scenery*/) {
    paint_picture(canvas, level, box);
}

void DelveView::draw_picture(Canvas& canvas, const DungeonPreview& preview, Rect box,
                             int /*scenery*/) {
    paint_preview(canvas, box, preview);
}

void DelveView::set_scene() {
    const State& state = *state_;
    scene_ = {state.dungeon.here(), state.arena, doors_at_rest()};
    room_layer_.invalidate();
}

void DelveView::follow(Cause cause, const State& origin, std::span<const Event> events) {
    const State& state = *state_;
    if (cause == Cause::restart) {
        note_restart();
        left_.reset();
        set_scene();
    }
    if (cause != Cause::tick) return;

    scene_.arena = origin.arena;
    if (state.arena.floor != origin.arena.floor) {
        left_.reset();
        set_scene();
    } else if (state.dungeon.here().at != scene_.room.at) {
        left_ = std::move(scene_);
        std::swap(room_layer_, left_room_layer_);
        set_scene();
        if (const auto plate = state.on_entry ? arrival_plate(scene_.room) : std::nullopt) {
            announce(*plate);
            audio_->play("delve/adapt");
        }
    } else if (state.crossing == 0) {
        left_.reset();
    }
    note_tick(origin.arena, events);
}

DoorPoses DelveView::doors_at_rest() const {
    const State& state = *state_;
    const Room& room = state.dungeon.here();
    const std::optional<Direction> onward = state.dungeon.way_onward();
    DoorPoses doors;
    for (const Direction side : directions) {
        if (room.exit(side) == Exit::none) continue;
        const Room* const beyond = state.dungeon.room_at(room.at + side);
        const bool is_unknown = beyond != nullptr && !beyond->is_explored();
        const bool can_pass = room.exit(side) == Exit::open || state.dungeon.keys() > 0;
        const bool hides_boss = is_unknown && state.dungeon.is_boss_next();
        const bool beckons = std::ranges::none_of(state.arena.enemies, &Enemy::is_hostile) &&
                             !state.dungeon.is_boss_met() &&
                             ((is_unknown && can_pass) || side == onward);
        doors[static_cast<int>(side)] = {real(int{room.exit(side) == Exit::locked}),
                                         real(int{state.is_barred}), real(int{hides_boss}),
                                         real(int{beckons})};
    }
    return doors;
}

void DelveView::animate(float seconds) {
    const DoorPoses goals = doors_at_rest();
    for (std::size_t side = 0; side < goals.size(); ++side) {
        for (const auto part : {&DoorPose::locked, &DoorPose::barred, &DoorPose::beckoning}) {
            approach(scene_.doors[side].*part, goals[side].*part, seconds / door_seconds);
        }
    }
}

float DelveView::ticks_crossed(float between_ticks) const {
    if (!left_) return crossing_ticks;
    return std::min<float>(real(crossing_ticks - state_->crossing) + between_ticks, crossing_ticks);
}

float DelveView::slid(float between_ticks) const {
    constexpr int start = room_paint_passes - 1;
    return ease_both(progress(ticks_crossed(between_ticks), start, crossing_ticks - start));
}

Vec2 DelveView::view_place(float between_ticks) const {
    return lerp(corner_of(left_ ? left_->room : scene_.room), corner_of(scene_.room),
                slid(between_ticks));
}

Vec2 DelveView::hero_place(float between_ticks) const {
    const Vec2 here =
        corner_of(scene_.room) + frame_state_of(scene_.arena, between_ticks).hero_place();
    if (!left_) return here;
    return lerp(corner_of(left_->room) + in_tiles(left_->arena.hero.at), here,
                ticks_crossed(between_ticks) / crossing_ticks);
}

std::optional<Vec2> DelveView::whereabouts(float between_ticks) const {
    return hero_place(between_ticks) + floor_shift(state_->arena.floor);
}

std::optional<Vec2> DelveView::on_board(Vec2 place, float between_ticks) const {
    const Vec2 at =
        play_projection.at(place - floor_shift(state_->arena.floor) - view_place(between_ticks));
    return play_projection.room_box().contains(at) ? std::optional(at) : std::nullopt;
}

HeroPose DelveView::hero_pose(float between_ticks) const {
    HeroPose pose = pose_at(hero_place(between_ticks) - corner_of(scene_.room));
    pose.is_walking = pose.is_walking || left_.has_value();
    return pose;
}

void DelveView::draw(Canvas& canvas, float between_ticks) const {
    bake_room(canvas, between_ticks);
    canvas.within(play_projection.room_box(), [&] { draw_rooms(canvas, between_ticks); });
    effects().draw(canvas);
    draw_boss_bar(canvas, slid(between_ticks));
    // A new floor comes out of the dark.
    if (!left_ && state_->crossing > 0)
        canvas.fill(play_projection.room_box(),
                    abyss.faded(real(state_->crossing) / crossing_ticks));
}

void DelveView::draw_minimap(Canvas& canvas, Rect box, float between_ticks) const {
    if (state_->level.adapts) paint_traits(canvas, take_top(box, traits_height, 6), state_->traits);
    const Vec2 corner = view_place(between_ticks);
    paint_minimap(canvas, box, *state_, {corner.x / room_width, corner.y / room_height}, seconds());
}

void DelveView::draw_caption(Canvas& canvas, Rect box) const {
    const ThemeStyle& style = style_of(state_->dungeon.here().theme);
    paint_caption(canvas, box, style.title, style.advice);
}

void DelveView::bake_room(Canvas& canvas, float between_ticks) const {
    const auto bake = [&](Layer& layer, const Room& room, int passes) {
        canvas.bake(layer, play_projection.room_box(), passes, [&](int pass) {
            paint_room(canvas, play_projection.with_scenery(scenery()), room, pass);
        });
    };
    const int ticks = static_cast<int>(ticks_crossed(between_ticks));
    bake(room_layer_, scene_.room, std::min(1 + ticks, room_paint_passes));
    // With no previous room, one pass is enough to create the texture ahead of time.
    bake(left_room_layer_, left_ ? left_->room : scene_.room, left_ ? room_paint_passes : 1);
}

void DelveView::draw_rooms(Canvas& canvas, float between_ticks) const {
    const auto shift_of = [&](const Scene& scene) {
        return (corner_of(scene.room) - view_place(between_ticks)) * play_scale;
    };
    if (left_) {
        draw_room(canvas, *left_, left_room_layer_, {left_->arena, left_->arena, 1, seconds()},
                  shift_of(*left_), std::nullopt);
    }
    draw_room(canvas, scene_, room_layer_, frame_state_of(scene_.arena, between_ticks),
              shift_of(scene_), hero_pose(between_ticks));
}

void DelveView::draw_room(Canvas& canvas, const Scene& scene, const Layer& room_layer,
                          const FrameState& frame, Vec2 shift,
                          const std::optional<HeroPose>& hero) {
    const ThemeStyle& style = style_of(scene.room.theme);
    TileProjection projection = play_projection.moved(shift);
    const Vec2 lantern = hero ? hero->place : frame.hero_place();
    canvas.within(projection.room_box(), [&] {
        canvas.show_baked(room_layer, shift);
        if (!style.is_dark) return;
        projection.lantern = lantern;
        FigurePainter(canvas, projection, lantern).glow({}, lantern_tiles, lantern_light);
    });
    paint_obstacles(canvas, projection, frame.now);
    paint_flames(canvas, projection, scene.room.theme, frame.seconds);
    paint_doors(canvas, projection, scene.doors, frame.seconds);
    paint_items(canvas, projection, frame);
    paint_figures(canvas, projection, frame, hero);
}

HudData DelveView::hud() const {
    const State& state = *state_;
    return {
        .arena = &state.arena,
        .keys = state.dungeon.keys(),
        .ticks = state.ticks,
        .progress = {"delve/arch", "Rooms"},
        .done = state.rooms_explored(),
        .has_won = state.has_won(),
        .victory = state.level.adapts ? "Victory, " + state.traits.style() : "The boss is slain"};
}

std::string DelveView::result() const {
    return state_->level.adapts ? state_->traits.style() : "";
}

float DelveView::action() const {
    constexpr float action_in_a_fight = 0.45F;
    constexpr float action_at_the_depths = 0.4F;
    const State& state = *state_;
    if (state.dungeon.is_boss_met()) return 1;
    const float depth = real(state.dungeon.explored()) / real(state.dungeon.level().rooms + 1);
    return action_at_the_depths * depth + (state.is_barred ? action_in_a_fight : 0);
}

std::string DelveView::headline() const {
    const State& state = *state_;
    if (state.has_won()) return "Victory";
    if (state.arena.stats.has_slain_boss) return "Take the stairs";
    const std::string boss(state.arena.is_second_edition()
                               ? traits_of(floor_bosses[state.arena.floor - 1]).name
                               : "boss");
    if (state.dungeon.is_boss_met()) return "Slay the " + boss;
    if (state.dungeon.is_boss_next()) return "The " + boss + " is next";
    return counted(state.dungeon.level().rooms - state.dungeon.explored(), "room") + " to the boss";
}

std::vector<std::string_view> DelveView::lessons() const {
    std::vector<std::string_view> ids = fighting_lessons();
    if (std::ranges::count(state_->arena.items, ItemType::key, &Item::item_type) > 0 ||
        std::ranges::count(scene_.room.exits, Exit::locked) > 0) {
        ids.emplace_back("keys");
    }
    if (scene_.room.order >= 3) ids.emplace_back("map");
    return ids;
}

// The rooms are not made yet, so this is all that they may hold. The second edition has too much
// for one card, and instead shows each species alone, with its lesson.
std::vector<std::string_view> DelveView::pieces() const {
    if (state_->arena.is_second_edition()) {
        std::vector<std::string_view> ids{"sword", "fireball", "roll", "aim", "floors", "keys"};
        if (state_->level.adapts) ids.emplace_back("adaptive");
        return ids;
    }
    return {"sword",    "fireball", "skeleton", "keys", "potions", "treasure", "mask",
            "gargoyle", "boss",     "spikes",   "pits", "slip",    "fountain"};
}

std::string_view DelveView::lesson_at(Vec2 place) const {
    if (left_ || !play_projection.room_box().contains(place)) return "";
    if (const std::string_view charm = lesson_on_build_at(place); !charm.empty()) return charm;
    const Arena& arena = state_->arena;
    const std::string_view figure = lesson_on_figure_at(arena, play_projection.place_under(place));
    if (!figure.empty()) return figure;
    const Cell cell = play_projection.cells_under({place.x, place.y, 0, 0}).first;
    for (const Direction side : directions) {
        if (cell == doorway(side) && state_->dungeon.here().exit(side) == Exit::locked)
            return "keys";
    }
    return lesson_on(tile_at(arena.map, cell));
}

}  // namespace perennial::delve
