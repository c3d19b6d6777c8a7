#pragma once

#include <bit>
#include <cstring>

#include <taikai/games/game.hpp>

namespace taikai {

// Turns a move_set() into the array that a player gets. A random game waits for this on every move, so
// it is built for latency: small games look the array up, and large ones fill it in independent pieces.
template <Game G>
class LegalList {
public:
    std::span<const Move> of(Bits set) {
        const auto count = static_cast<std::size_t>(std::popcount(set));
        if constexpr (is_small) {
            static constexpr auto lists = every_list();
            return {lists[set].data(), count};
        } else {
            using Lanes [[gnu::vector_size(32)]] = Move;
#pragma GCC unroll 8
            for (int first = 0; first < 64; first += 8) {
                Lanes lanes;
                std::memcpy(&lanes, detail::byte_index.bits[(set >> first) & 0xff].data(), sizeof lanes);
                lanes += first;
                std::memcpy(&moves_[static_cast<std::size_t>(std::popcount(set & (bit(first) - 1)))], &lanes,
                            sizeof lanes);
            }
            return {moves_.data(), count};
        }
    }

private:
    static constexpr bool is_small = G::move_count <= 9;

    static constexpr auto every_list() {
        std::array<std::array<Move, G::move_count>, bit(G::move_count)> lists{};
        for (Bits set = 0; set < lists.size(); ++set) {
            std::size_t count = 0;
            for (Bits left = set; left != 0; left &= left - 1) lists[set][count++] = std::countr_zero(left);
        }
        return lists;
    }

    std::array<Move, is_small ? 0 : 64 + 8> moves_{};
};

}  // namespace taikai
