#pragma once

#include <bit>
#include <utility>

#include <taikai/games/description.hpp>
#include <taikai/games/game.hpp>
#include <taikai/games/othello_kernels.hpp>

namespace taikai {

// Bit i is square i (a1 is 0, h1 is 7), and so is move i. Black is X and starts.
struct Othello {
    static constexpr const char* name = "othello";
    static constexpr const char* title = "Othello";
    static constexpr const char* aliases = "reversi オセロ";
    static constexpr const char* marks = "XO";
    static constexpr int layout = 1, width = 8, height = 8, symmetries = 8;
    static constexpr int move_count = 65, max_moves = 64, max_plies = 128, max_score = 64;
    static constexpr Move pass = 64;
    static constexpr GameSurvey survey{.longest_opening = 59, .usual_plies = 64, .endgame_plies = 48};

    static GameDescription description() {
        return {.width = width,
                .height = height,
                .max_moves = max_moves,
                .max_plies = max_plies,
                .alternates = true,
                .fills_cells = true,
                .pass = pass,
                .symmetries = symmetries,
                .max_score = max_score,
                .score_step = 2,
                .margin_name = "disc difference",
                .counted_pieces = "discs"};
    }

    Bits mine = 0x0000000810000000;  // the discs of the side to move
    Bits theirs = 0x0000001008000000;
    std::uint64_t to_move = 0;

    Bits empty_cells() const { return ~(mine | theirs); }
    Bits playable() const { return othello::moves(mine, theirs); }
    Bits their_playable() const { return othello::moves(theirs, mine); }
    Bits flips(Move square) const { return othello::flips(mine, theirs, square); }
    int discs(int of_side) const { return std::popcount(of_side == side() ? mine : theirs); }

    Bits move_set() const { return playable(); }
    MoveList moves() const {
        MoveList list;
        if (const Bits squares = playable(); squares != 0) list.append_bits<8>(squares);
        else if (their_playable() != 0) list.push_back(pass);
        return list;
    }
    bool is_legal(Move move) const {
        if (static_cast<unsigned>(move) >= 64) return move == pass && playable() == 0;
        return (empty_cells() & bit(move)) != 0 && flips(move) != 0;
    }
    void play(Move move) {
        if (move != pass) {
            const Bits turned = flips(move);
            mine |= turned | bit(move);
            theirs ^= turned;
        }
        std::swap(mine, theirs);
        to_move ^= 1;
    }
    // play() and then move_set(), but quicker.
    Bits play_for_move_set(Move move) {
        if (move == pass) {
            play(move);
            return move_set();
        }
        const auto [turned, replies] = othello::play(mine, theirs, move);
        *this = {theirs ^ turned, mine | turned | bit(move), to_move ^ 1};
        return replies;
    }
    bool is_over() const { return playable() == 0 && their_playable() == 0; }
    // The empty squares go to the winner.
    int final_score() const {
        const int lead = std::popcount(mine) - std::popcount(theirs);
        if (lead == 0) return 0;
        return lead > 0 ? lead + empties() : lead - empties();
    }
    int side() const { return static_cast<int>(to_move); }
    int empties() const { return std::popcount(empty_cells()); }
    int owner(int cell) const { return detail::owner_of(bit(cell), mine, theirs, side()); }
    std::uint64_t hash() const { return mix(mix(mine) + theirs) ^ to_move; }

    Othello transformed(int symmetry) const {
        return {transformed_cells(mine, symmetry), transformed_cells(theirs, symmetry), to_move};
    }
    static Move transformed_move(Move move, int symmetry) {
        return move == pass ? pass : square_symmetry(move, width, symmetry);
    }
    static const char* move_text(Move move) {
        return move == pass ? "pass" : detail::square_names<8>[static_cast<std::size_t>(move)].data();
    }

    static Othello from_cells(std::span<const int> owners, int side) {
        Othello position{0, 0, static_cast<std::uint64_t>(side)};
        for (std::size_t cell = 0; cell < owners.size(); ++cell)
            if (owners[cell] != nobody) (owners[cell] == side ? position.mine : position.theirs) |= Bits{1} << cell;
        return position;
    }

    bool operator==(const Othello&) const = default;

private:
    static Bits transformed_cells(Bits cells, int symmetry) {
        if ((symmetry & mirror_flag) != 0) {
            cells = swap_bits(cells, 0x5555555555555555, 1);
            cells = swap_bits(swap_bits(cells, 0x3333333333333333, 2), 0x0f0f0f0f0f0f0f0f, 4);
        }
        if ((symmetry & flip_flag) != 0) cells = __builtin_bswap64(cells);
        if ((symmetry & transpose_flag) != 0) {
            cells = swap_bits(cells, 0x00aa00aa00aa00aa, 7);
            cells = swap_bits(swap_bits(cells, 0x0000cccc0000cccc, 14), 0x00000000f0f0f0f0, 28);
        }
        return cells;
    }
};

}  // namespace taikai
