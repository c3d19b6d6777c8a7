// All of a small game, solved, and the final scores under perfect play.
#pragma once

#include <optional>
#include <vector>

#include <taikai/games/position.hpp>
#include <taikai/rules/survey.hpp>

namespace taikai {

// It keeps no positions, only their hashes, so its size does not depend on theirs.
class GameGraph {
public:
    using Index = std::uint32_t;

    struct Node {
        // Its moves, in order, are the edges from `first_edge` up to `end_edge`.
        Index first_edge = 0;
        Index end_edge = 0;
        Index parent = 0;  // on the shortest line that leads here: of several, the first in move order
        Move move = no_move;
        std::int16_t value = 0;  // the final score under perfect play, for the side to move
        std::uint8_t side = 0;
        Outcome outcome = Outcome::ongoing;
        bool must_pass = false;

        bool has_choice() const { return outcome == Outcome::ongoing && !must_pass; }
    };

    // Of all that can follow `root`. Nothing if that is more than so many positions, or if one can follow itself.
    static std::optional<GameGraph> from(const Position& root, std::size_t most = most_positions_of_small_game);
    // From the start of a game whose survey says that it is small. It is built once; any thread may ask.
    static const GameGraph& of(const Position& game);

    // The root first, and each position before its children.
    const std::vector<Node>& nodes() const { return nodes_; }
    // The node that each edge leads to.
    const std::vector<Index>& edges() const { return edges_; }
    int longest_game() const { return longest_game_; }
    // Nothing for a board that play cannot reach.
    std::optional<std::size_t> find(const Position& position) const;
    // Played anew at each call.
    Line line(std::size_t node) const;

private:
    class Builder;

    Position root_;
    std::vector<Node> nodes_;
    std::vector<Index> edges_;
    std::vector<std::pair<std::uint64_t, Index>> node_by_key_;  // sorted
    int longest_game_ = 0;
};

// Why a game is not small, as the end of a sentence that starts with its name.
std::string why_not_small(const Position& game);

// Whether the two functions below may be asked, also about all that follows. That is so in a small game, except on
// a board that play cannot reach and that leads to too much.
bool has_perfect_values(const Position& position);
// For the side to move.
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
