#include "content/pairs/solver.hpp"

namespace perennial::pairs {
namespace {

struct TiltSearch {
    using State = BitPosition;
    using Move = Direction;

    const Tray* tray;

    static bool is_goal(const BitPosition& position) { return position.fruit() == 0; }

    template <typename Visit>
    void expand(const BitPosition& position, const Visit& visit) const {
        for (const Direction direction : directions) {
            BitPosition next = position;
            if (tray->tilt(next, direction) == Tilt::moved) visit(direction, next);
        }
    }
};

}  // namespace

Route shortest_route(const Tray& tray, const Position& from, const Budget& budget,
                     int most_swipes) {
    if (from.count(Piece::spoilt) > 0) return {{Verdict::impossible}};
    SearchTree<TiltSearch> tree(BitPosition::of(from));
    for (int swipes = 0, node = 0; node < tree.size(); ++swipes) {
        const int end = tree.size();
        for (int each = node; each < end; ++each) {
            if (TiltSearch::is_goal(tree.state(each))) return {tree.path_to(each), end};
        }
        if (swipes == most_swipes) break;
        for (; node < end; ++node) {
            if (!budget.allows(tree.size())) return {{Verdict::out_of_budget}, tree.size()};
            tree.expand({&tray}, node);
        }
    }
    return {{Verdict::impossible}, tree.size()};
}

}  // namespace perennial::pairs
