#include "game/views/delve/expedition/view.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "content/delve/expedition/variant_spec.hpp"
#include "engine/core/text.hpp"
#include "game/views/delve/expedition/map_objects.hpp"
#include "game/views/delve/expedition/minimap.hpp"
#include "game/views/delve/land/ground_painter.hpp"
#include "game/views/delve/land/map_picture.hpp"
#include "game/views/delve/land/props.hpp"
#include "game/views/delve/piece_lessons.hpp"
#include "game/views/delve/room_painter.hpp"
#include "game/views/delve/theme_style.hpp"

namespace perennial::delve {
namespace {

using maps::Family;
using maps::MarkType;
using maps::Terrain;

constexpr Rect window = play_projection.room_box();
constexpr TileProjection world_projection{{}, GroundCache::tile_size};
constexpr float following_rate = 7;
constexpr float camera_lead = 1.2F;  // In tiles, ahead of a hero who walks.
constexpr float room_pull = 0.7F;    // Towards the middle of a cellar's room.
constexpr int noticing_reach = 3;
constexpr int dawning_ticks = 24;

struct VariantText {
    std::string_view title;
    std::string_view count;  // What progress is counted in.
    std::string_view quest;  // With how many are left before it.
    std::string_view left;
    std::string_view exit;
    std::string_view victory;
    std::string_view extra;  // What the second star is for.
    std::string_view to_extra;
};

// In the order of Family.
constexpr std::array<VariantText, 4> variant_texts{{
    {"Halls", "Braziers", "brazier", "to light", "The stairs are open", "The halls are lit",
     "chest", "still shut"},
    {"Caverns", "Relics", "relic", "to find", "Escape by the stairs", "The relics are yours",
     "chest", "still shut"},
    {"Cellar", "Rooms", "", "", "Find the stairs", "You found the stairs", "room",
     "not yet entered"},
    {"Island", "Dug up", "treasure", "to dig up", "Back to the boat", "You sail away rich", "mound",
     "not yet dug"},
}};

const VariantText& wording_of(const Expedition& level) {
    return variant_texts[static_cast<int>(level.family)];
}

int awake_in(const Arena& arena) {
    return static_cast<int>(std::ranges::count_if(arena.enemies, &Enemy::is_fighting));
}

// The rooms of a cellar that have been entered, or else the parts of the goal that are done.
int progress_in(const Expedition& level, const ExpeditionState& state) {
    if (level.family == Family::cellar) return static_cast<int>(state.entered.size());
    return static_cast<int>(
        std::ranges::count_if(state.interactables, [&](const Interactable& each) {
            return each.mark.type == spec_of(level.family).quest && each.is_done;
        }));
}

}  // namespace

ExpeditionView::ExpeditionView(AnyPlaythrough& play, std::span<const Expedition> parts,
                               const ExpeditionState& state, Audio& audio)
    : ArenaView(play, audio, world_projection),
      parts_(parts),
      level_(&parts[state.part]),
      state_(&state),
      extent_(level_->world->map.extent()),
      before_(state.arena),
      fog_(level_->family, state),
      ground_cache_(level_->world->map, scenery()),
      middle_(focus()) {}

void ExpeditionView::show_part() {
    if (level_ != &parts_[state_->part]) {
        level_ = &parts_[state_->part];
        extent_ = level_->world->map.extent();
        ground_cache_ = GroundCache(level_->world->map, scenery());
    }
    before_ = state_->arena;
    fog_ = FogOfWar(level_->family, *state_);
    middle_ = Follower(focus());
}

void ExpeditionView::draw_picture(Canvas& canvas, const Expedition& level, Rect box,
                                  int /*scenery*/) {
    paint_map(canvas, level.world->map, level.world->map.extent(), box);
}

void ExpeditionView::draw_picture(Canvas& canvas, const maps::Map& map, Rect box, int /*scenery*/) {
    paint_map(canvas, map, map.box(), box);
}

void ExpeditionView::follow(Cause cause, const ExpeditionState& origin,
                            std::span<const Event> events) {
    if (cause == Cause::restart) {
        note_restart();
        show_part();
    }
    if (cause != Cause::tick) return;
    before_ = origin.arena;
    if (origin.part != state_->part) show_part();
    middle_.pull(focus(), following_rate, 1.F / ticks_per_second);
    note_tick(origin.arena, events);
}

Vec2 ExpeditionView::focus() const {
    const Hero& hero = state_->arena.hero;
    const Vec2 place = in_tiles(hero.at);
    if (level_->family != Family::cellar && !level_->world->is_camp) {
        return place + in_tiles(stride(hero.held.heading, tile)) * camera_lead;
    }
    for (const maps::Box room : level_->world->map.rooms) {
        if (room.contains(cell_of(hero.at)))
            return lerp(place, in_tiles(centre_of(room.middle())), room_pull);
    }
    // A camp's wares lie in a space like its lair's, on the other side of the door.
    if (level_->world->is_camp) {
        const maps::Box lair = level_->world->map.rooms.front();
        return lerp(place, in_tiles(centre_of(lair.middle() - Cell{lair.size.x + 1, 0})),
                    room_pull);
    }
    return place;
}

Vec2 ExpeditionView::view_place(float between_ticks) const {
    return middle_.at(frame_state_of(before_, between_ticks).between_ticks);
}

std::optional<Vec2> ExpeditionView::whereabouts(float between_ticks) const {
    return frame_state_of(before_, between_ticks).hero_place() + floor_shift(state_->part);
}

std::optional<Vec2> ExpeditionView::on_board(Vec2 place, float between_ticks) const {
    const Vec2 at =
        window.centre() +
        (place - floor_shift(state_->part) - view_place(between_ticks)) * GroundCache::tile_size;
    return window.contains(at) ? std::optional(at) : std::nullopt;
}

void ExpeditionView::draw(Canvas& canvas, float between_ticks) const {
    const TileProjection projection =
        GroundCache::projection_for(canvas.viewport(), view_place(between_ticks), window);
    ground_cache_.bake(canvas, projection, window);
    canvas.within(window, [&] {
        draw_land(canvas, projection, between_ticks);
        effects().draw(canvas, projection.origin);
    });
    if (!level_->world->is_camp)
        paint_pointer(canvas, projection, window, *level_, *state_, seconds());
    draw_boss_bar(canvas, 1);
    // A new map comes out of the dark.
    if (state_->part > 0 && state_->arena.clock < dawning_ticks)
        canvas.fill(window, abyss.faded(1 - real(state_->arena.clock) / dawning_ticks));
    paint_window_frame(canvas);
}

void ExpeditionView::draw_minimap(Canvas& canvas, Rect box, float /*between_ticks*/) const {
    paint_minimap(canvas, box, *level_, extent_, *state_, seconds());
}

void ExpeditionView::draw_land(Canvas& canvas, const TileProjection& projection,
                               float between_ticks) const {
    const maps::Box cells =
        projection.cells_under(window).grown(1).cut_to(level_->world->map.box());
    FrameState frame = frame_state_of(before_, between_ticks);
    ground_cache_.draw(canvas, projection, window);
    paint_obstacles(canvas, projection, state_->arena, cells, "delve/barrel");
    paint_map_objects(canvas, projection, *level_, *state_, cells, seconds());
    frame.shows = [&](Point place) {
        return cells.contains(cell_of(place)) && state_->fog[cell_of(place)] == Fog::lifted;
    };
    paint_items(canvas, projection, frame);
    fog_.draw(canvas, projection, window);
    frame.shows = [&](Point place) { return cells.contains(cell_of(place)) && fog_.shows(place); };
    paint_figures(canvas, projection, frame, pose_at(frame.hero_place()));
}

void ExpeditionView::draw_caption(Canvas& canvas, Rect box) const {
    if (level_->world->is_camp) {
        const ThemeStyle& lair = style_of(Theme::boss_room);
        return state_->entered.empty()
                   ? paint_caption(canvas, box, "Camp", "Choose and buy, and then go on.")
                   : paint_caption(canvas, box, lair.title, lair.advice);
    }
    const VariantText& variant_text = wording_of(*level_);
    const int left = left_for_star(*level_, *state_);
    std::string advice = fmt::format(
        "{} {}.",
        left == 0 ? fmt::format("No {}", variant_text.extra) : counted(left, variant_text.extra),
        variant_text.to_extra);
    const Tile ground = state_->arena.map[cell_of(state_->arena.hero.at)];
    if (ground == Tile::cover) advice = "Hidden: sleepers wake only close by.";
    if (!state_->bars.empty()) advice = "Barred until every foe falls.";
    paint_caption(canvas, box, variant_text.title, advice);
}

HudData ExpeditionView::hud() const {
    const MarkType quest = spec_of(level_->family).quest;
    const bool is_cellar = level_->family == Family::cellar;
    const VariantText& variant_text = wording_of(*level_);
    if (state_->arena.is_second_edition()) {
        return {&state_->arena,      state_->keys(),  state_->ticks(),    {"delve/stairs", "Floor"},
                state_->arena.floor, state_->has_won, "The boss is slain"};
    }
    return {.arena = &state_->arena,
            .keys = state_->keys(),
            .ticks = state_->arena.clock,
            .progress = {is_cellar ? "delve/arch" : art_of(quest), variant_text.count},
            .done = progress_in(*level_, *state_),
            .has_won = state_->has_won,
            .victory = std::string(variant_text.victory)};
}

std::string ExpeditionView::headline() const {
    const VariantText& variant_text = wording_of(*level_);
    const int left = state_->left_of(spec_of(level_->family).quest);
    if (state_->has_won) return "Victory";
    if (state_->arena.stats.has_slain_boss) return "Take the stairs";
    if (level_->world->is_camp)
        return fmt::format("Slay the {}", traits_of(floor_bosses[state_->arena.floor - 1]).name);
    return left == 0 ? std::string(variant_text.exit)
                     : fmt::format("{} {}", counted(left, variant_text.quest), variant_text.left);
}

float ExpeditionView::action() const {
    if (level_->world->is_camp) return state_->entered.empty() ? 0 : 1;
    const int done = progress_in(*level_, *state_);
    const int whole = level_->family == Family::cellar
                          ? static_cast<int>(level_->world->map.rooms.size())
                          : done + state_->left_of(spec_of(level_->family).quest);
    return std::min(1.F, 0.45F * real(done) / real(whole) + 0.14F * real(awake_in(state_->arena)));
}

bool ExpeditionView::is_near(Terrain ground) const {
    const maps::Map& map = level_->world->map;
    return !maps::Box::around(cell_of(state_->arena.hero.at), noticing_reach)
                .cut_to(map.box())
                .where([&](Cell cell) {
                    return map.ground[cell] == ground && state_->sight.shows(cell);
                })
                .empty();
}

std::vector<std::string_view> ExpeditionView::lessons() const {
    const bool is_by_a_mound =
        std::ranges::any_of(state_->interactables, [&](const Interactable& each) {
            return each.strokes > 0 && is_within(centre_of(each.mark.at), state_->arena.hero.at,
                                                 2 * noticing_reach * tile);
        });
    const bool has_tall_grass = level_->family == Family::caverns && is_near(Terrain::grass);
    std::vector<std::string_view> ids;
    for (const auto& [id, is_due] :
         {std::pair(spec_of(level_->family).variant, !level_->world->is_camp),
          {"dig", is_by_a_mound},
          {"lever", is_near(Terrain::gate)},
          {"secret", is_near(Terrain::secret_door)}}) {
        if (is_due) ids.push_back(id);
    }
    std::ranges::copy(fighting_lessons(), std::back_inserter(ids));
    for (const auto& [id, is_due] :
         {std::pair("spikes", is_near(Terrain::trap)),
          {"cover", has_tall_grass || is_near(Terrain::forest)},
          {"mire", is_near(Terrain::mud) || is_near(Terrain::shallows)},
          {"slip", is_near(Terrain::crystal) || is_near(Terrain::snow)}}) {
        if (is_due) ids.emplace_back(id);
    }
    return ids;
}

std::string_view ExpeditionView::lesson_on_ground(Cell cell) const {
    const std::string_view own = lesson_on(level_->world->map.ground[cell]);
    return own.empty() ? lesson_on(state_->arena.map[cell]) : own;
}

std::vector<std::string_view> ExpeditionView::pieces() const {
    const ExpeditionWorld& world = *level_->world;
    // The second edition has too much for one card. It shows what is in sight, and teaches the rest
    // as it is met.
    const bool has_floors = state_->arena.is_second_edition();
    const auto is_told = [&](Cell cell) { return !has_floors || state_->sight.shows(cell); };
    // Enemies drop potions and treasure.
    std::set<std::string_view> ids{spec_of(level_->family).variant, "sword", "fireball", "potions",
                                   "treasure"};
    if (has_floors) ids.insert({"roll", "aim", "floors"});
    for (const Enemy& enemy : world.arena.enemies) {
        if (is_told(cell_of(enemy.at)) && enemy.is_hostile()) ids.insert(lesson_on(enemy.species));
    }
    for (const Item& item : world.arena.items) {
        if (is_told(cell_of(item.at))) ids.insert(lesson_on(item.item_type));
    }
    for (const Interactable& each : world.interactables) {
        if (!is_told(each.mark.at)) continue;
        ids.insert(lesson_on(each.mark.type));
        for (const Species species : first_species) {
            if (each.ambush[species] > 0) ids.insert(lesson_on(species));
        }
    }
    world.map.box().for_each([&](Cell cell) {
        if (is_told(cell)) ids.insert(lesson_on_ground(cell));
    });
    ids.erase("");
    return {ids.begin(), ids.end()};
}

// It tells nothing of what the hero cannot see.
std::string_view ExpeditionView::lesson_at(Vec2 place) const {
    if (const std::string_view charm = lesson_on_build_at(place); !charm.empty()) return charm;
    const TileProjection projection{window.centre() - view_place(1) * GroundCache::tile_size,
                                    GroundCache::tile_size};
    const Cell cell = projection.cells_under({place.x, place.y, 0, 0}).first;
    if (!window.contains(place) || !state_->fog.contains(cell) || !state_->sight.shows(cell))
        return "";
    const std::string_view figure =
        lesson_on_figure_at(state_->arena, projection.place_under(place));
    if (!figure.empty()) return figure;
    for (const Interactable& each : state_->interactables) {
        if (each.mark.at == cell) return lesson_on(each.mark.type);
    }
    return cell == level_->world->exit ? spec_of(level_->family).variant : lesson_on_ground(cell);
}

}  // namespace perennial::delve
