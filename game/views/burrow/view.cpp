#include "game/views/burrow/view.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <optional>
#include <ranges>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/rules/time_text.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/burrow/figures.hpp"
#include "game/views/lesson_ids.hpp"
#include "game/views/scenery.hpp"

namespace perennial::burrow {
namespace {

constexpr float tile_size = 44;
constexpr Rect sight_box{0, 0, sight_tiles.x* tile_size, sight_tiles.y* tile_size};
constexpr float ending_seconds = 0.7F;
constexpr int ticks_before_peering = 18;

constexpr std::array<std::pair<Tile, std::string_view>, 4> tile_lessons{
    {{Tile::spikes, "spikes"},
     {Tile::ladder, "climb"},
     {Tile::rope, "climb"},
     {Tile::platform, "planks"}}};

std::string_view lesson_on(Kind kind) {
    constexpr std::array ids{"treasure", "treasure", "idol", "snake",    "bat",  "spider",
                             "trap",     "trap",     "idol", "supplies", "ghost"};
    return ids[static_cast<int>(kind)];
}

}  // namespace

Control control_for(Buttons button, Device device) {
    using enum Control;
    const bool is_swapped = device == Device::controller;
    return std::array{left,
                      right,
                      up,
                      down,
                      primary,
                      secondary,
                      is_swapped ? third : fourth,
                      is_swapped ? fourth : third}[std::countr_zero(button)];
}

BurrowView::BurrowView(Playthrough<Rules>& play, Audio& audio)
    : play_(&play),
      scenery_(scenery_of(play.any_level())),
      projection_(whole_cave_in({0, 0, cave_size.x * tile_size, cave_size.y * tile_size})),
      effects_(audio, camera(), projection_, cave_look(scenery_).rock) {
    cut_to_hero();
    play.listen([this](const Change<Rules>& change) { follow(change); });
}

void BurrowView::draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery) {
    // Without the route, which would give the way away.
    paint_snapshot(canvas, {{level.terrain, level.entrance, level.exit, level.things}}, box,
                   scenery);
}

void BurrowView::draw_picture(Canvas& canvas, const Snapshot& snapshot, Rect box, int scenery) {
    paint_snapshot(canvas, snapshot, box, scenery);
}

void BurrowView::lay_out(const ViewRoom& room) {
    camera().fit(sight_box, cards_.lay_out(room, sight_tiles));
}

// The margin allows for the hardest shake.
std::optional<Rect> BurrowView::opaque_box() const {
    return sight_box.grown(-10);
}

bool BurrowView::handle(const InputEvent& event) {
    if (event.type == InputEvent::Type::press) device_ = event.device;
    return false;
}

void BurrowView::before_tick(const HeldControls& held) {
    Buttons down = 0;
    for (Buttons bit = 1; bit < button::all; bit *= 2)
        down |= held.is_down(control_for(bit, device_)) ? bit : 0;
    if (down != play_->state().held) play_->act(down);
}

void BurrowView::follow(const Change<Rules>& change) {
    if (change.cause == Cause::restart) return cut_to_hero();
    if (change.cause != Cause::tick) return;
    last_hero_ = change.origin.hero;
    last_actors_ = change.origin.actors;
    since_tick_ = 0;
    const State& state = play_->state();
    const bool peers = state.hero.speed_x == 0 && state.hero.stance == Stance::ground &&
                       (state.held == button::up || state.held == button::down);
    peering_ticks_ = peers ? peering_ticks_ + 1 : 0;
    follow_hero();
    for (const Event& event : change.events) {
        const bool is_anywhere =
            event.type == Event::Type::haunted || event.type == Event::Type::exploded;
        if (is_anywhere ||
            is_in_sight({platforming::tile_of(event.x), platforming::tile_of(event.y)}))
            effects_.cue(event);
    }
}

void BurrowView::cut_to_hero() {
    last_hero_ = play_->state().hero;
    last_actors_.clear();
    peering_ticks_ = 0;
    eye_ = Follower(focus());
    cards_.forget();
    follow_hero();
}

