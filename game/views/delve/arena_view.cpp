#include "game/views/delve/arena_view.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "content/delve/arena/boss.hpp"
#include "content/delve/arena/common_rules.hpp"
#include "content/delve/arena/hero.hpp"
#include "content/delve/arena/wares.hpp"
#include "engine/core/text.hpp"
#include "game/views/delve/piece_lessons.hpp"
#include "game/views/delve/species_look.hpp"
#include "game/views/delve/summary.hpp"
#include "game/views/delve/theme_style.hpp"
#include "game/views/delve/ware_painter.hpp"
#include "game/views/scenery.hpp"

namespace perennial::delve {
namespace {

constexpr float jolt_seconds = 0.3F;
constexpr float falling_seconds = 0.4F;
constexpr float before_summary_seconds = 1.2F;
constexpr float summary_seconds = 2.6F;
constexpr float announcement_seconds = 3.2F;
constexpr float boss_bar_seconds = 5;  // To drain from full.

// On the wall at the foot of the window, to the left of its door.
Rect build_box_in(Rect window) {
    const float wall = window.height / room_height;
    const float height = std::max(0.68F * wall, 18.F);
    return {window.x + wall / 2, window.bottom() - (wall + height) / 2 - 1, 0.42F * window.width,
            height};
}

Plate plate_of_floor(int floor) {
    const Species boss = floor_bosses[floor - 1];
    return {look_of(boss).art, "Floor " + std::to_string(floor),
            "The " + std::string(traits_of(boss).name) + " waits at its end."};
}

}  // namespace

ArenaView::ArenaView(AnyPlaythrough& play, Audio& audio, const TileProjection& projection)
    : play_(&play), effects_(audio, camera(), projection) {}

void ArenaView::lay_out(const ViewRoom& room) {
    layout_ = HudLayout(room);
    camera().fit(play_projection.room_box(), layout_.window);
}

void ArenaView::before_tick(const HeldControls& held) {
    const auto axis = [&](Control less, Control more) {
        return int{held.is_down(more)} - int{held.is_down(less)};
    };
    const Arena& arena = *hud().arena;
    Input input{heading_of({axis(Control::left, Control::right), axis(Control::up, Control::down)}),
                held.is_down(Control::primary), held.is_down(Control::secondary)};
    if (arena.is_second_edition()) {
        // These are the triggers, for a thumb that is on the right stick.
        input.sword = input.sword || held.is_down(Control::fifth);
        input.fire = input.fire || held.is_down(Control::sixth);
        input.roll = held.is_down(Control::third);
        // The aim is sent only with an attack, so that a wandering mouse does not fill the replay.
        const bool attacks =
            input.sword || input.fire || arena.hero.wants_swing || arena.hero.wants_fire;
        const std::optional<Vec2> hero = on_board(whereabouts(1).value_or(Vec2{}), 1);
        const Vec2 aim = attacks && hero ? held.aim_from(*hero) * tile : Vec2{};
        if (aim != Vec2{})
            input.aim = aim_towards({static_cast<int>(aim.x), static_cast<int>(aim.y)});
    }
    if (input != arena.hero.held) play_->apply(CommonRules::action_number(input));
}

void ArenaView::announce(Plate plate) {
    announcement_ = std::move(plate);
    since_announcement_ = 0;
}

void ArenaView::note_restart() {
    effects_.clear();
    since_announcement_ = announcement_seconds;
    since_end_ = 0;
}

void ArenaView::note_tick(const Arena& before, std::span<const Event> events) {
    const Arena& arena = *hud().arena;
    since_tick_ = 0;
    if (arena.hero.health != before.hero.health) since_health_changed_ = 0;
    for (const Event& event : events) {
        effects_.cue(event);
        if (event.type == Event::Type::descended) announce(plate_of_floor(arena.floor));
        if (event.type == Event::Type::took && event.item.item_type == ItemType::charm)
            announce(plate_of(event.item));
    }
    effects_.trail(arena);
}

void ArenaView::update(float seconds) {
    for (float* const age :
         {&since_start_, &since_tick_, &since_health_changed_, &since_announcement_})
        *age += seconds;
    const Enemy* const boss = boss_in(*hud().arena);
    if (boss == nullptr || boss->health == boss->max_health) {
        boss_health_lately_ = 1;
    } else {
        approach(boss_health_lately_, real(boss->health) / real(boss->max_health),
                 seconds / boss_bar_seconds);
    }
    if (hud().is_over()) since_end_ += seconds;
    effects_.update(seconds);
    animate(seconds);
}

bool ArenaView::has_stopped() const {
    return hud().is_over() || have_ticks_stopped(since_tick_);
}

bool ArenaView::is_acting() const {
    // After a loss the summary stays up, and Retry need not wait for it.
    const HudData now = hud();
    return now.is_over() &&
           since_end_ < before_summary_seconds + (now.has_won ? summary_seconds : 1);
}

FrameState ArenaView::frame_state_of(const Arena& before, float between_ticks) const {
    return {before, *hud().arena, has_stopped() ? 1 : between_ticks, since_start_};
}

HeroPose ArenaView::pose_at(Vec2 place) const {
    const HudData now = hud();
    return {.place = place,
            .is_walking = now.arena->hero.held.heading != Heading::none && !has_stopped(),
            .is_ghost = is_ghost_,
            .fallen = !now.has_won ? ease_out(progress(since_end_, 0, falling_seconds)) : 0,
            .leap = now.has_won ? 0.4F * std::abs(std::sin(7 * since_end_)) : 0};
}

void ArenaView::draw_scenery(Canvas& canvas) const {
    canvas.rounded(play_projection.room_box().grown(4), 14, abyss);
}

void ArenaView::draw_card_frames(Canvas& canvas) const {
    paint_card_frames(canvas, layout_, hud());
}

std::optional<Rect> ArenaView::opaque_box() const {
    return play_projection.room_box().grown(-Effects::hardest_shake);
}

void ArenaView::draw_cards(Canvas& canvas, float between_ticks) const {
    if (!layout_.minimap.is_empty()) draw_minimap(canvas, layout_.minimap, between_ticks);
    draw_caption(canvas, layout_.caption);
    paint_standing(canvas, layout_, hud(), 1 - progress(since_health_changed_, 0, jolt_seconds));
    const Arena& arena = *hud().arena;
    if (arena.is_second_edition() && !hud().is_over()) {
        paint_build(canvas, build_box_in(layout_.window), arena.hero.build);
        draw_plate(canvas);
    }
    if (since_end_ > before_summary_seconds) {
        paint_summary(canvas, layout_.window, hud(), play_->status().score,
                      since_end_ - before_summary_seconds);
    }
}

// It keeps to the half of the window that the hero is not in.
void ArenaView::draw_plate(Canvas& canvas) const {
    const Arena& arena = *hud().arena;
    const std::optional<Vec2> hero = on_board(whereabouts(1).value_or(Vec2{}), 1);
    const bool is_at_top =
        hero && hero->y > play_projection.room_box().centre().y + 1.5F * play_scale;
    if (const Item* const ware = ware_under_hero(arena))
        return paint_plate(canvas, layout_.window, offer_of(arena, *ware), is_at_top, 1);
    const float shown =
        std::min(progress(since_announcement_, 0, 0.2F),
                 1 - progress(since_announcement_, announcement_seconds - 0.3F, 0.3F));
    paint_plate(canvas, layout_.window, announcement_, is_at_top, shown);
}

void ArenaView::draw_boss_bar(Canvas& canvas, float filled) const {
    const Arena& arena = *hud().arena;
    if (const Enemy* const boss = boss_in(arena); boss != nullptr && !boss->is_dormant()) {
        paint_boss_bar(canvas, boss->species, filled * real(boss->health) / real(boss->max_health),
                       filled * boss_health_lately_);
    }
}

std::string_view ArenaView::lesson_on_build_at(Vec2 place) const {
    const std::optional<Charm> charm = charm_shown_at(
        build_box_in(layout_.window), hud().arena->hero.build, camera().to_window(place));
    return charm ? spec_of(*charm).id : "";
}

Tension ArenaView::tension() const {
    constexpr float worrying_health = 0.7F * first_hearts;
    return {.action = action(), .danger = 1 - real(hud().arena->hero.health) / worrying_health};
}

Readout ArenaView::readout(Device /*device*/) const {
    const Arena& arena = *hud().arena;
    Readout readout{
        headline(),
        counted(play_->status().score, "point"),
        {{Control::primary, "Sword", true, "delve/sword"},
         {Control::secondary, "Fireball", arena.hero.magic >= fireball_cost, "delve/fireball"}},
        result()};
    if (arena.is_second_edition()) {
        readout.prompts.push_back({Control::third, "Roll", true, "delve/roll"});
        readout.fresh_start = "New dungeon";
    }
    return readout;
}

std::vector<Control> ArenaView::buttons_down() const {
    const Input held = hud().is_over() ? Input{} : hud().arena->hero.held;
    const Point way = stride(held.heading, tile);
    std::vector<Control> down;
    for (const auto& [control, is_down] : {std::pair(Control::left, way.x < 0),
                                           {Control::right, way.x > 0},
                                           {Control::up, way.y < 0},
                                           {Control::down, way.y > 0},
                                           {Control::primary, held.sword},
                                           {Control::secondary, held.fire},
                                           {Control::third, held.roll}}) {
        if (is_down) down.push_back(control);
    }
    return down;
}

int ArenaView::scenery() const {
    const int floors_down = std::max(hud().arena->floor - 1, 0);
    return (scenery_of(play_->any_level()) + floors_down) % scenery_count;
}

std::vector<std::string_view> ArenaView::discoveries() const {
    const Arena& arena = *hud().arena;
    std::vector<std::string_view> ids;
    for (const Enemy& enemy : arena.enemies) {
        if (enemy.is_fighting()) ids.push_back(lesson_on(enemy.species));
    }
    for (const Build::Held& held : arena.hero.build.charms) ids.push_back(spec_of(held.charm).id);
    return ids;
}

std::vector<std::string_view> ArenaView::fighting_lessons() const {
    const Arena& arena = *hud().arena;
    const auto is_near = [&](Point place) {
        return is_within(place, arena.hero.at, arena.horizon * tile / 2);
    };
    std::vector<std::string_view> ids{"sword"};
    // The later a species joined the game, the more there is to say of it.
    for (const Species species : all_species | std::views::reverse) {
        const bool is_met = std::ranges::any_of(arena.enemies, [&](const Enemy& enemy) {
            return enemy.species == species &&
                   (enemy.is_fighting() || (species == Species::keg && is_near(enemy.at)));
        });
        if (is_met) ids.push_back(lesson_on(species));
    }
    ids.emplace_back("fireball");
    if (arena.is_second_edition()) ids.emplace_back("roll");
    for (const Item& item : arena.items) {
        if (!is_near(item.at)) continue;
        if (item.station != Station::none) ids.push_back(lesson_on(item.station));
        if (lesson_on(item) == "potions") ids.emplace_back("potions");
    }
    return ids;
}

}  // namespace perennial::delve
