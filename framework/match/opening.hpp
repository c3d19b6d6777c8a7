// Openings as both the tournament and its stored results need them.
#pragma once

#include <algorithm>

#include <taikai/games/position.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai {

// The same for a position and its mirror images.
template <Game G>
std::uint64_t symmetric_hash(const G& position) {
    std::uint64_t least = position.hash();
    for (int symmetry = 1; symmetry < G::symmetries; ++symmetry)
        least = std::min(least, position.transformed(symmetry).hash());
    return least;
}

inline std::uint64_t symmetric_hash(const AnyPosition& position) { return position.symmetric_hash(); }

inline std::uint64_t symmetric_hash(const Position& position) {
    return position.visit_any([](const auto& concrete) { return symmetric_hash(concrete); });
}

// A plugin's game has picked its own code for the CPU.
template <class G, class Work>
decltype(auto) quickly(Work work) {
    if constexpr (Game<G>) return cpu::accelerated(work);
    else return work();
}

// Whether these moves from the start repeat a position so often that the game is over.
template <class G>
bool ends_by_repetition([[maybe_unused]] const G& start, [[maybe_unused]] std::span<const Move> moves) {
    if constexpr (Game<G>) return false;
    else return score_by_repetition(start.game(), start.data(), moves).has_value();
}

// Sets `moves`, and returns where they lead. A game that ends early is drawn again.
template <class G>
G draw_opening(const G& start, Random random, std::size_t plies, std::vector<Move>& moves) {
    G position = start;
    moves.clear();
    while (true) {
        const auto legal = position.moves();
        if (!legal.empty() && moves.size() < plies) {
            position.play(moves.emplace_back(random.pick(legal)));
        } else if (legal.empty() || ends_by_repetition(start, moves)) {
            position = start;
            moves.clear();
        } else {
            return position;
        }
    }
}

// How many equally likely openings would repeat as often as these hashes do, if they are all that there are.
double effective_count(std::vector<std::uint64_t> hashes);
// The same for openings of random plies, estimated from a fixed sample. Past a billion it is too low.
double effective_count_of_random_openings(const Position& game, std::size_t plies);

}  // namespace taikai
