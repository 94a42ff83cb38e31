// `puzzle` on the play screen.
#pragma once

#include <optional>
#include <vector>

#include "content/sum/puzzle_rules.hpp"
#include "game/views/sum/chain_view.hpp"
#include "game/views/sum/lantern.hpp"

namespace perennial::sum {

class PuzzleView final : public ChainView<PuzzleRules> {
public:
    PuzzleView(Playthrough<PuzzleRules>& play, Audio& audio);

    static void draw_picture(Canvas& canvas, const Puzzle& level, Rect box, int scenery);
    static void draw_picture(Canvas& canvas, const BoardSnapshot& snapshot, Rect box, int scenery);

    void lay_out(const ViewRoom& room) override;
    void draw_scenery(Canvas& canvas) const override;
    void draw(Canvas& canvas, float between_ticks) const override;
    [[nodiscard]] Tension tension() const override;
    [[nodiscard]] Readout readout(Device device) const override;
    [[nodiscard]] std::vector<std::string_view> lessons() const override;
    [[nodiscard]] std::vector<std::string_view> pieces() const override;

private:
    // What has become of a target that is met.
    struct MetTarget {
        Chain chain;
        float since = 0;
        bool has_kindled = false;  // Its fireflies have reached the lantern.
    };

    struct Hint {
        Move move;
        bool shows_chain = false;  // Or else only its first tile.
    };

    [[nodiscard]] std::optional<int> target_met_by(const Chain& chain) const override;
    [[nodiscard]] std::string why_refused(const Chain& chain) const override;
    [[nodiscard]] std::string_view lesson_beside_board(Vec2 place) const override;
    [[nodiscard]] bool is_mark_at(Vec2 place) const override;
    void show_turn(const Turn& turn) override;
    void show_change(const Change<PuzzleRules>& change) override;
    void animate(float seconds) override;

    void show_hint(const Move& move);
    void draw_hint(Canvas& canvas) const;
    [[nodiscard]] Lantern lantern_of(int target) const;
    [[nodiscard]] const Puzzle& puzzle() const { return play().level(); }

    PuzzleLayout layout_;
    std::vector<std::optional<MetTarget>> met_targets_;  // By target.
    std::optional<Hint> hint_;
};

}  // namespace perennial::sum
