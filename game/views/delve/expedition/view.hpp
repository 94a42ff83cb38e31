// Delve's scrolling variants on the play screen.
#pragma once

#include <optional>

#include "content/delve/expedition/journey_rules.hpp"
#include "game/views/delve/arena_view.hpp"
#include "game/views/delve/expedition/fog_of_war.hpp"
#include "game/views/delve/land/ground_cache.hpp"

namespace perennial::delve {

class ExpeditionView final : public ArenaView {
public:
    template <Ruleset R>
    ExpeditionView(Playthrough<R>& play, Audio& audio)
        : ExpeditionView(play, parts_of(play.level()), play.state(), audio) {
        play.listen([this](const Change<R>& change) {
            follow(change.cause, change.origin, change.events);
        });
    }

    static void draw_picture(Canvas& canvas, const Expedition& level, Rect box, int scenery);
    // Of its first floor.
    static void draw_picture(Canvas& canvas, const Journey& level, Rect box, int scenery) {
        draw_picture(canvas, level.parts.front(), box, scenery);
    }
    static void draw_picture(Canvas& canvas, const maps::Map& map, Rect box, int scenery);

    void draw(Canvas& canvas, float between_ticks) const override;
    // In tiles.
    [[nodiscard]] std::optional<Vec2> whereabouts(float between_ticks) const override;
    [[nodiscard]] std::optional<Vec2> on_board(Vec2 place, float between_ticks) const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::vector<std::string_view> pieces() const override;
    [[nodiscard]] std::string_view lesson_at(Vec2 place) const override;

private:
    static std::span<const Expedition> parts_of(const Expedition& level) { return {&level, 1}; }
    static std::span<const Expedition> parts_of(const Journey& level) { return level.parts; }

    ExpeditionView(AnyPlaythrough& play, std::span<const Expedition> parts,
                   const ExpeditionState& state, Audio& audio);
    void show_part();

    [[nodiscard]] HudData hud() const override;
    [[nodiscard]] std::string headline() const override;
    [[nodiscard]] float action() const override;
    void animate(float seconds) override { fog_.update(*state_, seconds); }
    void draw_minimap(Canvas& canvas, Rect box, float between_ticks) const override;
    void draw_caption(Canvas& canvas, Rect box) const override;

    void follow(Cause cause, const ExpeditionState& origin, std::span<const Event> events);
    // What the middle of the view is drawn towards, and where it is. Both are in tiles.
    [[nodiscard]] Vec2 focus() const;
    [[nodiscard]] Vec2 view_place(float between_ticks) const;
    void draw_land(Canvas& canvas, const TileProjection& projection, float between_ticks) const;
    [[nodiscard]] std::string_view lesson_on_ground(Cell cell) const;
    [[nodiscard]] bool is_near(maps::Terrain ground) const;

    std::span<const Expedition> parts_;
    const Expedition* level_;  // The part in play.
    const ExpeditionState* state_;
    maps::Box extent_;
    Arena before_;  // As it was a tick ago.
    FogOfWar fog_;
    mutable GroundCache ground_cache_;
    Follower middle_;
};

}  // namespace perennial::delve