void BurrowView::follow_hero() {
    constexpr float following_rate = 7;
    eye_.pull(focus(), following_rate, 1.F / ticks_per_second);
    const auto cell_at = [&](float side) {
        return projection_.cell_at(projection_.at(eye_.at() + sight_tiles * (0.49F * side)));
    };
    cards_.see(cell_at(-1), cell_at(1));
}

// It leads a run or a fall, and stays inside the cave.
Vec2 BurrowView::focus() const {
    const State& state = play_->state();
    const Body& hero = state.hero;
    Vec2 place = place_at(hero.x + 14 * hero.speed_x, hero.y + 8 * std::max(hero.speed_y - 512, 0));
    if (peering_ticks_ > ticks_before_peering) place.y += state.held == button::up ? -4.F : 3.5F;
    return Rect::around(place, sight_tiles.x, sight_tiles.y)
        .kept_in({-0.5F, -0.5F, cave_size.x, cave_size.y})
        .centre();
}

bool BurrowView::is_in_sight(Cell cell) const {
    return Rect::around(eye_.at(), sight_tiles.x, sight_tiles.y).grown(1).contains(place_of(cell));
}

void BurrowView::update(float seconds) {
    seconds_ += seconds;
    since_tick_ += seconds;
    effects_.update(seconds);
}

float BurrowView::settled(float between_ticks) const {
    return have_ticks_stopped(since_tick_) || play_->state().is_over() ? 1 : between_ticks;
}

Vec2 BurrowView::scroll(float between_ticks) const {
    return sight_box.centre() - projection_.at(eye_.at(settled(between_ticks)));
}

Vec2 BurrowView::hero_foot(float between_ticks) const {
    const Body& hero = play_->state().hero;
    return lerp(place_at(last_hero_.x, last_hero_.y), place_at(hero.x, hero.y),
                settled(between_ticks));
}

std::optional<Vec2> BurrowView::whereabouts(float between_ticks) const {
    return hero_foot(between_ticks) - Vec2{0, 0.45F};
}

std::optional<Vec2> BurrowView::on_board(Vec2 place, float between_ticks) const {
    const Vec2 point = projection_.at(place) + scroll(between_ticks);
    return sight_box.contains(point) ? std::optional(point) : std::nullopt;
}

void BurrowView::draw(Canvas& canvas, float between_ticks) const {
    canvas.within(sight_box, [&] {
        canvas.moved(scroll(between_ticks), [&] { draw_cave(canvas, settled(between_ticks)); });
    });
    canvas.outline(sight_box.grown(5), 14, 8,
                   play_->state().tick < ghost_tick ? theme::line : theme::lilac);
}

void BurrowView::draw_cave(Canvas& canvas, float between_ticks) const {
    const State& state = play_->state();
    const platforming::TerrainPainter cave(canvas, state.terrain, projection_, cave_look(scenery_));
    const Vec2 foot = hero_foot(between_ticks);
    cave.paint_back_wall();
    canvas.sprite("burrow/lamplight", projection_.at(foot - Vec2{0, 0.7F}), 5 * tile_size);
    paint_doors(canvas, play_->level(), projection_);
    cave.paint_fittings();
    cave.paint_rock();
    for (std::size_t index = 0; index < state.actors.size(); ++index) {
        const Actor& actor = state.actors[index];
        if (!actor.is_there()) continue;
        const bool has_past = index < last_actors_.size() &&
                              last_actors_[index].kind == actor.kind &&
                              distance(last_actors_[index].cell(), actor.cell()) <= 2;
        const Actor& past = has_past ? last_actors_[index] : actor;
        paint_actor(canvas, actor,
                    lerp(place_at(past.x, past.y), place_at(actor.x, actor.y), between_ticks),
                    seconds_, projection_);
    }
    const Cell exit = play_->level().exit;
    if (distance(state.hero.cell(), exit) <= 2 && !state.is_over())
        canvas.sprite(
            "ui/up", projection_.at(place_of(exit) - Vec2{0, 1.6F + 0.1F * std::sin(6 * seconds_)}),
            0.7F * tile_size, {theme::gold});
    const float fading = state.has_left ? 1 - progress(since_tick_, 0.3F, 0.4F) : 1;
    paint_hero(canvas, state, {foot, effects_.squash(), seconds_, (is_ghost_ ? 0.65F : 1) * fading},
               projection_);
    effects_.draw(canvas);
}

