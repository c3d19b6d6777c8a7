// A small network that guesses an Othello game's final score, once for any CPU and once in AVX2.
//
// Each pattern's filling chooses a row of 32 bytes, one for each channel. The rows of one side of the board are
// added, and a negative sum counts as zero, so a pattern can matter more or less according to its neighbours. The
// value is a weighted sum of what is left.
#pragma once

#include <algorithm>
#include <bit>
#include <cstring>

#include <taikai/games/cpu.hpp>

#include "weights.hpp"

#ifdef TAIKAI_X86_64
#include <immintrin.h>
#endif

namespace taikai::network {

struct Inputs {
    Digits fillings;
    std::size_t moves;
    std::size_t stage;

    std::size_t filling(std::size_t side, std::size_t shape) const { return fillings[side * shapes.size() + shape]; }
    std::size_t row(std::size_t side, std::size_t shape) const { return first_filling[shape] + filling(side, shape); }
    std::size_t moves_row() const { return first_moves_row + moves; }
    std::size_t stage_row() const { return first_stage_row + stage; }
};

// Short of a wipe-out, which only the end of a game can show.
constexpr int value_of_sum(int sum, int offset) {
    constexpr int surplus_bits = row_bits + output_bits - std::countr_zero(unsigned{disc});
    return std::clamp((sum >> surplus_bits) + offset, -63 * disc, 63 * disc);
}

namespace portable {

// Sixteen channels, in vectors that every 64-bit CPU has. Each 16 bits of a row hold an even and an odd channel.
struct Sums {
    using Shorts [[gnu::vector_size(16)]] = std::int16_t;
    using Pairs [[gnu::vector_size(16)]] = std::uint16_t;

    Shorts by_parity[2]{};

    static Sums of(const Row& row, std::size_t half) {
        Pairs pairs;
        std::memcpy(&pairs, &row[half * sizeof pairs], sizeof pairs);
        return {{reinterpret_cast<Shorts>(pairs << 8) >> 8, reinterpret_cast<Shorts>(pairs) >> 8}};
    }

    // A sum stops at the limits of a byte, so the order of the rows matters.
    void add(const Sums& that) {
        const auto limited = [](Shorts sum) {
            sum = sum < 127 ? sum : 127;
            return sum > -128 ? sum : -128;
        };
        by_parity[0] = limited(by_parity[0] + that.by_parity[0]);
        by_parity[1] = limited(by_parity[1] + that.by_parity[1]);
    }
    void add_positive(const Sums& that) {
        by_parity[0] += that.by_parity[0] > 0 ? that.by_parity[0] : 0;
        by_parity[1] += that.by_parity[1] > 0 ? that.by_parity[1] : 0;
    }
};

inline int evaluate(const Weights& weights, const Inputs& inputs) {
    constexpr std::size_t lanes = channels / 4;
    const auto& worth = weights.outputs[inputs.stage].by_parity;
    int total = 0;
    for (std::size_t half = 0; half < 2; ++half) {
        const auto row = [&](std::size_t number) { return Sums::of(weights.rows[number], half); };
        Sums counts = row(inputs.moves_row());
        counts.add(row(inputs.stage_row()));
        Sums activity;
        for (std::size_t side = 0; side < sides; ++side) {
            Sums sums;
            for (std::size_t shape = 0; shape < shapes.size(); ++shape) sums.add(row(inputs.row(side, shape)));
            sums.add(counts);
            activity.add_positive(sums);
        }
        for (std::size_t parity = 0; parity < 2; ++parity)
            for (std::size_t i = 0; i < lanes; ++i)
                total += activity.by_parity[parity][i] * worth[parity][half * lanes + i];
    }
    return value_of_sum(total, weights.offsets[inputs.stage]);
}

}  // namespace portable

#ifdef TAIKAI_X86_64
namespace avx2 {

using Bytes [[gnu::vector_size(32)]] = std::int8_t;
using Pairs [[gnu::vector_size(32)]] = std::uint16_t;
using Ints [[gnu::vector_size(32)]] = std::int32_t;

[[TAIKAI_AVX2]] inline __m256i loaded(const void* numbers) {
    return _mm256_load_si256(static_cast<const __m256i*>(numbers));
}

[[TAIKAI_AVX2]] inline Ints products(const Pairs& activity, const std::int16_t* worth) {
    return reinterpret_cast<Ints>(_mm256_madd_epi16(reinterpret_cast<__m256i>(activity), loaded(worth)));
}

[[TAIKAI_AVX2]] inline int evaluate(const Weights& weights, const Inputs& inputs) {
    asm("" : : "r"(&inputs.fillings) : "memory");  // taking the fillings one by one is quickest from memory
    const Row* rows = weights.rows.data();
    const __m256i counts = _mm256_adds_epi8(loaded(rows + inputs.moves_row()), loaded(rows + inputs.stage_row()));
    Pairs even{};
    Pairs odd{};
#pragma GCC unroll 4
    for (std::size_t side = 0; side < sides; ++side) {
        __m256i sums = loaded(rows + inputs.filling(side, 0));
#pragma GCC unroll 16
        for (std::size_t shape = 1; shape < shapes.size(); ++shape)
            sums = _mm256_adds_epi8(sums, loaded(rows + first_filling[shape] + inputs.filling(side, shape)));
        const auto all = reinterpret_cast<Bytes>(_mm256_adds_epi8(sums, counts));
        const auto active = reinterpret_cast<Pairs>(all > 0 ? all : 0);
        even += active & 255;
        odd += active >> 8;
    }
    const auto& worth = weights.outputs[inputs.stage].by_parity;
    const Ints terms = products(even, worth[0].data()) + products(odd, worth[1].data());
    auto half = __builtin_shufflevector(terms, terms, 0, 1, 2, 3) + __builtin_shufflevector(terms, terms, 4, 5, 6, 7);
    half += __builtin_shufflevector(half, half, 2, 3, 0, 1);
    return value_of_sum(half[0] + half[1], weights.offsets[inputs.stage]);
}

}  // namespace avx2
#endif

}  // namespace taikai::network
