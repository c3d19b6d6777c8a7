// Games of the champion against itself, and what they teach about each position.
#pragma once

#include <span>
#include <vector>

#include "../../network/weights.hpp"

namespace taikai::champion {

// One turn with a real move. Games follow one another, and each ends where the rules say.
struct Ply {
    std::uint8_t move;
    bool at_random;      // then the rest of the game says nothing about this position
    std::int16_t value;  // the search's, in 64ths of a disc
};

struct SelfPlay {
    int games;
    int depth;
    std::uint64_t seed;
};

// The result is the same on any number of threads.
std::vector<Ply> play_games(const network::Weights& weights, const SelfPlay& plan, unsigned threads);

struct [[gnu::packed]] Lesson {
    Bits mine;
    Bits theirs;
    std::int16_t value;
};

// Throws std::runtime_error if the plies are not whole, legal games.
void append_lessons(std::span<const Ply> plies, std::vector<Lesson>& lessons);

}  // namespace taikai::champion
