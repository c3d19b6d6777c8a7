// What the referees of all games share: telling the players of a game, and asking them for moves.
#pragma once

#include <taikai/match/nonzero.hpp>
#include <taikai/match/record.hpp>
#include <taikai/match/timed_move.hpp>
#include <taikai/players/turn_buffer.hpp>

namespace taikai {

template <class Seated>
struct Seat {
    Seated* player;
    const Limits* limits;
    std::uint64_t seed;
    std::size_t number;  // 0 or 1, and the same for a player in either seat
};

// What a referee tells its watcher after a move that a player chose. It may leave out one with no work and no time.
template <class G>
struct MoveReport {
    std::size_t seat;
    const G& position;  // before the move
    std::size_t ply;
    Move move;
    const taikai_work* work;  // null if the player reported none
    MoveTime time;            // zero in an untimed game
};

// A watcher has:
//     void set_patience(std::size_t seat, Micros patience)   before each call to a player in a timed game
//     void before_new_game(std::size_t seat, std::size_t ply)
//     void before_move(std::size_t seat, std::size_t ply)
//     void moved(const MoveReport<G>&)
class SeatCalls {
public:
    // Whether either player has counters of its own. If neither does, they are not looked at.
    void watch_own_counters(bool watch) { own_counters_ = watch; }
    // After a PlayerFault, the player at fault.
    std::size_t seat() const { return seat_; }

protected:
    template <bool Timed, class Seated>
    void begin_game(std::size_t seat, const Seat<Seated>& seated, taikai_turn& turn, const GameClock& clock,
                    std::size_t ply, auto& watcher) {
        if constexpr (Timed) watcher.set_patience(seat, clock.patience());
        turn.node_limit = seated.limits->nodes.value_or(0);
        turn.side = static_cast<std::int32_t>(seat);
        seat_ = seat;
        watcher.before_new_game(seat, ply);
        seated.player->new_game(seated.seed);
    }

    // Reading the clock twice costs more than a quick move, so an untimed game never does. It needs a PluginPlayer
    // without time limits.
    template <class Seated>
    Move ask_untimed(std::size_t seat, const Seat<Seated>& seated, taikai_turn& turn, std::size_t ply, auto& watcher) {
        seat_ = seat;
        watcher.before_move(seat, ply);
        return seated.player->choose_untimed(turn);
    }

    // The turn must hold the clock's budget.
    Move ask_timed(std::size_t seat, Player& player, taikai_turn& turn, GameClock& clock, std::size_t ply,
                   auto& watcher, MoveTime& time) {
        seat_ = seat;
        watcher.set_patience(seat, clock.patience());
        watcher.before_move(seat, ply);
        return timed_move(player, turn, clock, time);
    }

    template <class Seated>
    void end_game(const std::array<Seat<Seated>, 2>& seats) {
        for (seat_ = 0; seat_ < 2; ++seat_) seats[seat_].player->end_game();
    }

    // From `flags` to `value`, a player that reports nothing leaves every byte zero.
    bool reported_work(const taikai_work& work) const {
        constexpr std::size_t first = offsetof(taikai_work, flags);
        constexpr std::size_t size = offsetof(taikai_work, counters) - first;
        const bool any = own_counters_ || has_nonzero_byte<size>(reinterpret_cast<const char*>(&work) + first);
        return __builtin_expect(static_cast<long>(any), 0) != 0;
    }

private:
    std::size_t seat_ = 0;
    bool own_counters_ = true;
};

constexpr Outcome forfeit_by(std::size_t seat) { return seat == 0 ? Outcome::second_wins : Outcome::first_wins; }

}  // namespace taikai
