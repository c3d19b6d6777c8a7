#include "perfect.hpp"

#include <algorithm>
#include <cmath>

namespace taikai {

TicTacToeGraph::TicTacToeGraph() : nodes_{{.line = Line(TicTacToe{})}}, index_(std::size_t{1} << 18) {
    for (std::size_t at = 0; at < nodes_.size(); ++at) {
        const TicTacToe position = nodes_[at].line.position.as<TicTacToe>();
        nodes_[at].first_edge = edges_.size();
        for (const Move move : position.moves()) {
            const TicTacToe child = after(position, move);
            std::uint16_t& known = index_[key(child)];
            if (known == 0) {
                known = static_cast<std::uint16_t>(nodes_.size());
                nodes_.push_back({nodes_[at].line, child.side(), outcome(child), child.final_score()});
                nodes_.back().line.play(move);
            }
            edges_.push_back(known);
        }
        nodes_[at].end_edge = edges_.size();
    }
    for (std::size_t at = nodes_.size(); at-- > 0;) {
        Node& node = nodes_[at];
        if (node.outcome == Outcome::ongoing) node.value = -1;
        for (std::size_t edge = node.first_edge; edge < node.end_edge; ++edge)
            node.value = std::max(node.value, -nodes_[edges_[edge]].value);
    }
}

const TicTacToeGraph& TicTacToeGraph::get() {
    static const TicTacToeGraph graph;
    return graph;
}

int tictactoe_value(const Position& position) {
    const TicTacToeGraph& graph = TicTacToeGraph::get();
    return position.is_over() ? position.final_score() : graph.nodes()[graph.index(position)].value;
}

std::vector<int> tictactoe_move_values(const Position& position) {
    std::vector<int> values;
    for (const Move move : position.moves()) values.push_back(-tictactoe_value(position.after(move)));
    return values;
}

int as_final_score(const Position& game, double score) {
    const double most = game.visit([]<class G>(const G&) { return G::max_score; });
    return static_cast<int>(std::lround(std::clamp(score, -most, most)));
}

}  // namespace taikai
