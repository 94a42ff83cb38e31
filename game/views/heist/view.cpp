#include "game/views/heist/view.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <string>

#include <fmt/format.h>

#include "engine/rules/time_text.hpp"
#include "engine/ui/easing.hpp"
#include "engine/ui/layout.hpp"
#include "game/views/heist/arena_painter.hpp"
#include "game/views/heist/runner_painter.hpp"
#include "game/views/scenery.hpp"

namespace perennial::heist {
namespace {

constexpr float arena_tile = 24;
constexpr Rect arena_box{0, 0, arena_size.x* arena_tile, arena_size.y* arena_tile};
// A seat but the first goes back to its bot after this long with nothing held.
constexpr int longest_idle_ticks = 15 * ticks_per_second;

std::string_view lesson_on(Item item) {
    return std::array{"sword", "hammer", "mine", "siphon", "bubble"}[static_cast<int>(item)];
}

// From the first to the last.
std::string standings_of(const State& state) {
    std::array seats{0, 1, 2, 3};
    std::ranges::stable_sort(seats, {}, [&](int seat) { return state.place_of(seat); });
    std::vector<std::string> scores;
    scores.reserve(seats.size());
    for (const int seat : seats)
        scores.push_back(fmt::format("{} {}", seat_looks[seat].name, state.runners[seat].banked));
    return fmt::format("{}", fmt::join(scores, ", "));
}

}  // namespace

Control control_for(Buttons button, Device device) {
    using enum Control;
    return std::array{left,
                      right,
                      up,
                      down,
                      primary,
                      secondary,
                      device == Device::controller ? fourth : third}[std::countr_zero(button)];
}

HeistView::HeistView(Playthrough<Rules>& play, Audio& audio)
    : play_(&play),
      scenery_(scenery_of(play.any_level())),
      projection_(whole_arena_in(arena_box)),
      effects_(audio, camera(), projection_),
      newest_tick_(play.state().tick),
      eye_(projection_.at(feet_of(play.state().runners[0]))) {
    remember_places(play.state());
    play.listen([this](const Change<Rules>& change) { follow(change); });
}

void HeistView::draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery) {
    paint_snapshot(canvas, {level}, box, scenery);
}

void HeistView::draw_picture(Canvas& canvas, const Snapshot& snapshot, Rect box, int scenery) {
    paint_snapshot(canvas, snapshot, box, scenery);
}

void HeistView::lay_out(const ViewRoom& room) {
    constexpr float least_close_up = 110;
    Rect rest = scoreboard_.lay_out(room);
    const float height = fitted_in(rest, arena_box.size()).height;
    const bool has_close_up = room.frame.is_tall() && rest.height - height >= least_close_up;
    camera().fit(arena_box, has_close_up ? take_top(rest, height, 6) : rest);
    close_up_ = has_close_up ? rest : Rect{};
}

bool HeistView::handle(const InputEvent& event) {
    if (event.type == InputEvent::Type::press) device_ = event.device;
    if (event.type != InputEvent::Type::input || (event.text != "1" && event.text != "2"))
        return false;
    shares_keyboard_ = event.text == "2";
    return true;
}

SeatLook HeistView::seat_look(int seat) const {
    return seat_looks[seat];
}

SeatInput HeistView::seat_input(const HeldControls& held) const {
    Buttons down = held.is_down(Control::fourth) ? button::use : 0;
    for (Buttons bit = 1; bit < button::all; bit *= 2)
        down |= held.is_down(control_for(bit, Device::keyboard)) ? bit : 0;
    return static_cast<SeatInput>(down);
}

void HeistView::before_tick(const HeldControls& held) {
    const int seat = held.seat();
    const Buttons down = seat_input(held);
    const Runner& runner = play_->state().runners[seat];
    idle_ticks_[seat] = down == 0 && !runner.is_bot ? idle_ticks_[seat] + 1 : 0;
    if (seat > 0 && idle_ticks_[seat] > longest_idle_ticks) {
        play_->act({seat, given_to_bot});
    } else if (runner.is_bot ? down != 0 : down != runner.held) {
        play_->act({seat, down});
    }
}

void HeistView::remember_places(const State& state) {
    for (int seat = 0; seat < seat_count; ++seat) last_feet_[seat] = feet_of(state.runners[seat]);
}

