#include "game/views/dash/view.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/layout.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/lesson_ids.hpp"
#include "game/views/par_text.hpp"
#include "game/views/scenery.hpp"
#include "game/views/steering.hpp"

namespace perennial::dash {
namespace {

constexpr float clock_room = 30;
constexpr float cheer_seconds = 0.22F;

// Rounded up, so that nought is shown only when it is true.
std::string tenths_of(int ticks) {
    const int tenths = (10 * std::max(ticks, 0) + ticks_per_second - 1) / ticks_per_second;
    return fmt::format("{}.{}", tenths / 10, tenths % 10);
}

std::string_view lesson_on(Tile tile) {
    if (is_arrow(tile)) return "arrow";
    if (tile == Tile::pad) return "pad";
    return tile == Tile::gate ? "gate" : "";
}

void paint_snapshot(Canvas& canvas, const MazeSnapshot& snapshot, Rect box, int scenery) {
    const Maze& maze = snapshot.maze;
    const MazeProjection projection(maze, box);
    paint_maze(canvas, projection, maze, scenery_numbered(scenery));
    paint_route(canvas, projection, snapshot.route);
    paint_pieces(canvas, projection, maze);
    if (maze.goal != nowhere) paint_star(canvas, projection, place_of(maze.goal), 1, 0);
    if (maze.start == nowhere) return;
    const Vec2 way = place_of(maze.goal - maze.start);
    paint_cube(canvas, projection,
               {place_of(maze.start), Mood::keen, way * (1 / std::max(1.F, way.length()))});
}

}  // namespace

DashView::DashView(AnyPlaythrough& play, const Level& level, const State& state, Audio& audio)
    : play_(&play),
      level_(&level),
      state_(&state),
      scenery_(&scenery_numbered(scenery_of(play.any_level()))),
      projection_(level.maze, ViewRoom().area),
      effects_(projection_, audio) {
    Position position = first_position(level.maze, level.kind);
    for (const auto& [tick, action] : play.replay().actions) {
        const Slide made = slide(level.maze, position, directions[action]);
        follow(level.maze, level.kind, made, position);
        slides_.add(made);
    }
    slides_.catch_up();
}

void DashView::draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery) {
    paint_snapshot(canvas, {level.maze}, box, scenery);
}

void DashView::draw_picture(Canvas& canvas, const MazeSnapshot& snapshot, Rect box, int scenery) {
    paint_snapshot(canvas, snapshot, box, scenery);
}

void DashView::lay_out(const ViewRoom& room) {
    Rect box = room.area;
    take_top(box, has_clock() ? clock_room : 6);
    projection_ =
        better_of(box, MazeProjection(level_->maze, box), MazeProjection(level_->maze, box, true));
    input_.clear();
    camera().fit(room.area, room.area);
}

bool DashView::handle(const InputEvent& event) {
    if (!input_.handle(event, projection_.at(state_->position.at))) return false;
    steer();
    return true;
}

void DashView::steer() {
    while (state_->sliding_ticks == 0 && !play_->status().is_over()) {
        const std::optional<Direction> asked = input_.take();
        if (!asked) return;
        const Direction direction = projection_.meant_by(*asked);
        if (!play_->apply(SharedRules::action_number(direction)))
            effects_.bump(state_->position.at, direction);
    }
}

void DashView::follow_change(Cause cause, std::span<const Slide> slides,
                             std::optional<Direction> action) {
    if (cause == Cause::tick) return effects_.count_down(state_->ticks_left);
    hinted_ = cause == Cause::hint ? action : std::nullopt;
    if (cause == Cause::action) {
        slides_.add(slides.front());
        effects_.begin_slide(level_->maze, slides.front());
    } else if (cause != Cause::hint) {
        input_.clear();
        slides_.rewind_to(state_->slides);
        if (has_clock()) slides_.catch_up();
    }
}

void DashView::update(float seconds) {
    age_ += seconds;
    effects_.update(seconds);
    const float haste = std::max(1.F, std::abs(slides_.lag()) / 2);
    for (const Slide& made : slides_.advance(seconds * haste * ticks_per_second / slide_ticks))
        effects_.arrive(made);
}

