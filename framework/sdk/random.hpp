#pragma once

#include <cstddef>
#include <iterator>
#include <utility>

#include <taikai/games/bits.hpp>

namespace taikai {

// SplitMix64. Its whole state is one word, so seeding it for every game costs nothing, and unlike the
// standard distributions it gives the same numbers on every platform.
class Random {
public:
    using result_type = std::uint64_t;

    explicit constexpr Random(std::uint64_t seed = 0) : state_(seed) {}

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return ~result_type{0}; }
    constexpr result_type operator()() { return mix(state_ += stride); }
    // As it will be after so many numbers.
    constexpr Random skipping(std::uint64_t count) const { return Random(state_ + count * stride); }

    // From 0 to count - 1. `count` must be from 1 to 2^32.
    constexpr std::size_t below(std::size_t count) { return (((*this)() >> 32) * count) >> 32; }
    // At least 0 and below 1.
    constexpr double unit() { return static_cast<double>((*this)() >> 11) * 0x1p-53; }

    // `items` must not be empty.
    constexpr auto pick(const auto& items) { return items[below(std::size(items))]; }

    constexpr void shuffle(auto& items) {
        for (std::size_t left = std::size(items); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
    }

    constexpr bool operator==(const Random&) const = default;

private:
    static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;

    std::uint64_t state_;
};

}  // namespace taikai
