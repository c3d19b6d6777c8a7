// One source, two instruction sets. The searches are templates on a Cpu and recurse through Cpu::call, which inlines
// a whole step into a function compiled for that Cpu. Unlike cpu::accelerated, it never asks again which CPU this is.
#pragma once

#include <bit>

#include <taikai/games/othello_kernels.hpp>

#include "../network/network.hpp"

namespace taikai::solver {

// Four bitboards at once. Never pass it by value: how that is done depends on the Cpu.
using Lanes [[gnu::vector_size(32)]] = Bits;

constexpr int count(Bits bits) { return std::popcount(bits); }
constexpr int lowest(Bits bits) { return std::countr_zero(bits); }

// Those of `bits` that are `wanted`, or all if none is.
constexpr Bits preferring(Bits bits, Bits wanted) { return (bits & wanted) != 0 ? bits & wanted : bits; }

struct BaselineCpu {
    template <auto Step, class Self, class... Args>
    [[gnu::flatten, gnu::noinline]] static int call(Self* self, Args... args) {
        return (self->*Step)(args...);
    }
    static Bits moves(Bits mine, Bits theirs) { return othello::portable::moves(mine, theirs); }
    static Bits flips(Bits mine, Bits theirs, int square) { return othello::portable::flips(mine, theirs, square); }
    static int evaluate(const network::Weights& weights, const network::Inputs& inputs) {
        return network::portable::evaluate(weights, inputs);
    }
};

#ifdef TAIKAI_X86_64
// Only where cpu::has_avx2.
struct VectorCpu {
    template <auto Step, class Self, class... Args>
    [[TAIKAI_AVX2, gnu::flatten, gnu::noinline]] static int call(Self* self, Args... args) {
        return (self->*Step)(args...);
    }
    static Bits moves(Bits mine, Bits theirs) { return othello::avx2::moves(mine, theirs); }
    static Bits flips(Bits mine, Bits theirs, int square) { return othello::avx2::flips(mine, theirs, square); }
    static int evaluate(const network::Weights& weights, const network::Inputs& inputs) {
        return network::avx2::evaluate(weights, inputs);
    }
};
#else
using VectorCpu = BaselineCpu;
#endif

}  // namespace taikai::solver