void HeistView::follow(const Change<Rules>& change) {
    if (change.cause == Cause::action) return;
    const State& state = play_->state();
    remember_places(change.cause == Cause::tick ? change.origin : state);
    if (change.cause == Cause::restart) newest_tick_ = state.tick;
    if (change.cause == Cause::rollback) rollbacks_.begin(change.origin);
    if (match_) rollbacks_.follow(state);
    for (const Event& event : change.events) {
        if (!match_ || rollbacks_.is_news(event, state.tick))
            effects_.cue(event, is_played_here(event.seat));
    }
    if (state.tick <= newest_tick_) return;
    newest_tick_ = state.tick;
    since_tick_ = 0;
    effects_.cue_clock(play_->level(), state.tick);
}

void HeistView::update(float seconds) {
    constexpr float following_rate = 7;
    seconds_ += seconds;
    since_tick_ += seconds;
    effects_.update(seconds);
    rollbacks_.update(seconds);
    const Body& body = own_runner().body;
    eye_.pull(projection_.at(place_at(body.x + 14 * body.speed_x, body.y - tile_units)),
              following_rate, seconds);
}

// A runner who returns from the lava does not glide there.
Vec2 HeistView::foot_of(int seat, float between_ticks) const {
    const Vec2 now = feet_of(play_->state().runners[seat]);
    const bool is_still = have_ticks_stopped(since_tick_) || (now - last_feet_[seat]).length() > 2;
    return (is_still ? now : lerp(last_feet_[seat], now, between_ticks)) +
           rollbacks_.shift_of(seat);
}

std::optional<Vec2> HeistView::whereabouts(float between_ticks) const {
    return foot_of(own_seat(), between_ticks) - Vec2{0, 0.5F};
}

std::optional<Vec2> HeistView::on_board(Vec2 place, float /*between_ticks*/) const {
    return projection_.at(place);
}

void HeistView::draw_scenery(Canvas& canvas) const {
    ArenaPainter(canvas, play_->level(), projection_).paint_scenery(scenery_);
}

// The player's own runner is drawn last. Those that are played at this screen are marked.
void HeistView::draw(Canvas& canvas, float between_ticks) const {
    const State& state = play_->state();
    const ArenaPainter arena(canvas, play_->level(), projection_, seconds_);
    arena.paint_fixtures(state);
    for (int after_own = seat_count - 1; after_own >= 0; --after_own) {
        const int seat = (own_seat() + after_own) % seat_count;
        const Runner& runner = state.runners[seat];
        if (!runner.is_present()) continue;
        const Vec2 foot = foot_of(seat, between_ticks);
        paint_runner(
            canvas, runner, seat,
            {foot, effects_.squash(seat), seconds_, is_ghost_ && !runner.is_bot ? 0.7F : 1},
            projection_);
        if (!is_played_here(seat)) continue;
        const float size = state.tick < 0 ? 1.6F + 0.2F * std::sin(7 * seconds_) : 1;
        canvas.sprite("heist/marker", projection_.at(foot - Vec2{0, 1.5F + 0.4F * size}),
                      0.7F * arena_tile, {seat_looks[seat].color, {size, size}});
    }
    arena.paint_vines(state);
    arena.paint_lava(state.tick);
    effects_.draw(canvas);
}

void HeistView::draw_close_up(Canvas& canvas, float between_ticks) const {
    constexpr float columns = 16;
    const float width = columns * arena_tile;
    const Rect seen = Rect::around(eye_.at(), width, width * close_up_.height / close_up_.width)
                          .kept_in(arena_box);
    canvas.within(close_up_.grown(-3), [&] {
        canvas.mapped(seen, close_up_, [&] {
            draw_scenery(canvas);
            draw(canvas, between_ticks);
        });
    });
    canvas.outline(close_up_, 9, 4, theme::line);
}

void HeistView::draw_cards(Canvas& canvas, float between_ticks) const {
    constexpr int ticks_a_count = countdown_ticks / 3;
    const State& state = play_->state();
    scoreboard_.draw(canvas, state, play_->confirmed_state(), match_);
    if (!close_up_.is_empty()) draw_close_up(canvas, between_ticks);
    if (play_->ticks() == 0 || state.tick >= 0) return;
    const Vec2 middle = camera().box().centre();
    const float shown = real((state.tick + countdown_ticks) % ticks_a_count) / ticks_a_count;
    canvas.disc(middle, 34 + 8 * (1 - ease_out(shown)), theme::shadow.faded(0.85F));
    canvas.text(std::to_string((ticks_a_count - 1 - state.tick) / ticks_a_count), middle,
                theme::title(theme::gold, Align::centre));
}

