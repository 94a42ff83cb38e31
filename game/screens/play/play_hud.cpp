#include "game/screens/play/play_hud.hpp"

#include <algorithm>

#include "engine/ui/layout.hpp"
#include "engine/ui/theme.hpp"

namespace perennial {

PlayHud::PlayHud(const Ui& ui, const ModeUi& mode_ui)
    : ui_(ui),
      mode_ui_(&mode_ui),
      layout_(ui.frame, PlayLayout::Controls::buttons),
      prompt_bar_(ui.audio, ui.device) {}

void PlayHud::lay_out(TouchScheme scheme) {
    scheme_ = scheme;
    layout_ = PlayLayout(
        ui_.frame,
        scheme == TouchScheme::points ? PlayLayout::Controls::buttons : PlayLayout::Controls::pad,
        ui_.device == Device::touch);
}

void PlayHud::set_prompts(const PlaySession& session, const Readout& readout,
                          const Offers& offers) {
    const std::string_view try_cost = offers.counts_tries ? "new try" : "";
    const AnyPlaythrough& play = session.play();
    const bool has_pad = !layout_.pad.is_empty();
    const bool is_wide = ui_.frame.is_wide();
    pad_.set(scheme_, has_pad ? readout.prompts : std::vector<Prompt>(), ui_.frame, layout_.pad,
             layout_.stick_home);

    // On a phone a mode's own prompt takes the place of Hint, so that the others stay where they
    // are.
    const bool replaces_hint =
        !is_wide && offers.hints && !readout.prompts.empty() && is_pointer(ui_.device);
    std::vector<Prompt> all;
    if (!has_pad && !replaces_hint) all = readout.prompts;
    if (play.pace() == Pace::turns) {
        all.push_back({Control::undo, "Undo", play.can_undo(), "", try_cost});
        all.push_back({Control::redo, "Redo", play.can_redo()});
    }
    if (!offers.is_match && (!has_pad || !ui_.frame.is_tall()))
        all.push_back({Control::restart, "Restart", true, "", try_cost});
    const Prompt hint{Control::hint, "Hint", true, "",
                      offers.hint_costs_star ? "costs a star" : ""};
    if (offers.hints) all.push_back(replaces_hint ? readout.prompts.front() : hint);
    if (session.pointer().can_zoom())
        all.push_back({Control::options, "Zoom", true,
                       session.view().camera().is_zoomed() ? "ui/zoom-out" : "ui/zoom-in"});
    // Where a phone has no room for Help, it is in the menu.
    const float length = std::max(layout_.tools.width, layout_.tools.height);
    if (!offers.is_match && (is_wide || real(all.size() + 2) * ui_.frame.target() <= length))
        all.push_back({Control::help, "Help"});
    all.push_back({Control::menu, "Menu"});
    if (is_wide) all.push_back({Control::copy, "Copy code"});
    prompt_bar_.set(all, ui_.frame, layout_.tools);
}

void PlayHud::draw_controls(Canvas& canvas) const {
    pad_.draw(canvas, ui_.device);
    prompt_bar_.draw(canvas);
}

void PlayHud::draw_footnote(Canvas& canvas, std::string_view footnote, bool has_message) const {
    const TextStyle style = style_for(footnote, theme::note(theme::quiet, Align::right));
    if (ui_.frame.is_wide() &&
        prompt_bar_.right() + text_width(footnote, style) <= layout_.tools.right()) {
        canvas.text(footnote, right_of(layout_.tools), style);
    } else if (!has_message) {
        paint_footnote(canvas, layout_, footnote);
    }
}

void PlayHud::draw_tips(Canvas& canvas, const PlaySession& session) const {
    prompt_bar_.menu().draw_tip(canvas, ui_.frame.safe);
    const std::optional<BoardPointer::Question>& question = session.pointer().question();
    if (!question) return;
    if (const Lesson* const lesson = mode_ui_->lesson_named(question->lesson))
        paint_tip(canvas, {std::string(lesson->text), std::string(lesson->icon)}, question->at,
                  ui_.frame.safe);
}

}  // namespace perennial
