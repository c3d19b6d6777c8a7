// Two players and their referee: who sits where in each game, with which seed, and whose a fault is.
#pragma once

#include <taikai/match/any_referee.hpp>
#include <taikai/match/record.hpp>
#include <taikai/plan/seeds.hpp>

namespace taikai {

// Players are 0 and 1, for a pair's a and b. They change seats after every game.
constexpr std::size_t player_in_seat(std::uint64_t game, std::size_t seat) { return (game + seat) % 2; }

template <class G>
struct PairGames {
    PairGames(const Entrant& a, const Entrant& b, std::uint64_t seed)
        : entrants{&a, &b}, seeds_(seed, a.spec.name, b.spec.name) {}

    // `start(player, seat)` returns a player that stays alive, or throws PlayerFault.
    template <class Start>
    void start_players(std::uint64_t game, Start start) {
        for (std::size_t seat = 0; seat < 2; ++seat) {
            starting_seat_ = seat;
            const std::size_t player = player_in_seat(game, seat);
            players[player] = start(player, seat);
        }
        starting_seat_.reset();
    }

    template <bool Timed, class Seated, class Watcher>
    Outcome play(std::uint64_t game, Watcher& watcher) {
        const auto seated = [&](std::size_t seat) {
            const std::size_t player = player_in_seat(game, seat);
            return Seat<Seated>{static_cast<Seated*>(players[player]), &entrants[player]->spec.limits,
                                seeds_.of(game, seat), player};
        };
        return referee.template play<Timed, Seated>({seated(0), seated(1)}, watcher);
    }

    // Of what start_players() or play() has just thrown.
    Fault record_of(std::uint64_t game, const PlayerFault& fault) const {
        const std::size_t seat = starting_seat_.value_or(referee.seat());
        return {fault.kind, static_cast<int>(seat), fault.hang, seeds_.of(game, seat), fault.what()};
    }

    std::array<const Entrant*, 2> entrants;
    std::array<Player*, 2> players{};
    Referee<G> referee;

private:
    PairSeeds seeds_;
    std::optional<std::size_t> starting_seat_;
};

}  // namespace taikai
