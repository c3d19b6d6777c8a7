// What the games share in which two sides take turns to put stones on a grid.
#pragma once

#include "grid.hpp"

namespace games {

using taikai::CellContent;
using taikai::GameDescription;
using taikai::GameMoves;
using taikai::Move;

template <std::size_t Words>
struct StoneBoard {
    using Cells = CellSet<Words>;

    std::array<Cells, 2> stones{};  // by side
    Grid<Words> grid;
    std::uint8_t side = 0;
    bool is_won = false;  // by the last move

    StoneBoard(int width, int height) : grid(width, height) {}

    const Cells& mine() const { return stones[side]; }
    const Cells& theirs() const { return stones[side ^ 1U]; }
    Cells occupied() const { return stones[0] | stones[1]; }
    Cells empty() const { return grid.all() - occupied(); }

    bool is_empty(int cell) const { return cell < grid.cells() && owner(cell) == taikai::nobody; }
    int owner(int cell) const {
        if (stones[0].contains(cell)) return 0;
        return stones[1].contains(cell) ? 1 : taikai::nobody;
    }

    void place(int cell, bool wins) {
        stones[side] |= Cells::only(cell);
        is_won = wins;
        side ^= 1U;
    }

    // `image` says where each cell goes.
    StoneBoard mapped(auto image) const {
        StoneBoard board = *this;
        for (std::size_t owner = 0; owner < 2; ++owner) {
            board.stones[owner] = {};
            stones[owner].for_each([&](int cell) { board.stones[owner].add(image(cell)); });
        }
        return board;
    }

    void fill(std::span<const CellContent> cells, int to_move) {
        stones = {};
        side = static_cast<std::uint8_t>(to_move);
        for (std::size_t cell = 0; cell < cells.size(); ++cell)
            if (cells[cell].piece != taikai::no_piece) {
                if (cells[cell].count != 1) throw std::invalid_argument("a cell holds one piece at most");
                stones.at(static_cast<std::size_t>(cells[cell].piece)).add(static_cast<int>(cell));
            }
    }

    // After fill(), for a game without passes or captures. `wins` judges a side's stones.
    void settle(std::string_view marks, const std::function<bool(const Cells&, int side)>& wins) {
        if (stones[0].count() - stones[1].count() != side) {
            throw std::invalid_argument(std::string{marks[0]} + " starts, so with " + marks[side] +
                                        " to move it must have " +
                                        (side == 0 ? "as many marks as " : "one mark more than ") + marks[1]);
        }
        if (wins(mine(), side)) throw std::invalid_argument("the side to move has already won");
        is_won = wins(theirs(), 1 - side);
        if (!is_won) return;
        bool has_last_move = false;
        theirs().for_each(
            [&](int cell) { has_last_move = has_last_move || !wins(theirs() - Cells::only(cell), 1 - side); });
        if (!has_last_move) throw std::invalid_argument("the game was already won before the last move");
    }
};

// A playout for a game in which every empty cell is a move, so that one list serves to the end.
int fill_at_random(auto& position, taikai::Random& random) {
    const int mover = position.side();
    GameMoves empty = position.moves();
    for (std::size_t left = empty.size(); !position.is_over(); --left) {
        Move& chosen = empty[random.below(left)];
        position.play(chosen);
        chosen = empty[left - 1];
    }
    return position.side() == mover ? position.final_score() : -position.final_score();
}

// The ground and the lines of a wooden board.
inline taikai::BoardLook wooden(taikai::BoardLayout layout) {
    return {.layout = layout,
            .ground{0xe3bc78, 0xb38f55},
            .grid{0x5c4420, 0x3a2a12},
            .last_cell{0xf6dfae, 0xd2b27a},
            .legal_move{0x5c4420, 0x3a2a12}};
}

}  // namespace games
