// Plays a move and finds the next ones. A random game waits for this on every ply, so each game works out all that it
// can from the position before the move.
#pragma once

#include <taikai/games/all.hpp>

namespace taikai {

struct MoveSet {
    Bits moves = 0;
    std::uint32_t count = 0;

    static MoveSet of(Bits moves) { return {moves, static_cast<std::uint32_t>(std::popcount(moves))}; }
};

inline MoveSet play_for_next(Othello& position, Move move, MoveSet /*legal*/) {
    return MoveSet::of(position.play_for_move_set(move));
}

inline MoveSet play_for_next(TicTacToe& position, Move cell, MoveSet legal) {
    position.play(cell);
    if (TicTacToe::has_line(position.theirs)) [[unlikely]]
        return {};
    return {legal.moves ^ bit(cell), legal.count - 1};
}

#ifdef TAIKAI_X86_64
// Connect4::has_four, with a direction in each lane.
[[TAIKAI_AVX2]] inline bool has_four_by_lanes(Bits stones) {
    const __m256i all = _mm256_set1_epi64x(static_cast<long long>(stones));
    const __m256i twos = all & _mm256_srlv_epi64(all, _mm256_set_epi64x(1, 6, 7, 8));
    return _mm256_testz_si256(twos, _mm256_srlv_epi64(twos, _mm256_set_epi64x(2, 12, 14, 16))) == 0;
}
#endif

inline bool has_four(Bits stones) {
#ifdef TAIKAI_X86_64
    if (cpu::has_avx2) [[likely]]
        return has_four_by_lanes(stones);
#endif
    return Connect4::has_four(stones);
}

inline MoveSet play_for_next(Connect4& position, Move column, MoveSet legal) {
    constexpr Bits top_row = Connect4::bottom_row << (Connect4::height - 1);
    const Bits stone = position.playable() & Connect4::column_cells(column);
    position.play(column);
    if (has_four(position.theirs)) [[unlikely]]
        return {};
    // A column seldom fills, so the CPU goes on to the next ply without waiting for the answer.
    if ((stone & top_row) != 0) [[unlikely]]
        return MoveSet::of(position.open_columns());
    return legal;
}

}  // namespace taikai
