#include "game/views/relay/view.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "content/relay/passwords.hpp"
#include "content/relay/watch.hpp"
#include "engine/ui/theme.hpp"
#include "game/views/scenery.hpp"
#include "game/views/steering.hpp"

namespace perennial::relay {
namespace {

bool has_loose_port(const Level& level, const Switches& switches, const Node& node) {
    return std::ranges::any_of(directions, [&](Direction direction) {
        return (ports_of(level, switches, node) & port(direction)) != 0 &&
               linked_node(level, switches, node, direction) == nullptr;
    });
}

}  // namespace

GridProjection whole_floor_in(Rect box) {
    return {floor_size, box, 0, 0};
}

RelayView::RelayView(Playthrough<Rules>& play, Audio& audio)
    : play_(&play),
      audio_(&audio),
      reach_(play.level()),
      scenery_(scenery_of(play.any_level())),
      projection_(whole_floor_in(room_.area)) {
    start_over();
    play.listen([this](const Change<Rules>& change) { follow(change); });
}

void RelayView::start_over() {
    const State& state = play_->state();
    for (Steering& each : steering_) each.stop();
    for (const Role role : roles) last_places_[static_cast<int>(role)] = state.place_of(role);
    find_pending();
    selected_ = state.last_role;
    // Alone, begin with whoever has something to do.
    if (play_->moves() == 0 && pending_ != 0 && !is_pair())
        selected_ = partner_of(play_->level().devices[std::countr_zero(pending_)].stops());
    picker_.reset();
    if (play_->level().is_apart() && !state.has_chosen && !is_ghost_) open(Picker::of_roles());
}

void RelayView::become_ghost() {
    is_ghost_ = true;
    picker_.reset();
}

// The board is drawn in the window's own units.
void RelayView::lay_out(const ViewRoom& room) {
    room_ = room;
    const Rect rest = cards_.lay_out(room);
    projection_ =
        better_of(rest, whole_floor_in(rest), GridProjection(floor_size, rest, 0, 0, true));
    camera().fit(rest, rest);
    if (picker_) picker_->lay_out(room.frame, room.area);
}

void RelayView::open(Picker picker) {
    picker_.emplace(std::move(picker)).lay_out(room_.frame, room_.area);
    for (Steering& each : steering_) each.stop();
}

void RelayView::handle_picker(const InputEvent& event) {
    if (!picker_) return;
    picker_->handle(event);
    if (event.taps(Control::primary) || event.type == InputEvent::Type::pointer_down)
        audio_->play("relay/key");
    const std::optional<int> result = picker_->result();
    const bool is_of_roles = !play_->state().has_chosen;
    if (result)
        play_->act(is_of_roles ? Action{roles[*result], Action::Kind::choose}
                               : Action{selected_, Action::Kind::enter, *result});
    if (result || (picker_->is_cancelled() && !is_of_roles)) picker_.reset();
}

void RelayView::select(Role role) {
    if (play_->level().is_apart() || std::exchange(selected_, role) == role) return;
    audio_->play("relay/swap");
    for (Steering& each : steering_) each.release();
}

void RelayView::handle_tap(Vec2 point) {
    for (const Role role : roles) {
        if (cards_.box_of(role).contains(point)) return select(role);
    }
    if (!projection_.whole().grown(projection_.scale).contains(point)) return;
    const Vec2 place = projection_.place_under(point);
    steering_[static_cast<int>(selected_)].go_to(place, play_->level(), reach_, play_->state());
    effects_.add_ripple({point, theme::text.faded(0.6F), projection_.scale, 0});
}

bool RelayView::handle(const InputEvent& event) {
    using enum InputEvent::Type;
    if (event.type == press || event.type == pointer_down) device_ = event.device;
    if (event.presses(Control::primary)) ignores_work_ = picker_ || event.device == Device::mouse;
    if (picker_) {
        handle_picker(event);
        return event.type == pointer_down;
    }
    if (event.type == pointer_down) handle_tap(event.at);
    // A button on the screen is never held.
    if (event.taps(Control::primary) && event.device == Device::touch)
        steering_[static_cast<int>(selected_)].work();
    if (event.taps(Control::secondary)) select(partner_of(selected_));
    return event.type == pointer_down || event.taps(Control::secondary);
}

void RelayView::steer(Role role) {
    const Level& level = play_->level();
    const State& state = play_->state();
    const bool must_wait =
        level.options.form == Options::Form::solo && state.figure(partner_of(role)).ticks_left > 0;
    if (picker_ || !shows(role) || !state.figure(role).is_ready() || must_wait) return;
    const std::optional<Action> action =
        steering_[static_cast<int>(role)].next(level, reach_, state);
    if (!action || play_->act(*action) || action->is_move()) return;
    DeviceSet panels =
        level.is_apart() ? panels_at(level, state.switches, role, state.figure(role).to) : 0;
    // A laser's password is needed again on the way out, and is remembered for him.
    if (const DeviceSet known = panels & state.told; known != 0) {
        play_->act({role, Action::Kind::enter,
                    password_of(level, level.devices[std::countr_zero(known)])});
        return;
    }
    while (panels != 0 && state.locked[std::countr_zero(panels)] > 0) panels &= panels - 1;
    panels != 0 ? open(Picker::of_icons()) : audio_->play("ui/refuse");
}

// A tapped walk goes on after a swap only where both roles can move at once.
void RelayView::before_tick(const HeldControls& held) {
    const Role role = held.seat() == 0 ? selected_ : partner_of(selected_);
    std::array<bool, 4> ways{};
    for (const Direction direction : directions)
        ways[static_cast<int>(projection_.meant_by(direction))] =
            !picker_ && held.is_down(control_towards(direction));
    const bool works =
        (held.is_down(Control::primary) && !ignores_work_) || held.is_down(Control::third);
    steering_[static_cast<int>(role)].hold(ways, works && !picker_);
    steer(role);
}

void RelayView::find_pending() {
    const Level& level = play_->level();
    const State& state = play_->state();
    pending_ = 0;
    if (level.is_apart()) {
        if (state.shown) pending_ = DeviceSet{1} << *state.shown;
        return;
    }
    const Cell agent = state.figure(Role::agent).refuge;
    const CellSet floor = reach_.of_agent(agent, open_now(level, state));
    const CellSet graph = reach_.of_hacker(state.figure(Role::hacker).to, state.switches);
    for (const Machine& device : level.devices) {
        const DeviceSet bit = bit_of(level, device);
        bool is_of_use = (state.switches.worked & bit) == 0;
        if (device.is_held())
            is_of_use = reach_.of_agent(agent, state.switches.worked | bit) !=
                        reach_.of_agent(agent, state.switches.worked);
        if (device.kind == Machine::Kind::junction)
            is_of_use = has_loose_port(level, state.switches, *level.node_at(device.target));
        if (is_of_use && (device.is_console() ? floor.has(device.at) : graph.has(device.target)))
            pending_ |= bit;
    }
}

void RelayView::cue(const Event& event) {
    using enum Event::Type;
    constexpr std::array sounds{
        "",           "relay/open",  "relay/turn",   "relay/still", "relay/wake",
        "relay/tell", "relay/wrong", "relay/notice", "relay/alarm", "relay/prize",
        "relay/out"};
    const Vec2 at = projection_.at(event.at);
    const float tile = projection_.scale;
    if (event.type == stepped)
        return audio_->play(event.role == Role::agent ? "relay/step" : "relay/zip");
    audio_->play(sounds[static_cast<int>(event.type)]);
    if (event.type == caught) steering_[static_cast<int>(event.role)].stop();
    if (event.type == caught || event.type == refused) {
        camera().shake(5);
        effects_.add_ripple({at, theme::coral, 0.5F * tile, 4 * tile});
    } else if (event.type == took_prize || event.type == won) {
        effects_.confetti(at);
    } else if (event.type != noticed && event.type != woke) {
        effects_.add_ripple({at, theme::aqua, 0.4F * tile, 2.5F * tile});
        effects_.add({.at = at,
                      .color = theme::aqua,
                      .count = 8,
                      .speed = 5 * tile,
                      .size = 0.4F * tile,
                      .gravity = 0,
                      .sprite = "ui/spark"});
    }
}

void RelayView::follow(const Change<Rules>& change) {
    if (change.cause == Cause::restart) return start_over();
    if (change.cause == Cause::tick) {
        since_tick_ = 0;
        for (const Role role : roles)
            last_places_[static_cast<int>(role)] = change.origin.place_of(role);
    }
    if (change.action && (is_ghost_ || play_->level().is_apart())) selected_ = change.action->role;
    bool has_news = false;
    for (const Event& event : change.events) {
        cue(event);
        has_news = has_news || event.type != Event::Type::stepped;
    }
    if (has_news) find_pending();
}

void RelayView::update(float seconds) {
    constexpr float sliding_rate = 5;
    seconds_ += seconds;
    since_tick_ += seconds;
    effects_.update(seconds);
    const auto approach = [&](float& value, float goal) {
        value += std::clamp(goal - value, -sliding_rate * seconds, sliding_rate * seconds);
    };
    for (int index = 0; index < most_devices; ++index)
        approach(opened_[index], real(play_->state().switches.worked >> index & 1U));
    approach(graph_share_, is_pair() ? 0.45F : real(int{selected_ == Role::hacker}));
}

std::vector<Control> RelayView::buttons_down() const {
    const Figure& figure = play_->state().figure(selected_);
    if (figure.ticks_left == 0) return {};
    return {control_towards(projection_.shown(direction_towards(figure.from, figure.to)))};
}

}  // namespace perennial::relay
