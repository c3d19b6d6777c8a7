#include <algorithm>

#include <taikai/report/game_filter.hpp>

namespace taikai {
namespace {

bool has_players(const GameFilter& filter, const Pair& pair) {
    return std::ranges::all_of(filter.players,
                               [&](std::size_t player) { return player == pair.a || player == pair.b; });
}

bool has_result(const GameFilter& filter, std::array<std::size_t, 2> seats, Outcome outcome, bool forfeited) {
    if (!filter.result) return true;
    const bool decisive = outcome != Outcome::draw;
    const std::size_t winner = seats[outcome == Outcome::first_wins ? 0 : 1];
    switch (*filter.result) {
        case ResultFilter::first: return outcome == Outcome::first_wins;
        case ResultFilter::second: return outcome == Outcome::second_wins;
        case ResultFilter::draw: return !decisive;
        case ResultFilter::win: return decisive && winner == filter.players.at(0);
        case ResultFilter::loss: return decisive && winner != filter.players.at(0);
        case ResultFilter::forfeit: return forfeited;
    }
    return false;
}

}  // namespace

bool GameFilter::matches(const Pair& pair, const GameRecord& game) const {
    return has_players(*this, pair) && has_result(*this, pair.seats(game.index), game.outcome, game.fault.has_value());
}

bool GameFilter::may_match(const PairResult& pair) const {
    if (!has_players(*this, pair)) return false;
    const bool has_forfeits = pair.tally.faults != decltype(pair.tally.faults){};
    for (std::size_t seating = 0; seating < 2; ++seating) {
        for (const Outcome outcome : {Outcome::first_wins, Outcome::draw, Outcome::second_wins}) {
            const bool occurs = pair.tally.outcomes[seating][static_cast<std::size_t>(outcome)] > 0;
            if (occurs && has_result(*this, pair.seats(seating), outcome, has_forfeits)) return true;
        }
    }
    return false;
}

std::uint64_t for_each_matching_game(const Results& results, const GameFilter& filter, const GameVisitor& visit) {
    std::uint64_t visited = 0;
    bool goes_on = true;
    const GameVisitor consider = [&](const Pair& pair, const GameRecord& game) {
        if (!filter.matches(pair, game)) return true;
        ++visited;
        goes_on = visit(pair, game);
        return goes_on;
    };
    if (filter.result == ResultFilter::forfeit) {
        results.for_each_forfeit(consider);
    } else if (filter.players.empty()) {
        results.for_each_game(consider);
    } else {
        results.for_each_pair([&](const PairResult& pair) {
            if (filter.may_match(pair) && goes_on) results.for_each_game(pair, 0, consider);
        });
    }
    return visited;
}

}  // namespace taikai
