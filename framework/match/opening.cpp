#include <taikai/match/opening.hpp>

namespace taikai {
namespace {

// Ordered pairs of different items that are equal.
double equal_pairs(std::vector<std::uint64_t>& hashes) {
    std::ranges::sort(hashes);
    double pairs = 0;
    double earlier_equals = 0;
    for (std::size_t i = 1; i < hashes.size(); ++i) {
        earlier_equals = hashes[i] == hashes[i - 1] ? earlier_equals + 1 : 0;
        pairs += 2 * earlier_equals;
    }
    return pairs;
}

}  // namespace

double effective_count(std::vector<std::uint64_t> hashes) {
    const auto count = static_cast<double>(hashes.size());
    return count * count / (count + equal_pairs(hashes));
}

double effective_count_of_random_openings(const Position& game, std::size_t plies) {
    // Few draws are enough where openings repeat often.
    constexpr std::size_t most_draws = 1 << 15;
    constexpr double enough_pairs = 400;
    std::vector<std::uint64_t> hashes;
    std::vector<Move> moves;
    for (std::size_t draws = 1 << 10;; draws *= 2) {
        game.visit_any([&](const auto& start) {
            while (hashes.size() < draws)
                hashes.push_back(symmetric_hash(draw_opening(start, Random(mix(hashes.size())), plies, moves)));
        });
        const double pairs = equal_pairs(hashes);
        if (pairs >= enough_pairs || draws == most_draws)
            return static_cast<double>(draws) * static_cast<double>(draws - 1) / std::max(pairs, 1.0);
    }
}

}  // namespace taikai