std::optional<Slide> DashView::slide_under_way() const {
    return slides_.part() > 0 ? std::optional(*slides_.current()) : std::nullopt;
}

std::vector<Stretch> DashView::stretches_under_way() const {
    const std::optional<Slide> made = slide_under_way();
    if (!made) return {};
    // The cube accelerates all the way, so it hits the wall at its fastest.
    const float part = slides_.part();
    return stretches_of(*made, part * (0.6F + 0.4F * part));
}

Vec2 DashView::cube_place() const {
    if (slide_under_way()) return stretches_under_way().back().to;
    return place_of(slides_.finished().empty() ? level_->maze.start : slides_.finished().back().to);
}

bool DashView::has_reached_goal() const {
    return std::ranges::count(slides_.finished(), Stopper::goal, &Slide::stopper) > 0;
}

std::vector<Stretch> DashView::path() const {
    std::vector<Stretch> all;
    const auto append = [&](const std::vector<Stretch>& more) {
        all.insert(all.end(), more.begin(), more.end());
    };
    for (const Slide& made : slides_.finished()) append(stretches_of(made));
    append(stretches_under_way());
    return all;
}

bool DashView::is_acting() const {
    const bool cheers =
        state_->position.leg == Leg::done && effects_.since_arrival() < cheer_seconds;
    return slides_.is_moving() || cheers;
}

void DashView::draw_scenery(Canvas& canvas) const {
    paint_maze(canvas, projection_, level_->maze, *scenery_);
}

void DashView::draw(Canvas& canvas, float /*between_ticks*/) const {
    if (has_clock()) paint_clock(canvas, projection_, clock_bar());
    // A trail buries a piece for good. The thin line of the other variants must not hide one.
    const std::vector<Stretch> way = path();
    if (level_->kind == Kind::trail) paint_pieces(canvas, projection_, level_->maze);
    paint_path(canvas, projection_, way, level_->kind, *scenery_);
    if (level_->kind != Kind::trail) paint_pieces(canvas, projection_, level_->maze);
    draw_ends(canvas);
    if (!slides_.is_moving() && !is_ghost_ && !play_->status().is_over()) draw_guides(canvas);
    effects_.draw_streak(canvas, slide_under_way() ? std::optional(way.back()) : std::nullopt);
    paint_cube(canvas, projection_, cube());
    effects_.draw(canvas);
}

void DashView::draw_ends(Canvas& canvas) const {
    const bool has_star = has_reached_goal();
    if (level_->kind == Kind::round_trip)
        paint_home(canvas, projection_, level_->maze.start, has_star, std::sin(7 * age_));
    if (has_star) return;
    paint_star(canvas, projection_, place_of(level_->maze.goal),
               overshoot(progress(age_, 0.05F, 0.25F)) + 0.05F * std::sin(4 * age_),
               9 * std::sin(2.3F * age_));
}

// The ways that are open, until the clock starts; and where a hint or a click would lead.
void DashView::draw_guides(Canvas& canvas) const {
    const Vec2 at = place_of(state_->position.at);
    const std::optional<Direction> aim = input_.aim(projection_.at(at), camera().box());
    for (const Direction direction : SharedRules::actions(*level_, *state_)) {
        const Slide made = slide(level_->maze, state_->position, direction);
        if (direction == hinted_ || projection_.shown(direction) == aim) {
            const Color color = direction == hinted_ ? theme::gold : theme::text.faded(0.5F);
            made.for_each_cell([&](Cell cell) {
                if (cell != made.to)
                    paint_chevron(canvas, projection_, place_of(cell), direction, color);
            });
            canvas.outline(projection_.span(place_of(made.to), place_of(made.to), 0.84F),
                           0.2F * projection_.scale, 3, color);
        } else if (!has_clock() || state_->slides == 0) {
            paint_chevron(canvas, projection_,
                          at + place_of(offset(direction)) * (0.85F + 0.05F * std::sin(5 * age_)),
                          direction, theme::text.faded(0.4F));
        }
    }
}

