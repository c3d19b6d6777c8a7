// A playout finishes a game with random moves. Its result is +1, 0 or -1 for the side to move at its start.
#pragma once

#include <taikai/games/all.hpp>
#include <taikai/sdk/position_type.hpp>
#include <taikai/sdk/turn.hpp>

namespace taikai::mcts {

// Nodes are the positions entered on the way to a playout. The playout's own moves are not nodes.
inline void count_node(Turn& turn, std::size_t ply) {
    ++turn.work().nodes;
    if (turn.raw().nodes_by_ply != nullptr && ply < TAIKAI_MAX_PLY) ++turn.raw().nodes_by_ply[ply];
}

constexpr int result_of(int score) { return static_cast<int>(score > 0) - static_cast<int>(score < 0); }

// Of a finished game, for the side to move.
template <PositionType G>
int result(const G& position) {
    return result_of(position.final_score());
}

inline int playout(const AnyPosition& position, Random& random) {
    return position.is_over() ? result(position) : position.playout(random());
}

template <Game G>
int playout(G position, Random& random) {
    int sign = 1;
    for (; !position.is_over(); sign = -sign) position.play(random.pick(position.moves()));
    return sign * result(position);
}

// The versions below do the same, but draw from a bitboard instead of listing the moves.

#ifdef TAIKAI_X86_64
[[TAIKAI_AVX2]] inline Bits deposit(Bits source, Bits mask) { return _pdep_u64(source, mask); }
#endif

inline Bits random_bit(Bits set, Random& random) {
    std::size_t skipped = random.below(static_cast<std::size_t>(std::popcount(set)));
#ifdef TAIKAI_X86_64
    if (cpu::has_avx2) [[likely]]
        return deposit(Bits{1} << skipped, set);
#endif
    for (; skipped > 0; --skipped) set &= set - 1;
    return set & -set;
}

inline int playout(Connect4 position, Random& random) {
    if (Connect4::has_four(position.theirs)) return -1;
    for (int sign = 1; position.playable() != 0; sign = -sign) {
        position.mine |= random_bit(position.playable(), random);
        if (Connect4::has_four(position.mine)) return sign;
        std::swap(position.mine, position.theirs);
    }
    return 0;
}

inline int playout(Othello position, Random& random) {
    int sign = 1;
    for (int passes = 0; passes < 2; sign = -sign) {
        const Bits squares = position.playable();
        passes = squares == 0 ? passes + 1 : 0;
        position.play(squares == 0 ? Othello::pass : std::countr_zero(random_bit(squares, random)));
    }
    return sign * result(position);
}

}  // namespace taikai::mcts