void BurrowView::draw_cards(Canvas& canvas, float /*between_ticks*/) const {
    cards_.draw(canvas, play_->level(), play_->state());
}

std::vector<Control> BurrowView::buttons_down() const {
    std::vector<Control> controls;
    for (Buttons bit = 1; bit < button::all; bit *= 2) {
        if ((play_->state().held & bit) != 0) controls.push_back(control_for(bit, device_));
    }
    return controls;
}

Tension BurrowView::tension() const {
    const State& state = play_->state();
    if (state.tick == 0) return {};
    return {.action = 0.15F + real(state.hero.cell().y) / cave_size.y,
            .danger = state.tick >= ghost_tick ? 0.9F : 1 - real(state.hearts) / 3};
}

bool BurrowView::is_acting() const {
    return play_->state().is_over() && since_tick_ < ending_seconds;
}

Readout BurrowView::readout(Device device) const {
    constexpr int warning_ticks = 20 * ticks_per_second;
    const State& state = play_->state();
    const int floors =
        (play_->level().exit.y - 1) / room_size.y - (state.hero.cell().y - 1) / room_size.y;
    const int until_ghost = ghost_tick - state.tick;
    const std::string ghost =
        until_ghost > 0
            ? "Ghost in " + time_text(until_ghost + ticks_per_second - 1, Ranking::highest_score)
            : "The ghost is here";
    Readout readout{floors > 0 ? counted(floors, "floor") + " to go down" : "Find the exit",
                    state.tick == 0 ? "The clock waits for your first move" : ghost,
                    {{Control::primary, "Jump", true, "platforming/jump"},
                     {Control::secondary, "Whip", true, "burrow/whip"},
                     {control_for(button::rope, device), "Rope", state.ropes > 0, "burrow/coil"},
                     {control_for(button::bomb, device), "Bomb", state.bombs > 0, "burrow/bomb"}},
                    fmt::format("{} of {} in treasure", with_commas(state.score),
                                with_commas(play_->level().treasure()))};
    if (until_ghost < warning_ticks) readout.headline = ghost;
    return readout;
}

// Those on what is in sight.
std::vector<std::string_view> BurrowView::lessons() const {
    const State& state = play_->state();
    std::vector<std::string_view> ids;
    if (is_in_sight(play_->level().exit)) ids.emplace_back("exit");
    ids.emplace_back("move");
    for (const Actor& actor : state.actors | std::views::reverse) {
        if (actor.is_there() && is_in_sight(actor.cell())) add_once(ids, lesson_on(actor.kind));
    }
    add_once(ids, "supplies");
    return ids;
}

std::vector<std::string_view> BurrowView::pieces() const {
    const Level& level = play_->level();
    std::vector<std::string_view> ids{"move", "exit", "supplies", "ghost"};
    for (const Thing& thing : level.things) add_once(ids, lesson_on(thing.kind));
    for (const auto& [tile, id] : tile_lessons) {
        if (std::ranges::count(level.terrain.values(), tile) > 0) add_once(ids, id);
    }
    return ids;
}

std::string_view BurrowView::lesson_at(Vec2 place) const {
    const State& state = play_->state();
    const Cell cell = projection_.cell_at(place - scroll(1));
    if (!sight_box.contains(place) || !state.terrain.contains(cell)) return "";
    if (cell == state.hero.cell()) return "move";
    if (cell == play_->level().exit) return "exit";
    for (const Actor& actor : state.actors) {
        if (actor.is_there() && actor.cell() == cell) return lesson_on(actor.kind);
    }
    for (const auto& [tile, id] : tile_lessons) {
        if (state.terrain[cell] == tile) return id;
    }
    return "";
}

}  // namespace perennial::burrow
