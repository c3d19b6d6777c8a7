#pragma once

#include <bit>
#include <utility>

#include <taikai/games/description.hpp>
#include <taikai/games/game.hpp>

namespace taikai {

// Bit i is cell i, and so is move i.
struct TicTacToe {
    static constexpr const char* name = "tictactoe";
    static constexpr const char* title = "Tic-tac-toe";
    static constexpr const char* aliases = "tic-tac-toe marubatsu ○× 〇× 三目並べ";
    static constexpr const char* marks = "OX";
    static constexpr int layout = 1, width = 3, height = 3, symmetries = 8;
    static constexpr int move_count = 9, max_moves = 9, max_plies = 9, max_score = 1;
    static constexpr Move pass = no_move;
    static constexpr GameSurvey survey{
        .is_small = true, .longest_opening = 8, .usual_plies = 9, .midgame_plies = 3, .endgame_plies = 4};

    static GameDescription description() {
        return {.width = width,
                .height = height,
                .max_moves = max_moves,
                .max_plies = max_plies,
                .alternates = true,
                .fills_cells = true,
                .symmetries = symmetries,
                .marks = marks,
                .look{.layout = BoardLayout::lines,
                      .sides{{{.name = "O", .shape = PieceShape::ring, .colour{0x2563d4, 0x6a9fff}},
                              {.name = "X", .shape = PieceShape::cross, .colour{0xd9730d, 0xf5a34b}}}}}};
    }

    static constexpr std::uint32_t board = 0777;
    static constexpr std::array<std::uint32_t, 8> lines{07, 070, 0700, 0111, 0222, 0444, 0421, 0124};

    std::uint32_t mine = 0;  // the marks of the side to move
    std::uint32_t theirs = 0;
    std::uint32_t to_move = 0;

    static bool has_line(std::uint32_t cells) {
        static constexpr auto table = [] {
            std::array<bool, board + 1> complete{};
            for (std::uint32_t set = 0; set <= board; ++set)
                for (const std::uint32_t line : lines) complete[set] = complete[set] || (set & line) == line;
            return complete;
        }();
        return table[cells];
    }

    std::uint32_t empty_cells() const { return board & ~(mine | theirs); }

    Bits move_set() const { return has_line(theirs) ? 0 : empty_cells(); }
    MoveList moves() const {
        MoveList list;
        if (!has_line(theirs)) list.append_bits<2>(empty_cells());
        return list;
    }
    bool is_legal(Move move) const { return static_cast<unsigned>(move) < 9 && (empty_cells() & bit(move)) != 0; }
    void play(Move move) {
        mine = std::exchange(theirs, mine | (1U << move));
        to_move ^= 1;
    }
    bool is_over() const { return has_line(theirs) || empty_cells() == 0; }
    int final_score() const { return has_line(theirs) ? -1 : 0; }
    int side() const { return static_cast<int>(to_move); }
    int empties() const { return std::popcount(empty_cells()); }
    int owner(int cell) const { return detail::owner_of(bit(cell), mine, theirs, side()); }
    std::uint64_t hash() const { return mix(mine | theirs << 9 | to_move << 18 | 1U << 19); }

    TicTacToe transformed(int symmetry) const {
        return {transformed_cells(mine, symmetry), transformed_cells(theirs, symmetry), to_move};
    }
    static Move transformed_move(Move move, int symmetry) { return square_symmetry(move, width, symmetry); }
    static const char* move_text(Move move) { return detail::square_names<3>[static_cast<std::size_t>(move)].data(); }

    static TicTacToe from_cells(std::span<const int> owners, int side) {
        TicTacToe position{.to_move = static_cast<std::uint32_t>(side)};
        for (std::size_t cell = 0; cell < owners.size(); ++cell)
            if (owners[cell] != nobody) (owners[cell] == side ? position.mine : position.theirs) |= 1U << cell;
        detail::check_turn_order(std::popcount(position.mine), std::popcount(position.theirs), side, marks);
        if (has_line(position.mine)) throw NotationError("the side to move has already won");
        return position;
    }

    bool operator==(const TicTacToe&) const = default;

private:
    static std::uint32_t transformed_cells(Bits cells, int symmetry) {
        if ((symmetry & mirror_flag) != 0) cells = swap_bits(cells, 0111, 2);
        if ((symmetry & flip_flag) != 0) cells = swap_bits(cells, 07, 6);
        if ((symmetry & transpose_flag) != 0) cells = swap_bits(swap_bits(cells, 042, 2), 04, 4);
        return static_cast<std::uint32_t>(cells);
    }
};

}  // namespace taikai
