#include <taikai/schedule/game_costs.hpp>

namespace taikai {
namespace {

// What the players did against others weighs as much as so many of the pair's own games.
constexpr double weight_of_others = 4;

double thinking_seconds(const Done& done, std::size_t side) {
    return static_cast<double>(done.batch.tally.time[side].nanoseconds) / 1e9;
}

double thinking_seconds(const Done& done) { return thinking_seconds(done, 0) + thinking_seconds(done, 1); }

double mean_seconds(const TimeSpent& spent) { return spent.seconds / static_cast<double>(spent.games); }

}  // namespace

double usual_seconds(const Done& done) {
    const bool hung = done.batch.fault && done.batch.fault->hang;
    return hung ? thinking_seconds(done) : done.seconds;
}

// Quick games are timed only in a sample, so the clocks give the shares and the batch gives the total.
void GameCosts::note(const Pair& pair, const Done& done) {
    const double thinking = thinking_seconds(done);
    for (std::size_t side = 0; side < 2; ++side) {
        const double share = thinking > 0 ? thinking_seconds(done, side) / thinking : 0.5;
        TimeSpent& player = players_[side == 0 ? pair.a : pair.b];
        player.seconds += share * usual_seconds(done);
        player.games += done.batch.range.size();
    }
}

std::optional<double> GameCosts::seconds_per_game(const Pair& pair, const TimeSpent& met) const {
    const TimeSpent& a = players_[pair.a];
    const TimeSpent& b = players_[pair.b];
    if (a.games == 0 || b.games == 0) return std::nullopt;
    const double against_others = mean_seconds(a) + mean_seconds(b);
    return (met.seconds + weight_of_others * against_others) / (static_cast<double>(met.games) + weight_of_others);
}

}  // namespace taikai
