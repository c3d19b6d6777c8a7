// What the network sees of a board: groups of squares, each read as a number in base three.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include <taikai/games/bits.hpp>

namespace taikai::network {

// Each shape is laid on the board four times, a quarter turn apart. One shape in one place is a pattern.
inline constexpr std::size_t sides = 4;
inline constexpr auto shapes = std::to_array<std::string_view>({
    "a1b1c1d1e1f1g1h1",
    "a2b2c2d2e2f2g2h2",
    "a3b3c3d3e3f3g3h3",
    "a4b4c4d4e4f4g4h4",
    "a1b1c1a2b2c2a3b3c3",
    "a1b2c3d4e5f6g7h8",
    "b1c2d3e4f5g6h7",
    "c1d2e3f4g5h6",
    "d1e2f3g4h5e1f2g3h4",
    "a1b1c1d1a2b2c2d2",
    "e1f1g1h1e2f2g2h2",
    "c2d2e2f2c3d3e3f3",
});
inline constexpr std::size_t pattern_count = sides * shapes.size();

// The ways to fill the shapes are numbered one after another. The last element is their count.
inline constexpr auto first_filling = [] {
    std::array<std::size_t, shapes.size() + 1> first{};
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
        std::size_t fillings = 1;
        for (std::size_t square = 0; square < shapes[shape].size() / 2; ++square) fillings *= 3;
        first[shape + 1] = first[shape] + fillings;
    }
    return first;
}();

// For some discs, a number for each pattern, in which a disc is the digit 1. Side by side, then shape by shape.
struct Digits {
    using Vector [[gnu::vector_size(32)]] = std::uint16_t;
    static constexpr std::size_t vector_count = pattern_count * sizeof(std::uint16_t) / sizeof(Vector);

    alignas(sizeof(Vector)) Vector vectors[vector_count];

    std::size_t operator[](std::size_t pattern) const {
        constexpr std::size_t lanes = pattern_count / vector_count;
        return vectors[pattern / lanes][pattern % lanes];
    }
    Digits operator+(const Digits& that) const {
        Digits sum;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < vector_count; ++i) sum.vectors[i] = vectors[i] + that.vectors[i];
        return sum;
    }
    Digits operator-(const Digits& that) const {
        Digits difference;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < vector_count; ++i) difference.vectors[i] = vectors[i] - that.vectors[i];
        return difference;
    }
};

// [row][its discs]. Eight look-ups are quicker than a loop over the discs, whose length the CPU cannot guess.
using RowDigits = std::array<std::array<Digits, 256>, 8>;
[[gnu::visibility("hidden")]] extern const RowDigits row_digits;

inline Digits digits_of(Bits discs) {
    const auto row = [discs](std::size_t i) -> const Digits& { return row_digits[i][discs >> (8 * i) & 255]; };
    return ((row(0) + row(1)) + (row(2) + row(3))) + ((row(4) + row(5)) + (row(6) + row(7)));
}

// All the patterns of a board, for the side to move.
struct Patterns {
    Digits mine;
    Digits theirs;

    static Patterns of(Bits my_discs, Bits their_discs) { return {digits_of(my_discs), digits_of(their_discs)}; }

    Patterns passed() const { return {theirs, mine}; }

    // Only what the move changes is looked up.
    Patterns after(int square, Bits flips) const {
        const Digits turned = digits_of(flips);
        const Digits& placed = row_digits[static_cast<std::size_t>(square) / 8][std::size_t{1} << (square & 7)];
        return {theirs - turned, mine + turned + placed};
    }

    // With 1 for my disc and 2 for theirs.
    Digits fillings() const { return mine + theirs + theirs; }
};

}  // namespace taikai::network
