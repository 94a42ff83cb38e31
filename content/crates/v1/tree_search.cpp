#include "content/crates/v1/tree_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace perennial::crates::v1 {

bool TreeSearch::advance(int rollouts) {
    for (int game = 0; game < rollouts; ++game) roll_out();
    if (best_actions_.empty()) return false;
    root_.apply(best_actions_.front());
    root_node_ = child_for(root_node_, best_actions_.front());
    best_actions_.erase(best_actions_.begin());
    return true;
}

int TreeSearch::child_for(int parent, GrowthAction action) {
    for (const int child : nodes_[parent].children) {
        if (nodes_[child].action == action) return child;
    }
    nodes_[parent].children.push_back(static_cast<int>(nodes_.size()));
    nodes_.push_back({action});
    return nodes_[parent].children.back();
}

bool TreeSearch::can_widen(int node) const {
    const auto width = std::ssize(nodes_[node].children);
    return width * width <= 2 * nodes_[node].visits;
}

int TreeSearch::best_child(int parent) const {
    const Node& node = nodes_[parent];
    // UCB1, with a whole logarithm: of the maths library, only sqrt is the same everywhere.
    const auto logarithm = static_cast<double>(std::bit_width(static_cast<unsigned>(node.visits)));
    return std::ranges::max(node.children, {}, [&](int child) {
        const double visits = std::max(1, nodes_[child].visits);
        return nodes_[child].total / visits + best_score_ * std::sqrt(logarithm / visits) / 8;
    });
}

void TreeSearch::roll_out() {
    GrowthGame growth = root_;
    path_.assign(1, root_node_);
    actions_.clear();
    for (;; growth.apply(actions_.back())) {
        const bool is_in_tree = path_.size() == 1 || nodes_[path_.back()].visits > 0;
        if (is_in_tree && !can_widen(path_.back())) {
            path_.push_back(best_child(path_.back()));
            actions_.push_back(nodes_[path_.back()].action);
            continue;
        }
        growth.list(choices_);
        if (choices_.empty()) break;
        actions_.push_back(choices_.draw(*rng_));
        if (is_in_tree) path_.push_back(child_for(path_.back(), actions_.back()));
    }
    const int score = scorer_.score(growth, best_score_);
    for (const int node : path_) {
        ++nodes_[node].visits;
        nodes_[node].total += score;
    }
    if (score <= best_score_) return;
    best_score_ = score;
    best_actions_ = actions_;
    records_.push_back(growth);
}

}  // namespace perennial::crates::v1
