// Training in rounds: the champion plays itself, and the network then learns from the latest games.
#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <span>

namespace taikai::champion {

struct Round {
    int games;  // at least one
    int depth;
    std::size_t window;  // the rounds whose games are studied, this one included
    std::uint64_t steps;
    double rate;
};

// Plays the rounds that `folder` does not hold yet, and leaves weights.bin there after each. It starts from random
// weights, and the result is the same on any threads and however often it was stopped. Throws std::runtime_error.
void train(const std::filesystem::path& folder, std::span<const Round> rounds, unsigned threads, std::ostream& log);

}  // namespace taikai::champion
