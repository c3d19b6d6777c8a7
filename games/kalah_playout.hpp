// Kalah's playout in vector code, for up to seven pits. It follows the same rules as kalah.cpp, which is the one to
// read: this only saves time, by keeping the whole board in one register and playing without a branch.
#pragma once

#include <taikai/sdk/game.hpp>

#ifdef TAIKAI_X86_64
#include <immintrin.h>

namespace games {

class KalahPlayout {
public:
    static constexpr int most_pits = 7;

    // A row has a byte for each pit and then one for the store. Returns the seeds that the mover ends with.
    [[TAIKAI_AVX2]] static int seeds_won(int pits, std::uint64_t mine, std::uint64_t theirs, taikai::Random& random) {
        // Never destroyed: threads may still be playing while the process exits.
        static const auto& by_pits = *all_layouts();
        const auto rows = _mm_set_epi64x(static_cast<long long>(theirs), static_cast<long long>(mine));
        return by_pits[static_cast<std::size_t>(pits - 1)].play(reinterpret_cast<Bytes>(rows), random);
    }

private:
    // The board is eight pairs of bytes. The high one is a pit of the mover's, and the low one the pit that faces it.
    // The last pair is the stores.
    using Bytes [[gnu::vector_size(16)]] = std::int8_t;
    using Pairs [[gnu::vector_size(16)]] = std::uint16_t;

    static constexpr std::int8_t never = 63;  // a hole that no sowing reaches
    static constexpr std::int8_t none = -1;   // picks 0

    explicit KalahPlayout(int pits)
        : ring_(Bytes{} + static_cast<std::int8_t>(2 * pits + 1)), store_(Bytes{} + static_cast<std::int8_t>(pits)) {
        for (int pit = 0; pit <= pits; ++pit) {
            const int mine = pit == pits ? 15 : 2 * pit + 1;
            const int theirs = pit == pits ? 14 : 2 * (pits - 1 - pit);
            from_rows_[mine] = hole_[mine] = static_cast<std::int8_t>(pit);
            from_rows_[theirs] = static_cast<std::int8_t>(8 + pit);
            turned_[mine] = static_cast<std::int8_t>(theirs);
            turned_[theirs] = static_cast<std::int8_t>(mine);
            if (pit == pits) break;
            hole_[theirs] = static_cast<std::int8_t>(pits + 1 + pit);
            is_my_pit_[mine] = is_their_pit_[theirs] = -1;
            pit_of_pair_[mine] = pit_of_pair_[mine - 1] = static_cast<std::int8_t>(pit);
        }
        std::array<std::uint8_t, 8> ranks{0, 1, 2, 3, 4, 5, 6, 7};
        std::fill(ranks.begin() + pits, ranks.end(), 0xff);
        do orders_.push_back(std::bit_cast<std::uint64_t>(ranks));
        while (std::next_permutation(ranks.begin(), ranks.begin() + pits));
    }

    [[gnu::noinline]] static const std::array<KalahPlayout, most_pits>* all_layouts() {
        using Layout = KalahPlayout;
        return new std::array{Layout(1), Layout(2), Layout(3), Layout(4), Layout(5), Layout(6), Layout(7)};
    }

    [[TAIKAI_AVX2]] static __m128i raw(auto lanes) { return reinterpret_cast<__m128i>(lanes); }
    [[TAIKAI_AVX2]] static Bytes bytes(auto lanes) { return reinterpret_cast<Bytes>(lanes); }
    [[TAIKAI_AVX2]] static Pairs pairs(auto lanes) { return reinterpret_cast<Pairs>(lanes); }
    [[TAIKAI_AVX2]] static Bytes picked(Bytes from, Bytes indices) {
        return bytes(_mm_shuffle_epi8(raw(from), raw(indices)));
    }
    [[TAIKAI_AVX2]] static bool any(Bytes board, Bytes mask) { return _mm_testz_si128(raw(board), raw(mask)) == 0; }

    [[TAIKAI_AVX2]] static Bytes least_of(Bytes a, Bytes b) { return bytes(_mm_min_epu8(raw(a), raw(b))); }
    [[TAIKAI_AVX2]] static Bytes minus(Bytes a, Bytes b) { return bytes(_mm_sub_epi8(raw(a), raw(b))); }

    // A comparison of vectors gives -1 where it holds, and 0 elsewhere.
    [[TAIKAI_AVX2]] int play(Bytes rows, taikai::Random& random) const {
        constexpr Bytes unturned{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
        constexpr Pairs pit_numbers{0, 1, 2, 3, 4, 5, 6, 7};
        const Bytes before_hole = hole_ - 1;
        const Bytes before_second_lap = before_hole + ring_;
        const int two_laps = 2 * ring_[0];
        const std::span orders(orders_);
        Bytes board = picked(rows, from_rows_);
        Bytes is_first = Bytes{} - 1;  // whether the first mover is to move
        Bytes captured{};              // by the first mover
        while (any(board, is_my_pit_) && any(board, is_their_pit_)) {
            // The first filled pit in a random order is a uniform choice. Its key also says where the sowing ends.
            const auto order = _mm_cvtsi64_si128(static_cast<long long>(random.pick(orders)));
            const Pairs seeds = pairs(board) >> 8;
            const Pairs keys = (pairs(_mm_unpacklo_epi8(__m128i{}, order)) | pit_numbers) + seeds;
            const Bytes least = bytes(_mm_minpos_epu16(raw(keys | pairs(seeds == 0))));
            const Bytes pit = picked(least, index_byte_);
            Bytes last = picked(least, Bytes{});

            // Sow from the pit to the end of the ring, and then from its start.
            board &= hole_ != pit;
            for (; static_cast<std::uint8_t>(last[0]) >= two_laps; last = minus(last, ring_)) board -= hole_ != never;
            board = board - (last > before_second_lap) - ((last > before_hole) & (hole_ > pit));
            const Bytes landing = least_of(last, minus(last, ring_));

            // Counting up to 2 of mine and 1 of theirs, the pair where the last seed fell must hold one of each.
            const Bytes counted = least_of(board, (landing == pit_of_pair_) & count_limits_);
            const Bytes is_captured = bytes(pairs(counted) == pairs(one_of_each_));
            captured += board & is_captured & is_first;

            const Bytes moves_again = landing == store_;
            board = picked(board & ~is_captured, moves_again ? unturned : turned_);
            is_first = is_first == moves_again;
        }
        const __m128i sums = _mm_sad_epu8(raw(captured + (board & (is_first ^ bytes(Pairs{} + 0xff)))), __m128i{});
        return static_cast<int>(sums[0] + sums[1]);
    }

    Bytes from_rows_ = Bytes{} + none;
    Bytes turned_ = Bytes{} + none;  // the board as the other side sees it
    Bytes hole_ = Bytes{} + never;   // each byte's number in the ring: my pits, my store, their pits
    Bytes pit_of_pair_ = Bytes{} + never;
    Bytes is_my_pit_{};
    Bytes is_their_pit_{};
    std::vector<std::uint64_t> orders_;  // every order of the pits, as a byte for each one's rank
    Bytes ring_;
    Bytes store_;
    // Constants, which the compiler would otherwise rebuild in every ply.
    Bytes index_byte_ = Bytes{} + 2;
    Bytes one_of_each_ = Bytes{} + 1;
    Bytes count_limits_{1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2};
};

}  // namespace games
#endif
