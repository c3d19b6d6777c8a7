#pragma once

#include <bit>

#include <taikai/games/move_list.hpp>

namespace taikai {

namespace detail {
// For each byte, its first bit's number, eight times. Were it const, GCC would rebuild each row from a register.
alignas(32) inline auto first_bits = [] {
    std::array<std::array<Move, 8>, 8> rows{};
    for (std::size_t byte = 0; byte < rows.size(); ++byte) rows[byte].fill(static_cast<Move>(8 * byte));
    return rows;
}();
}  // namespace detail

// The numbers of the set bits, lowest first, for a game that finds its moves as a bitboard. Each byte's place in the
// list is counted separately, so none waits for another.
inline GameMoves moves_in(Bits set) {
    using Lanes [[gnu::vector_size(32)]] = Move;
    GameMoves moves;
#pragma GCC unroll 8
    for (std::size_t byte = 0; byte < 8; ++byte) {
        Lanes lanes;
        Lanes first;
        std::memcpy(&lanes, detail::byte_index.bits[set >> 8 * byte & 0xff].data(), sizeof lanes);
        std::memcpy(&first, detail::first_bits[byte].data(), sizeof first);
        lanes += first;
        std::memcpy(moves.data() + std::popcount(set & ((Bits{1} << 8 * byte) - 1)), &lanes, sizeof lanes);
    }
    moves.resize(static_cast<std::size_t>(std::popcount(set)));
    return moves;
}

}  // namespace taikai
