// Joins a ruleset to its view. This is the one place where a level or a playthrough is cast back to
// its ruleset's types, and each cast is checked.
#pragma once

#include <any>
#include <concepts>
#include <memory>
#include <stdexcept>
#include <utility>

#include "engine/rules/verified_level.hpp"
#include "game/views/editable_level.hpp"
#include "game/views/mode_ui.hpp"
#include "game/views/scenery.hpp"

namespace perennial {

// The last argument of `draw_picture` is the number of a scenery.
template <typename V, typename R>
concept ViewOf =
    std::derived_from<V, View> && std::constructible_from<V, Playthrough<R>&, Audio&> &&
    requires(Canvas& canvas, const typename R::Level& level, const typename R::Snapshot& snapshot) {
        V::draw_picture(canvas, level, Rect{}, 0);
        V::draw_picture(canvas, snapshot, Rect{}, 0);
    };

template <Ruleset R, ViewOf<R> V, typename EditorView>
class TypedLevel final : public LoadedLevel {
public:
    explicit TypedLevel(std::shared_ptr<const VerifiedLevel<R>> verified)
        : verified_(std::move(verified)) {}

    [[nodiscard]] const AnyLevel& level() const override { return *verified_; }

    void draw_picture(Canvas& canvas, Rect box) const override {
        V::draw_picture(canvas, verified_->level(), box, scenery_of(*verified_));
    }

    [[nodiscard]] std::shared_ptr<const EditableLevel> editable() const override {
        if constexpr (Editable<R>) {
            return std::make_shared<TypedEditableLevel<R, EditorView>>(verified_->level());
        } else {
            return nullptr;
        }
    }

    [[nodiscard]] std::unique_ptr<PlaySession> show(std::unique_ptr<AnyPlaythrough> play,
                                                    Audio& audio) const override {
        if (&play->any_level() != verified_.get())
            throw std::logic_error("the playthrough is of another level");
        auto view = std::make_unique<V>(dynamic_cast<Playthrough<R>&>(*play), audio);
        return std::make_unique<PlaySession>(verified_, std::move(play), std::move(view));
    }

private:
    std::shared_ptr<const VerifiedLevel<R>> verified_;
};

// An editable ruleset also names its editor's view.
template <Ruleset R, ViewOf<R> V, typename EditorView = void>
RulesetView view_of() {
    const auto load =
        [](const std::shared_ptr<const AnyLevel>& level) -> std::shared_ptr<const LoadedLevel> {
        const auto typed = std::dynamic_pointer_cast<const VerifiedLevel<R>>(level);
        return typed ? std::make_shared<TypedLevel<R, V, EditorView>>(typed) : nullptr;
    };
    const auto draw_snapshot = [](Canvas& canvas, const AnySnapshot& snapshot, Rect box) {
        const auto* const typed = std::any_cast<typename R::Snapshot>(&snapshot.value);
        if (typed != nullptr) V::draw_picture(canvas, *typed, box, 0);
        return typed != nullptr;
    };
    return {load, draw_snapshot};
}

}  // namespace perennial
