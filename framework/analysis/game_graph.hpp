// All of a small game, solved, and the final scores under perfect play.
#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include <taikai/games/position.hpp>

namespace taikai {

class GameGraph {
public:
    struct Node {
        Line line;  // that leads here: the first in move order, if all are equally long
        int side = 0;
        Outcome outcome = Outcome::ongoing;
        int value = 0;  // the final score under perfect play, for the side to move
        // Its moves, in order, are the edges from `first_edge` up to `end_edge`.
        std::size_t first_edge = 0;
        std::size_t end_edge = 0;

        bool has_choice() const { return outcome == Outcome::ongoing && !line.position.must_pass(); }
    };

    // Of all that can follow `root`. No position may be able to follow itself.
    explicit GameGraph(const Position& root);
    // From the start of a game whose description says that it is small. It is built once; any thread may ask.
    static const GameGraph& of(const Position& game);

    // The root first, and each position before its children.
    const std::vector<Node>& nodes() const { return nodes_; }
    // The node that each edge leads to.
    const std::vector<std::size_t>& edges() const { return edges_; }
    // Nothing for a board that play cannot reach.
    std::optional<std::size_t> find(const Position& position) const;
    // The nodes that plain minimax visits from this one, itself included.
    std::uint64_t tree_size(std::size_t node, int depth) const;

private:
    struct Hash {
        std::size_t operator()(const Position& position) const noexcept { return position.hash(); }
    };

    void list_positions(const Position& root);
    void link_children();
    void work_back_from_the_end();

    std::vector<Node> nodes_;
    std::vector<std::size_t> edges_;
    std::unordered_map<Position, std::size_t, Hash> node_of_;
    std::size_t depths_ = 0;                 // from 0 to the longest game
    std::vector<std::uint64_t> tree_sizes_;  // by node, then by depth
};

// For the side to move, in a small game.
int perfect_value(const Position& position);
// The same after each of position.moves(), still for the side that makes the move.
std::vector<int> perfect_move_values(const Position& position);

// `value` is for the side to move in `position`, who may have moved last too.
inline int value_for_side(int side, const Position& position, int value) {
    return position.side() == side ? value : -value;
}

template <class Number>
constexpr int sign_of(Number number) {
    return static_cast<int>(number > 0) - static_cast<int>(number < 0);
}

// A score on the game's own scale. In Connect Four that drops how soon a win comes.
int as_final_score(const Position& game, double score);

}  // namespace taikai
