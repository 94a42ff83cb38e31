// Delve's `rooms` and `adaptive` on the play screen.
#pragma once

#include <optional>

#include "content/delve/rooms/rules.hpp"
#include "game/views/delve/arena_view.hpp"
#include "game/views/delve/room_painter.hpp"

namespace perennial::delve {

class DelveView final : public ArenaView {
public:
    template <std::derived_from<Rules> R>
    DelveView(Playthrough<R>& play, Audio& audio) : DelveView(play, play.state(), audio) {
        play.listen([this](const Change<R>& change) {
            follow(change.cause, change.origin, change.events);
        });
    }

    static void draw_picture(Canvas& canvas, const Level& level, Rect box, int scenery);
    static void draw_picture(Canvas& canvas, const DungeonPreview& preview, Rect box, int scenery);

    void draw(Canvas& canvas, float between_ticks) const override;
    // In tiles from the entrance's top left corner, with the rooms laid edge to edge.
    [[nodiscard]] std::optional<Vec2> whereabouts(float between_ticks) const override;
    [[nodiscard]] std::optional<Vec2> on_board(Vec2 place, float between_ticks) const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::vector<std::string_view> pieces() const override;
    [[nodiscard]] std::string_view lesson_at(Vec2 place) const override;

private:
    DelveView(AnyPlaythrough& play, const State& state, Audio& audio);

    // A room in view.
    struct Scene {
        Room room;
        Arena arena;  // Of the room in play, as it was a tick ago.
        DoorPoses doors{};
    };

    [[nodiscard]] HudData hud() const override;
    [[nodiscard]] std::string headline() const override;
    [[nodiscard]] float action() const override;
    void animate(float seconds) override;
    void draw_minimap(Canvas& canvas, Rect box, float between_ticks) const override;
    void draw_caption(Canvas& canvas, Rect box) const override;

    [[nodiscard]] std::string result() const override;

    void follow(Cause cause, const State& origin, std::span<const Event> events);
    void set_scene();
    [[nodiscard]] DoorPoses doors_at_rest() const;
    // Since the hero left the last room; all that a crossing takes once it is over.
    [[nodiscard]] float ticks_crossed(float between_ticks) const;
    // From 0 in the room that was left to 1 in the present one. It stays at 0 until the new room is
    // baked.
    [[nodiscard]] float slid(float between_ticks) const;
    // Where the room in view lies, in the coordinates of `whereabouts`.
    [[nodiscard]] Vec2 view_place(float between_ticks) const;
    [[nodiscard]] Vec2 hero_place(float between_ticks) const;
    [[nodiscard]] HeroPose hero_pose(float between_ticks) const;
    void bake_room(Canvas& canvas, float between_ticks) const;
    void draw_rooms(Canvas& canvas, float between_ticks) const;
    static void draw_room(Canvas& canvas, const Scene& scene, const Layer& room_layer,
                          const FrameState& frame, Vec2 shift, const std::optional<HeroPose>& hero);

    const State* state_;
    Audio* audio_;
    Scene scene_;
    std::optional<Scene> left_;  // The room that is sliding out of view.
    // The two take turns, so that entering a room makes no texture.
    mutable Layer room_layer_;
    mutable Layer left_room_layer_;
};

}  // namespace perennial::delve
