#pragma once

#include <taikai/games/game.hpp>
#include <taikai/games/othello.hpp>
#include <taikai/games/repetitions.hpp>

namespace taikai {

namespace detail {

template <Game G>
std::uint64_t count_two_plies(const G& position) {
    std::uint64_t count = 0;
    for (const Move move : position.moves()) count += after(position, move).moves().size();
    return count;
}

// Othello's moves can be counted without listing them.
inline std::uint64_t count_two_plies(const Othello& position) {
    Bits squares = position.playable();
    if (squares == 0) return static_cast<std::uint64_t>(std::popcount(position.their_playable()));
    // Making all the moves before counting any reply lets the CPU work on several at once.
    std::array<Bits, Othello::max_moves> mine;
    std::array<Bits, Othello::max_moves> theirs;
    std::size_t size = 0;
    for (; squares != 0; squares &= squares - 1, ++size) {
        const Move square = std::countr_zero(squares);
        const Bits turned = position.flips(square);
        mine[size] = position.mine | turned | bit(square);
        theirs[size] = position.theirs ^ turned;
    }
    std::uint64_t count = 0;
    for (std::size_t i = 0; i < size; ++i) {
        const Bits replies = othello::moves(theirs[i], mine[i]);
        if (replies != 0) count += static_cast<std::uint64_t>(std::popcount(replies));
        else if (othello::moves(mine[i], theirs[i]) != 0) ++count;
    }
    return count;
}

inline std::uint64_t count_lines(const AnyPosition& position, int depth, Repetitions& earlier) {
    if (depth == 0) return 1;
    const std::size_t earlier_count = earlier.size();
    const bool is_repeated = position.game().repetitions != 0 && earlier.add(position.data());
    const GameMoves moves = is_repeated ? GameMoves() : position.moves();
    std::uint64_t count = depth == 1 ? moves.size() : 0;
    if (depth > 1)
        for (const Move move : moves) count += count_lines(after(position, move), depth - 1, earlier);
    earlier.keep_first(earlier_count);
    return count;
}

}  // namespace detail

// The number of move sequences of exactly `depth` plies. A pass is a ply.
template <Game G>
std::uint64_t perft(const G& position, int depth) {
    if (depth == 0) return 1;
    if (depth == 1) return position.moves().size();
    if (depth == 2) return detail::count_two_plies(position);
    std::uint64_t count = 0;
    if (depth == 3) {
        // Nearly all the time goes here.
        cpu::accelerated([&] {
            for (const Move move : position.moves()) count += detail::count_two_plies(after(position, move));
        });
    } else {
        for (const Move move : position.moves()) count += perft(after(position, move), depth - 1);
    }
    return count;
}

// A sequence ends at a repetition that ends the game, in which the positions on the way from `start` count too.
inline std::uint64_t perft(AnyPosition start, std::span<const Move> played, int depth) {
    Repetitions earlier(start.game());
    for (const Move move : played) {
        earlier.add(start.data());
        start.play(move);
    }
    return detail::count_lines(start, depth, earlier);
}

}  // namespace taikai
