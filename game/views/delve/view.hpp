// Delve on the play screen.
#pragma once

#include <optional>

#include "content/delve/rooms/rules.hpp"
#include "engine/play/playthrough.hpp"
#include "game/views/delve/effects.hpp"
#include "game/views/delve/figures.hpp"
#include "game/views/delve/masonry.hpp"
#include "game/views/view.hpp"

namespace perennial::delve {

class DelveView final : public View {
public:
    DelveView(Playthrough<Rules>& play, Audio& audio);

    static void draw_picture(Canvas& canvas, const Level& level, Rect box);
    static void draw_picture(Canvas& canvas, const Survey& survey, Rect box);

    bool handle(const InputEvent& /*event*/) override { return false; }
    void before_tick(const HeldControls& held) override;
    void become_ghost() override { is_ghost_ = true; }
    void update(float seconds) override;
    void draw_scenery(Canvas& canvas) const override;
    [[nodiscard]] std::optional<Rect> opaque_box() const override;
    void draw(Canvas& canvas, float between_ticks) const override;
    // In tiles from the entrance's top left corner, with the rooms laid edge to edge.
    [[nodiscard]] std::optional<Vec2> whereabouts(float between_ticks) const override;
    [[nodiscard]] std::optional<Vec2> on_stage(Vec2 place, float between_ticks) const override;
    [[nodiscard]] bool is_acting() const override;
    [[nodiscard]] Tension tension() const override;
    [[nodiscard]] Readout readout(Device device) const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;

private:
    // A room on the stage.
    struct Scene {
        Room room;
        Arena arena;  // Of the room in play, as it was a tick ago.
        DoorPoses doors{};
    };

    void follow(const Change<Rules>& change);
    void set_scene();
    [[nodiscard]] DoorPoses doors_at_rest() const;
    // No more ticks come, because the level or the plan that was playing it has ended.
    [[nodiscard]] bool has_stopped() const;
    [[nodiscard]] Instant instant_at(float between_ticks) const;
    // Since the hero left the last room; all that a crossing takes once it is over.
    [[nodiscard]] float ticks_crossed(float between_ticks) const;
    // From 0 in the room that was left to 1 in the present one. It waits for the masonry.
    [[nodiscard]] float slid(float between_ticks) const;
    // Where the room in view lies, in the coordinates of `whereabouts`.
    [[nodiscard]] Vec2 camera(float between_ticks) const;
    [[nodiscard]] Vec2 hero_place(float between_ticks) const;
    [[nodiscard]] HeroPose hero_pose(float between_ticks) const;
    void bake_masonry(Canvas& canvas, float between_ticks) const;
    void draw_rooms(Canvas& canvas, float between_ticks) const;
    static void draw_room(Canvas& canvas, const Scene& scene, const Layer& masonry,
                          const Instant& instant, Vec2 shift, const std::optional<HeroPose>& hero);

    Playthrough<Rules>* play_;
    Audio* audio_;
    Effects effects_;
    Scene scene_;
    std::optional<Scene> left_;  // The room that is sliding out of view.
    // The two take turns, so that entering a room makes no texture.
    mutable Layer masonry_;
    mutable Layer left_masonry_;
    bool is_ghost_ = false;
    float boss_health_lately_ = 1;
    // In seconds.
    float since_dealt_ = 0;
    float since_tick_ = 0;
    float since_end_ = 0;
    float since_health_changed_ = 1;
};

}  // namespace perennial::delve
