#pragma once

#include <bit>
#include <utility>

#include <taikai/games/description.hpp>
#include <taikai/games/game.hpp>

namespace taikai {

// Bit 7 * column + row, rows counted from the bottom. The seventh bit of a column stays clear, so
// lines cannot wrap. A move is a column from 0.
struct Connect4 {
    static constexpr const char* name = "connect4";
    static constexpr const char* title = "Connect Four";
    static constexpr const char* aliases = "connect-four 四目並べ";
    static constexpr const char* marks = "XO";
    static constexpr int layout = 1, width = 7, height = 6, symmetries = 2;
    static constexpr int move_count = 7, max_moves = 7, max_plies = 42, max_score = 1;
    static constexpr Move pass = no_move;
    static constexpr GameSurvey survey{.longest_opening = 41, .usual_plies = 42, .endgame_plies = 24};

    static GameDescription description() {
        return {.width = width,
                .height = height,
                .move_target = MoveTarget::column,
                .max_moves = max_moves,
                .max_plies = max_plies,
                .alternates = true,
                .fills_cells = true,
                .symmetries = symmetries,
                .look{.layout = BoardLayout::holes,
                      .ground{0xc3cbda, 0x394357},
                      .sides{{{.name = "Blue", .colour{0x2563d4, 0x4384f5}, .last_move{0xffffff}},
                              {.name = "Orange", .colour{0xffab45}, .last_move{0x1a2130}}}}}};
    }

    static constexpr Bits bottom_row = 0x40810204081;
    static constexpr Bits board = bottom_row * 0x3f;

    Bits mine = 0;  // the stones of the side to move
    Bits theirs = 0;
    std::uint64_t to_move = 0;

    static constexpr Bits column_cells(Move column) { return Bits{0x3f} << (7 * column); }

    static constexpr bool has_four(Bits stones) {
        const auto fours = [stones](int step) {
            const Bits twos = stones & (stones >> step);
            return twos & (twos >> (2 * step));
        };
        return (fours(1) | fours(6) | fours(7) | fours(8)) != 0;
    }

    // The cell that a stone would land on, in each column that has room.
    Bits playable() const { return ((mine | theirs) + bottom_row) & board; }

    // Bit c is set if column c has room. The product gathers the top row's bits, which are seven apart.
    Bits open_columns() const { return (((~(mine | theirs) >> 5) & bottom_row) * 0x1041041041 >> 36) & 0x7f; }

    Bits move_set() const { return has_four(theirs) ? 0 : open_columns(); }
    MoveList moves() const {
        MoveList list;
        if (!has_four(theirs)) list.append_bits<1>(open_columns());
        return list;
    }
    bool is_legal(Move move) const { return static_cast<unsigned>(move) < 7 && (open_columns() & bit(move)) != 0; }
    void play(Move move) {
        mine = std::exchange(theirs, mine | (playable() & column_cells(move)));
        to_move ^= 1;
    }
    bool is_over() const { return has_four(theirs) || (mine | theirs) == board; }
    int final_score() const { return has_four(theirs) ? -1 : 0; }
    int side() const { return static_cast<int>(to_move); }
    int empties() const { return max_plies - std::popcount(mine | theirs); }
    int owner(int cell) const { return detail::owner_of(cell_bit(cell), mine, theirs, side()); }
    std::uint64_t hash() const { return mix(mine + (mine | theirs) + bottom_row); }

    Connect4 transformed(int symmetry) const {
        return symmetry == 0 ? *this : Connect4{mirrored(mine), mirrored(theirs), to_move};
    }
    static Move transformed_move(Move move, int symmetry) { return symmetry == 0 ? move : width - 1 - move; }
    static const char* move_text(Move move) {
        static constexpr std::array names{"1", "2", "3", "4", "5", "6", "7"};
        return names[static_cast<std::size_t>(move)];
    }

    static Connect4 from_cells(std::span<const int> owners, int side) {
        Connect4 position{.to_move = static_cast<std::uint64_t>(side)};
        for (std::size_t cell = 0; cell < owners.size(); ++cell) {
            if (owners[cell] == nobody) continue;
            if (cell + width < owners.size() && owners[cell + width] == nobody)
                throw NotationError("a stone floats in column " + std::to_string(cell % width + 1));
            (owners[cell] == side ? position.mine : position.theirs) |= cell_bit(static_cast<int>(cell));
        }
        detail::check_turn_order(std::popcount(position.mine), std::popcount(position.theirs), side, marks);
        if (has_four(position.mine)) throw NotationError("the side to move has already won");
        return position;
    }

    bool operator==(const Connect4&) const = default;

private:
    static constexpr Bits cell_bit(int cell) { return bit(7 * (cell % width) + height - 1 - cell / width); }
    static constexpr Bits mirrored(Bits stones) {
        return swap_bits(swap_bits(swap_bits(stones, column_cells(0), 42), column_cells(1), 28), column_cells(2), 14);
    }
};

}  // namespace taikai
