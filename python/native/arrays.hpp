// How a game is shown to a neural network: a position as planes of numbers, and a move as the number of an action.
#pragma once

#include <bit>

#include <taikai/games/position.hpp>

namespace taikai::python {

// The bit of a built-in game's `mine` and `theirs` that stands for each cell.
template <Game G>
inline const auto bits_of_cells = []() noexcept {
    using Set = decltype(G::mine);
    std::array<Set, std::size_t{G::width} * G::height> bits{};
    for (std::size_t cell = 0; cell < bits.size(); ++cell) {
        G probe{.mine = 1, .theirs = 0};
        while (probe.owner(static_cast<int>(cell)) == nobody) probe.mine <<= 1;
        bits[cell] = probe.mine;
    }
    return bits;
}();

// A plane for each kind of piece: those of the side to move, the other side's, and then nobody's.
class Planes {
public:
    explicit Planes(const GameDescription& game);

    // A board with places beside its grid has no rows and columns.
    const std::vector<std::size_t>& shape() const { return shape_; }
    std::size_t size() const { return shape_.front() * cells_; }

    void write(const Position& position, float* out) const;
    template <Game G>
    void write(const G& position, float* out) const {
        constexpr std::size_t cells = bits_of_cells<G>.size();
        for (std::size_t cell = 0; cell < cells; ++cell) {
            out[cell] = static_cast<float>((position.mine & bits_of_cells<G>[cell]) != 0);
            out[cells + cell] = static_cast<float>((position.theirs & bits_of_cells<G>[cell]) != 0);
        }
    }

private:
    std::size_t cells_;
    std::vector<std::size_t> shape_;
    std::array<std::vector<std::size_t>, 2> plane_of_piece_;  // for each side to move
};

// Numbers every legal move from 0: by its cell or column with the pass last, by its own number if those are small,
// and otherwise by its place in the list of moves.
class Actions {
public:
    explicit Actions(const Position& start);

    std::size_t count() const { return count_; }

    // Calls `visit(action, move)` for each of a position's `moves`.
    void for_each(std::span<const Move> moves, auto visit) const {
        const auto is_small = [&](Move move) { return move == pass_ || static_cast<std::size_t>(move) < numbered_; };
        const bool by_number = are_targets_ || (numbered_ > 0 && std::ranges::all_of(moves, is_small));
        for (std::size_t place = 0; place < moves.size(); ++place) {
            const Move move = moves[place];
            if (!by_number) visit(place, move);
            else if (move == pass_) visit(numbered_, move);
            else if (is_small(move)) visit(static_cast<std::size_t>(move), move);
        }
    }

    // The action must be legal.
    Move move_for(const auto& position, std::size_t action) const {
        if (are_targets_) return action == numbered_ ? pass_ : static_cast<Move>(action);
        Move found = no_move;
        for_each(position.moves(), [&](std::size_t each, Move move) { found = each == action ? move : found; });
        return found;
    }

private:
    Move pass_;
    bool are_targets_;          // cells or columns
    std::size_t numbered_ = 0;  // moves below this are their own actions
    std::size_t count_ = 0;
};

}  // namespace taikai::python
