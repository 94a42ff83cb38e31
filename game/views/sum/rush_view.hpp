// `rush` on the play screen.
#pragma once

#include <optional>
#include <vector>

#include "content/sum/rush_rules.hpp"
#include "game/views/sum/candle.hpp"
#include "game/views/sum/chain_view.hpp"

namespace perennial::sum {

class RushView final : public ChainView<RushRules> {
public:
    RushView(Playthrough<RushRules>& play, Audio& audio);

    static void draw_picture(Canvas& canvas, const Rush& level, Rect box, int scenery);
    static void draw_picture(Canvas& canvas, const BoardSnapshot& snapshot, Rect box, int scenery);

    void lay_out(const ViewRoom& room) override;
    void draw_scenery(Canvas& canvas) const override;
    void draw(Canvas& canvas, float between_ticks) const override;
    [[nodiscard]] Tension tension() const override;
    [[nodiscard]] Readout readout(Device device) const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::vector<std::string_view> pieces() const override;

private:
    [[nodiscard]] std::optional<int> target_met_by(const Chain& chain) const override;
    [[nodiscard]] std::string why_refused(const Chain& chain) const override;
    [[nodiscard]] std::string_view lesson_beside_board(Vec2 place) const override;
    void show_turn(const Turn& turn) override;
    void show_change(const Change<RushRules>& change) override;
    void animate(float seconds) override;

    void lay_tiles();
    void show_event(RushEvent event);
    void draw_progress(Canvas& canvas) const;
    [[nodiscard]] float seconds_left() const;
    [[nodiscard]] Candle candle() const;

    RushLayout layout_{ViewRoom().area};
    float matched_at_ = 0;
    int streak_ = 0;  // Chains in quick succession.
    // What the candle and the progress bar have yet to catch up with.
    float unshown_seconds_ = 0;
    float unshown_points_ = 0;
};

}  // namespace perennial::sum
