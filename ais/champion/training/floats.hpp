// A few vectors of floats. Every sum is taken in one fixed order, so that all CPUs round alike.
#pragma once

#include <cstddef>

namespace taikai::champion {

template <std::size_t Size>
struct Floats {
    static constexpr std::size_t lanes = 8;
    using Vector [[gnu::vector_size(lanes * sizeof(float))]] = float;

    alignas(sizeof(Vector)) Vector vectors[Size / lanes];

    float operator[](std::size_t i) const { return vectors[i / lanes][i % lanes]; }
    void set(std::size_t i, float number) { vectors[i / lanes][i % lanes] = number; }

    void add(const Floats& terms, float factor = 1) {
        for_each_vector([&](std::size_t i) { vectors[i] += factor * terms.vectors[i]; });
    }
    // Zero wherever `gate` is not strictly between zero and `limit`.
    Floats where_below(float limit, const Floats& gate) const {
        Floats kept;
        for_each_vector([&](std::size_t i) {
            const Vector low = gate.vectors[i] < limit ? vectors[i] : 0;
            kept.vectors[i] = gate.vectors[i] > 0 ? low : 0;
        });
        return kept;
    }
    void clamp(float most) {
        for_each_vector([&](std::size_t i) {
            const Vector capped = vectors[i] < most ? vectors[i] : most;
            vectors[i] = capped > -most ? capped : -most;
        });
    }
    float dot(const Floats& that) const {
        Vector sums{};
        for_each_vector([&](std::size_t i) { sums += vectors[i] * that.vectors[i]; });
        const auto half =
            __builtin_shufflevector(sums, sums, 0, 1, 2, 3) + __builtin_shufflevector(sums, sums, 4, 5, 6, 7);
        return (half[0] + half[2]) + (half[1] + half[3]);
    }

private:
    static void for_each_vector(auto action) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < Size / lanes; ++i) action(i);
    }
};

}  // namespace taikai::champion
