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
        const std::array<std::uint64_t, 2> seeds = seeds_of(game);
        const auto seated = [&](std::size_t seat) {
            const std::size_t player = player_in_seat(game, seat);
            return Seat<Seated>{static_cast<Seated*>(players[player]), &entrants[player]->spec.limits, seeds[seat],
                                player};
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
    // The next game's are worked out now, while the CPU has time to spare, and not when that game waits for them.
    std::array<std::uint64_t, 2> seeds_of(std::uint64_t game) {
        if (game != next_game_) [[unlikely]]
            next_seeds_ = {seeds_.of(game, 0), seeds_.of(game, 1)};
        next_game_ = game + 1;
        return std::exchange(next_seeds_, {seeds_.of(game + 1, 0), seeds_.of(game + 1, 1)});
    }

    PairSeeds seeds_;
    std::uint64_t next_game_ = 0;
    std::array<std::uint64_t, 2> next_seeds_{seeds_.of(0, 0), seeds_.of(0, 1)};
    std::optional<std::size_t> starting_seat_;
};

}  // namespace taikai