Cube DashView::cube() const {
    Cube cube{.at = cube_place(), .opacity = is_ghost_ ? 0.75F : 1};
    const Cell end = has_reached_goal() ? level_->maze.start : level_->maze.goal;
    const Vec2 way = place_of(end) - cube.at;
    cube.gaze = way * (1 / std::max(way.length(), 1.F));
    if (const std::optional<Slide> made = slide_under_way()) {
        cube.gaze = place_of(offset(made->direction));
        cube.scale = is_vertical(made->direction) ? Vec2{0.8F, 1.3F} : Vec2{1.3F, 0.8F};
    } else {
        effects_.squash(cube);
    }
    cube.scale = cube.scale * overshoot(progress(age_, 0, 0.2F));
    const Outcome outcome = slides_.is_moving() ? Outcome::playing : play_->status().outcome;
    if (has_clock() && state_->slides > 0 && state_->ticks_left <= hurried_ticks)
        cube.mood = Mood::worried;
    if (outcome != Outcome::playing) cube.mood = outcome == Outcome::won ? Mood::glad : Mood::dazed;
    return cube;
}

ClockBar DashView::clock_bar() const {
    const float whole = real(state_->ticks_left + state_->ticks_used);
    const int own = std::clamp(state_->ticks_left, 0, level_->clock_ticks);
    return {real(own) / whole, real(std::max(0, state_->ticks_left - own)) / whole,
            effects_.alarm()};
}

Tension DashView::tension() const {
    constexpr float action_a_streak_step = 0.1F;
    constexpr float action_under_way = 0.3F;
    if (state_->slides == 0) return {};
    const float covered = real(state_->slides) / real(std::max(level_->par, state_->slides + 1));
    return {.action = action_under_way + covered + action_a_streak_step * real(effects_.streak()),
            .danger = has_clock() ? 1 - real(state_->ticks_left) / hurried_ticks : 0};
}

Readout DashView::readout(Device /*device*/) const {
    const std::string slides = counted(state_->slides, "slide");
    const std::string par = par_note(level_->par);
    const std::string result = against_par(slides, level_->par);
    if (!has_clock()) return {slides, par, {}, result};
    const int spare = state_->ticks_left - level_->clock_ticks;
    std::string news = "The clock waits for your first slide";
    if (spare > 0) news = fmt::format("{} s carried over", tenths_of(spare));
    if (state_->slides > 0) news = slides;
    return {tenths_of(state_->ticks_left) + " s", fmt::format("{} · {}", news, par), {}, result};
}

std::vector<std::string_view> DashView::pieces() const {
    std::vector<std::string_view> ids{"slide"};
    if (level_->kind == Kind::trail) ids.emplace_back("trail");
    if (level_->kind == Kind::round_trip) ids.emplace_back("return");
    if (has_clock()) ids.emplace_back("clock");
    for (const Tile tile : level_->maze.tiles.values()) {
        if (is_piece(tile)) add_once(ids, lesson_on(tile));
    }
    return ids;
}

std::vector<std::string_view> DashView::lessons() const {
    std::vector<std::string_view> ids = pieces();
    if (level_->kind == Kind::race) {
        ids.emplace_back("spare");
    } else {
        std::swap(ids[0], ids[1]);  // The variant's own rule is the most pressing.
    }
    return ids;
}

std::string_view DashView::lesson_at(Vec2 place) const {
    const Maze& maze = level_->maze;
    const Vec2 under = projection_.place_under(place);
    const Cell cell{static_cast<int>(std::lround(under.x)), static_cast<int>(std::lround(under.y))};
    if (maze.is_wall(cell)) return {};
    if (cell == state_->position.at || cell == maze.goal) return lessons().front();
    if (state_->position.trail.has(maze.tiles.index_of(cell))) return "trail";
    if (cell == maze.start && level_->kind == Kind::round_trip) return "return";
    return lesson_on(maze.tiles[cell]);
}

std::vector<Control> DashView::buttons_down() const {
    const Slide* const made = slides_.current();
    if (made == nullptr) return {};
    return {control_towards(projection_.shown(made->direction))};
}

}  // namespace perennial::dash
