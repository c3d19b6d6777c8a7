#include "perfect.hpp"

#include <algorithm>
#include <cmath>

#include <taikai/analysis/game_graph.hpp>

namespace taikai {

int perfect_value(const Position& position) {
    if (position.is_over()) return position.final_score();
    const GameGraph& graph = GameGraph::of(position);
    if (const auto node = graph.find(position)) return graph.nodes()[*node].value;
    return GameGraph(position).nodes().front().value;
}

std::vector<int> perfect_move_values(const Position& position) {
    std::vector<int> values;
    for (const Move move : position.moves()) {
        const Position next = position.after(move);
        values.push_back(value_for_side(position.side(), next, perfect_value(next)));
    }
    return values;
}

int as_final_score(const Position& game, double score) {
    const double most = game.max_score();
    return static_cast<int>(std::lround(std::clamp(score, -most, most)));
}

}  // namespace taikai
