// The network in floating point, learning by stochastic gradient descent. network.hpp describes its layers.
#pragma once

#include "../../network/network.hpp"
#include "floats.hpp"
#include "self_play.hpp"

namespace taikai::champion {

// Large, and plain data: keep it off the stack, and save it byte for byte.
class Learner {
public:
    void randomise(std::uint64_t seed);

    // Learns from `steps` lessons drawn at random, at a rate that falls from `first_rate`, at most 1, to zero.
    void study(std::span<const Lesson> lessons, std::uint64_t steps, double first_rate, std::uint64_t seed);

    std::unique_ptr<network::Weights> rounded() const;

private:
    using Channels = Floats<network::channels>;

    struct Pass {
        std::array<Channels, network::sides> sums;
        Channels activity;
        float value;
    };

    void forward(const network::Inputs& inputs, Pass& pass) const;
    void backward(const network::Inputs& inputs, const Pass& pass, float step);
    void nudge_row(std::size_t row, const Channels& step);
    void pace_rows(std::span<const Lesson> lessons, std::uint64_t seed);

    alignas(64) std::array<Channels, network::row_count> rows_;
    std::array<Channels, network::stages> outputs_;
    std::array<float, network::stages> offsets_;
    std::array<float, network::row_count> row_pace_;
};

// The root mean square, in discs, of the network's errors on these lessons.
double typical_error(const network::Weights& weights, std::span<const Lesson> lessons);

}  // namespace taikai::champion
