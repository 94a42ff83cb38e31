#include "game/views/fold/view.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "content/fold/solver.hpp"
#include "engine/core/text.hpp"
#include "game/views/par_text.hpp"

namespace perennial::folding {
namespace {

using Phase = PatchPicker::Phase;

// Few enough for a frame. A position that takes more is not called dead.
constexpr int dead_end_nodes = 30'000;
constexpr float refusal_seconds = 1.4F;
constexpr float glide_rate = 26;
constexpr float readying_seconds = 0.18F;

// In the order of Fault.
constexpr std::array fault_texts{"", "A patch is at least 2 by 2", "A patch can have no gap",
                                 "A patch needs both colours", "The ringed tiles do not mirror"};

}  // namespace

FoldView::FoldView(Playthrough<Rules>& play, Audio& audio)
    : play_(&play),
      audio_(&audio),
      season_(season_of(play.any_level())),
      painter_(board(), ViewRoom().area, season_),
      picker_(board(), tiles(), painter_, audio),
      animator_(painter_, audio) {
    play.listen([this](const Change<Rules>& change) { follow_change(change); });
    look_for_dead_end();
}

void FoldView::lay_out(const ViewRoom& room) {
    painter_ = Painter(board(), previews_.lay_out(room.area.grown(4), board().size), season_);
    camera().fit(room.area, room.area);
}

bool FoldView::handle(const InputEvent& event) {
    if (play_->status().is_over()) return false;
    if (handle_cards(event)) return true;
    const auto [is_used, fold, refused] = picker_.handle(event);
    if (fold) make(*fold);
    if (refused) {
        refused_ = refused;
        since_refusal_ = 0;
        audio_->play("ui/refuse");
    }
    if (const std::optional<Cell> cursor = picker_.cursor(); cursor && !event.is_of_pointer())
        camera().keep_in_view(painter_.projection().at(*cursor));
    return is_used;
}

bool FoldView::handle_cards(const InputEvent& event) {
    if (!event.is_of_pointer()) return false;
    hovered_.reset();
    const Selection* const selection = picker_.selection();
    if (selection == nullptr || !picker_.is_settled()) return false;
    const std::optional<Fold> fold = previews_.fold_at(event.at, selection->folds);
    if (!fold) return false;
    if (event.device == Device::mouse) hovered_ = fold->crease;
    if (event.type == InputEvent::Type::pointer_down) make(*fold);
    return true;
}

void FoldView::make(const Fold& fold) {
    is_making_fold_ = true;
    play_->act(fold);
    is_making_fold_ = false;
}

void FoldView::follow_change(const Change<Rules>& change) {
    picker_.reset();
    refused_.reset();
    hovered_.reset();
    if (change.cause == Cause::hint && change.action) return picker_.suggest(*change.action);
    if (change.cause == Cause::action && change.action)
        animator_.add({change.origin.tiles, *change.action, !is_making_fold_});
    if (change.cause == Cause::undo) animator_.undo();
    if (change.cause == Cause::restart) animator_.clear();
    // A fold never leads out of a dead end, so then there is no need to search.
    if (change.cause != Cause::action || !is_dead_end_) look_for_dead_end();
}

void FoldView::look_for_dead_end() {
    is_dead_end_ = Solver({dead_end_nodes}).find_win(tiles()).verdict == Verdict::impossible;
}

void FoldView::update(float seconds) {
    seconds_ += seconds;
    since_refusal_ += seconds;
    if (since_refusal_ > refusal_seconds || picker_.selection() != nullptr) refused_.reset();
    const bool was_moving = animator_.is_moving();
    animator_.update(seconds, picker_.selection() != nullptr);
    if (was_moving && !animator_.is_moving() && is_dead_end_ && !play_->status().is_over())
        audio_->play("fold/dead-end");
    follow_selection(seconds);
}

void FoldView::follow_selection(float seconds) {
    if (const std::optional<Cell> cursor = picker_.cursor())
        cursor_.pull(place_of(*cursor), glide_rate, seconds);
    const Selection* const selection = shown_selection();
    const bool is_new = !std::exchange(had_selection_, selection != nullptr);
    const bool is_ready = selection != nullptr && !selection->folds.empty();
    readiness_ = is_ready ? std::min(1.F, readiness_ + seconds / readying_seconds) : 0;
    if (selection == nullptr) return;
    if (is_new) {
        const bool grows = picker_.phase() == Phase::stretching;
        first_corner_ = last_corner_ =
            Follower(grows ? place_of(picker_.anchor()) : middle_of(selection->patch));
    }
    first_corner_.pull(place_of(selection->patch.first), glide_rate, seconds);
    last_corner_.pull(place_of(selection->patch.last()), glide_rate, seconds);
}

const Selection* FoldView::shown_selection() const {
    if (const Selection* const selection = picker_.selection()) return selection;
    return refused_ ? &*refused_ : nullptr;
}

Tension FoldView::tension() const {
    const float taken = 1 - real(tiles().pale_count()) / real(board().tiles.pale_count());
    return {.action = 1.3F * taken, .danger = is_dead_end_ ? 0.7F : 0};
}

Readout FoldView::readout(Device device) const {
    Readout readout{fmt::format("{}% dark", tiles().dark_percent()), footnote(device)};
    readout.result = against_par(counted(play_->state().folds, "fold"), play_->level().par);
    if (is_dead_end_ && !is_acting()) readout.headline = "Dead end";
    if (is_pointer(device)) return readout;
    switch (picker_.phase()) {
        case Phase::idle: readout.prompts = {{Control::confirm, "Mark"}}; break;
        case Phase::stretching:
        case Phase::hinted: readout.prompts = {{Control::confirm, "Fold"}}; break;
        case Phase::choosing:
            readout.prompts = {{Control::right, "Across"}, {Control::down, "Down"}};
            break;
    }
    return readout;
}

std::string FoldView::footnote(Device device) const {
    if (picker_.phase() == Phase::choosing)
        return is_pointer(device) ? "It folds both ways: pick a card" : "Fold across, or down?";
    if (picker_.phase() == Phase::hinted && is_pointer(device)) return "Pick the patch to fold it";
    if (const Selection* const selection = shown_selection()) {
        if (selection->patch.area() == 1) return "Now the opposite corner";
        if (selection->fault != Fault::none) return fault_texts[static_cast<int>(selection->fault)];
    }
    if (is_dead_end_ && !is_acting())
        return play_->moves() > 0 ? "No way to win from here: undo" : "This board cannot be won";
    return fmt::format("{} · {}", counted(play_->state().folds, "fold"),
                       par_note(play_->level().par));
}

std::vector<std::string_view> FoldView::lessons() const {
    if (picker_.phase() == Phase::choosing) return {"creases"};
    if (is_dead_end_) return {"dead_end"};
    if (play_->state().folds == 0) return {"fold"};
    return {"seams", "fold"};
}

std::vector<std::string_view> FoldView::pieces() const {
    return {"pale", "dark", "fold", "seams"};
}

std::string_view FoldView::lesson_at(Vec2 place) const {
    const Cell cell = painter_.projection().cell_at(place);
    if (picker_.selection() != nullptr || !painter_.mat_box().contains(place)) return {};
    if (!board().extent().contains(cell) || tiles().at(cell) == Tile::none) return "seams";
    return tiles().at(cell) == Tile::pale ? "pale" : "dark";
}

}  // namespace perennial::folding