std::vector<Control> HeistView::buttons_down() const {
    std::vector<Control> controls;
    for (Buttons bit = 1; bit < button::all; bit *= 2) {
        if ((own_runner().held & bit) != 0) controls.push_back(control_for(bit, device_));
    }
    return controls;
}

Tension HeistView::tension() const {
    const State& state = play_->state();
    if (state.tick <= 0) return {};
    const Runner& me = own_runner();
    const bool leads = me.banked > 0 && state.place_of(own_seat()) == 1;
    if (state.tick >= doubled_from_tick) return {.action = 1, .danger = leads ? 0 : 0.7F};
    return {
        .action = 0.25F + 0.3F * real(state.tick) / match_ticks + 0.4F * real(me.load) / most_load,
        .danger = me.is_present() ? 0 : 0.9F};
}

bool HeistView::is_acting() const {
    return play_->state().is_over() && since_tick_ < 0.8F;
}

std::string HeistView::footnote(Device device) const {
    const State& state = play_->state();
    if (match_) return fmt::format("You are {}", seat_looks[match_->own_seat].name);
    if (state.tick < 0 && shares_keyboard_)
        return "The second plays with arrows, Enter, right Shift and /";
    if (play_->ticks() == 0 && device != Device::touch)
        return "Friends join with a controller, or press 2 to share the keys";
    if (!state.is_solo) return "A match with friends has no score, and one star";
    return fmt::format("Bank {} for the second star", std::max(play_->level().target, 1));
}

Readout HeistView::readout(Device device) const {
    const State& state = play_->state();
    const Item item = own_runner().item;
    const bool is_shared = !state.is_solo && !match_;
    const int left = match_ticks - std::max(state.tick, 0);
    const std::string clock = time_text(left + ticks_per_second - 1, Ranking::highest_score) +
                              (state.tick >= doubled_from_tick ? ", double!" : " left");
    return {
        state.is_over() ? "Time's up" : clock,
        footnote(device),
        {{Control::primary, "Jump", true, "platforming/jump"},
         {Control::secondary, "Strike", true, art_of(item == Item::hammer ? item : Item::nothing)},
         {control_for(button::use, device), "Use", item > Item::hammer || is_shared,
          item > Item::hammer ? art_of(item) : "heist/crate"}},
        standings_of(state)};
}

std::vector<std::string_view> HeistView::lessons() const {
    const State& state = play_->state();
    const Level& level = play_->level();
    const Runner& me = own_runner();
    std::vector<std::string_view> ids;
    if (me.vine != none) ids.emplace_back("vine");
    if (level.rises_by(state.tick + lava_warning_ticks) > level.rises_by(state.tick))
        ids.emplace_back("lava");
    if (me.item != Item::nothing) ids.push_back(lesson_on(me.item));
    if (me.is_laden()) ids.emplace_back("load");
    ids.insert(ids.end(), {me.load > 0 ? "deposit" : "node", "sword", "move"});
    return ids;
}

std::vector<std::string_view> HeistView::pieces() const {
    const Level& level = play_->level();
    std::vector<std::string_view> ids{"node", "deposit", "move", "sword"};
    if (!level.crates.empty()) ids.emplace_back("crate");
    if (!level.vines.empty()) ids.emplace_back("vine");
    if (!level.ropes.empty()) ids.emplace_back("rope");
    if (!level.lava.empty()) ids.emplace_back("lava");
    return ids;
}

std::string_view HeistView::lesson_at(Vec2 place) const {
    const Level& level = play_->level();
    const Cell cell = projection_.cell_at(place);
    const auto is_on = [&](const std::vector<Cell>& things) {
        return std::ranges::any_of(
            things, [&](Cell at) { return at == cell || at == cell + Direction::down; });
    };
    if (is_on({level.deposit, level.deposit + Direction::right})) return "deposit";
    if (is_on(level.nodes)) return "node";
    if (is_on(level.crates)) return "crate";
    if (is_on(level.vines)) return "vine";
    if (is_on({own_runner().body.cell()})) return "move";
    for (const auto& [at, length] : level.ropes) {
        if (cell.x == at.x && cell.y >= at.y && cell.y <= at.y + length) return "rope";
    }
    const bool is_lava = cell.y >= level.lava_row(level.rises_by(play_->state().tick));
    return is_lava && level.terrain.contains(cell) ? "lava" : "";
}

}  // namespace perennial::heist
