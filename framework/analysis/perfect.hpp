// All of tic-tac-toe, solved.
#pragma once

#include <vector>

#include <taikai/games/position.hpp>

namespace taikai {

class TicTacToeGraph {
public:
    struct Node {
        Line line;  // the first, in move order, that leads here
        int side = 0;
        Outcome outcome = Outcome::ongoing;
        int value = 0;  // under perfect play, for the side to move: +1, 0 or -1
        // Its moves, in order, are the edges from `first_edge` up to `end_edge`.
        std::size_t first_edge = 0;
        std::size_t end_edge = 0;
    };

    static const TicTacToeGraph& get();

    // Every position that can arise, each before its children.
    const std::vector<Node>& nodes() const { return nodes_; }
    // The node that each edge leads to.
    const std::vector<std::size_t>& edges() const { return edges_; }
    // The position must be one of nodes(), as every unfinished one is.
    std::size_t index(const Position& position) const { return index_[key(position.as<TicTacToe>())]; }

private:
    TicTacToeGraph();
    static std::size_t key(const TicTacToe& position) { return position.mine << 9 | position.theirs; }

    std::vector<Node> nodes_;
    std::vector<std::size_t> edges_;
    std::vector<std::uint16_t> index_;
};

// The result of perfect play for the side to move: +1, 0 or -1.
int tictactoe_value(const Position& position);
// The same after each of position.moves(), still for the side that makes the move.
std::vector<int> tictactoe_move_values(const Position& position);

template <class Number>
constexpr int sign_of(Number number) {
    return static_cast<int>(number > 0) - static_cast<int>(number < 0);
}

// A score on the game's own scale. In Connect Four that drops how soon a win comes.
int as_final_score(const Position& game, double score);

}  // namespace taikai
