#pragma once

#include <bit>

#include <taikai/games/cpu.hpp>
#include <taikai/games/game.hpp>

namespace taikai {

// On Zen 3, by_bits() costs a random game a sixth of its speed. AMD's later cores have AVX-512.
inline const bool clears_bits_slowly = []() noexcept {
#ifdef TAIKAI_X86_64
    __builtin_cpu_init();
    return __builtin_cpu_is("amd") && !__builtin_cpu_supports("avx512f");
#else
    return false;
#endif
}();

// Turns a move_set() into the array that a player gets. A random game waits for this on every move, so
// it is built for latency: small games look the array up, and large ones fill it without a branch.
template <Game G>
class LegalList {
public:
    const Move* of(Bits set) {
        if constexpr (is_small) {
            static constexpr auto lists = every_list();
            return lists[set].data();
        } else {
            return clears_bits_slowly ? by_bytes(set) : by_bits(set);
        }
    }

    const Move* by_bits(Bits set) {
        // The CPU cannot guess the count, so nearly every list is done before it is looked at.
#pragma GCC unroll 16
        for (std::size_t i = 0; i < usual_most; ++i, set &= set - 1) moves_[i] = first_or_last(set);
        for (std::size_t i = usual_most; set != 0; ++i, set &= set - 1) moves_[i] = std::countr_zero(set);
        return moves_.data();
    }

    const Move* by_bytes(Bits set) {
        moves_.clear();
        moves_.template append_bits<8>(set);
        return moves_.data();
    }

private:
    static constexpr bool is_small = G::move_count <= 9;
    static constexpr std::size_t usual_most = 16;

    // Never asked of an empty set, for which the compiler would branch.
    static Move first_or_last(Bits set) { return __builtin_ctzll(set | bit(63)); }

    static constexpr auto every_list() {
        std::array<std::array<Move, G::move_count>, bit(G::move_count)> lists{};
        for (Bits set = 0; set < lists.size(); ++set) {
            std::size_t count = 0;
            for (Bits left = set; left != 0; left &= left - 1) lists[set][count++] = std::countr_zero(left);
        }
        return lists;
    }

    BasicMoveList<is_small ? 0 : 64> moves_;
};

}  // namespace taikai
