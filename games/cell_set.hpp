// A set of cells with a bit for each, for boards of any size.
#pragma once

#include <bit>

#include <taikai/sdk/game.hpp>

namespace games {

using taikai::Bits;

// Holds cells 0 to 64 * Words - 1.
template <std::size_t Words>
struct CellSet {
    static constexpr int capacity = 64 * Words;

    std::array<Bits, Words> words{};

    // Unlike add(), it can stay in registers.
    static constexpr CellSet only(int cell) {
        return by_word([&](std::size_t i) { return Bits{word_of(cell) == i} << (cell & 63); });
    }

    constexpr void add(int cell) { words[word_of(cell)] |= taikai::bit(cell & 63); }
    constexpr bool contains(int cell) const { return (words[word_of(cell)] >> (cell & 63) & 1) != 0; }

    // The 64 cells from `first` on, which may be negative. Bits beyond the capacity are arbitrary.
    Bits word_from(int first) const {
        const auto word = [&](int index) {
            return words[std::min<std::size_t>(static_cast<unsigned>(index), Words - 1)];
        };
        return word(first >> 6) >> (first & 63) | word((first >> 6) + 1) << 1 << (~first & 63);
    }

    bool any() const {
        Bits merged = 0;
        for (const Bits word : words) merged |= word;
        return merged != 0;
    }
    int count() const {
        int sum = 0;
        for (const Bits word : words) sum += std::popcount(word);
        return sum;
    }

    // Both go from the lowest cell up.
    void for_each(auto visit) const {
        for (std::size_t i = 0; i < Words; ++i)
            for (Bits rest = words[i]; rest != 0; rest &= rest - 1) visit(first_of(i) + std::countr_zero(rest));
    }
    taikai::GameMoves as_moves() const {
        taikai::GameMoves moves = taikai::moves_in(words[0]);
        for (std::size_t i = 1; i < Words; ++i) moves.append_bits<8>(words[i], first_of(i));
        return moves;
    }

    constexpr CellSet operator&(const CellSet& other) const {
        return by_word([&](std::size_t i) { return words[i] & other.words[i]; });
    }
    constexpr CellSet operator|(const CellSet& other) const {
        return by_word([&](std::size_t i) { return words[i] | other.words[i]; });
    }
    constexpr CellSet operator-(const CellSet& other) const {
        return by_word([&](std::size_t i) { return words[i] & ~other.words[i]; });
    }
    constexpr CellSet& operator&=(const CellSet& other) { return *this = *this & other; }
    constexpr CellSet& operator|=(const CellSet& other) { return *this = *this | other; }
    constexpr CellSet& operator-=(const CellSet& other) { return *this = *this - other; }

    // `distance` is from 1 to 63.
    constexpr CellSet operator<<(int distance) const {
        return by_word(
            [&](std::size_t i) { return words[i] << distance | (i > 0 ? words[i - 1] >> (64 - distance) : 0); });
    }
    constexpr CellSet operator>>(int distance) const {
        return by_word([&](std::size_t i) {
            return words[i] >> distance | (i + 1 < Words ? words[i + 1] << (64 - distance) : 0);
        });
    }

private:
    static constexpr std::size_t word_of(int cell) { return Words == 1 ? 0 : static_cast<unsigned>(cell) / 64; }
    static constexpr int first_of(std::size_t word) { return static_cast<int>(64 * word); }

    static constexpr CellSet by_word(auto word) {
        CellSet set;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < Words; ++i) set.words[i] = word(i);
        return set;
    }
};

}  // namespace games
