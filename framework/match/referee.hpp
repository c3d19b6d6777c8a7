// Plays one game at a time. It allocates nothing, and an untimed game makes no system call.
#pragma once

#include <taikai/match/lent_memory.hpp>
#include <taikai/match/record.hpp>
#include <taikai/match/timed_move.hpp>
#include <taikai/players/player.hpp>
#include <taikai/players/work_counts.hpp>
#include <taikai/process/guarded.hpp>

namespace taikai {

template <class Seated>
struct Seat {
    Seated* player;
    const Limits* limits;
    std::uint64_t seed;
    std::size_t number;  // 0 or 1, and the same for a player in either seat
};

// What a referee tells its watcher after each move that a player chose.
template <Game G>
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
template <Game G>
class Referee {
    static_assert(G::move_count <= 256 && G::max_plies < 256, "games are recorded at a byte a move");

public:
    // Holds for the following games.
    void set_opening(const Line& opening) {
        start_ = opening.start.as<G>();
        opened_ = opening.position.as<G>();
        opening_plies_ = opening.moves.size();
        plies_ = opening_plies_;
        for (std::size_t ply = 0; ply < opening_plies_; ++ply)
            record({&*lent_[0], &*lent_[1]}, ply, opening.moves[ply]);
    }

    // Reading the clock twice costs more than a quick move, so an untimed game never does. It needs
    // PluginPlayers without time limits. After a PlayerFault, seat() is the player at fault.
    template <bool Timed, class Seated, class Watcher>
    Outcome play(const std::array<Seat<Seated>, 2>& seats, Watcher& watcher) {
        std::array clocks{GameClock(*seats[0].limits), GameClock(*seats[1].limits)};
        const Lent lent{&*lent_[seats[0].number], &*lent_[seats[1].number]};
        std::size_t ply = opening_plies_;
        plies_ = ply;
        for (std::size_t seat = 0; seat < 2; ++seat) {
            if constexpr (Timed) watcher.set_patience(seat, clocks[seat].patience());
            lent[seat]->buffer.turn.node_limit = seats[seat].limits->nodes.value_or(0);
            seat_ = seat;
            watcher.before_new_game(seat, ply);
            seats[seat].player->new_game(seats[seat].seed);
        }
        G position = opened_;
        // The mover's first. Swapping them each ply is quicker than looking one up by its seat.
        Lent in_turn = position.side() == 0 ? lent : Lent{lent[1], lent[0]};
        for (Bits legal = position.move_set();; std::swap(in_turn[0], in_turn[1])) {
            if (legal == 0 && (G::pass == no_move || position.is_over())) break;
            Move move = G::pass;
            if (legal != 0) [[likely]] {
                const auto seat = static_cast<std::size_t>(position.side());
                seat_ = seat;
                LentMemory<G>& own = *in_turn[0];
                own.show(position, legal, ply);
                MoveTime time;
                if constexpr (Timed) {
                    clocks[seat].budget(position.empties()).write_to(own.buffer.turn);
                    watcher.set_patience(seat, clocks[seat].patience());
                    watcher.before_move(seat, ply);
                    move = timed_move(*seats[seat].player, own.buffer.turn, clocks[seat], time);
                } else {
                    watcher.before_move(seat, ply);
                    move = seats[seat].player->choose_untimed(own.buffer.turn);
                }
                if (static_cast<unsigned>(move) >= 64 || (legal & bit(move)) == 0) [[unlikely]]
                    refuse(position, move);
                const bool worked = reported_work(own.buffer.work);
                watcher.moved(MoveReport<G>{seat, position, ply, move, worked ? &own.buffer.work : nullptr, time});
                if (worked) own.buffer.clear_work();
            }
            legal = play_for_move_set(position, move);
            record(in_turn, ply, move);
            plies_ = ++ply;
        }
        if constexpr (Timed)
            for (seat_ = 0; seat_ < 2; ++seat_) seats[seat_].player->end_game();
        return final_outcome(position);
    }

    // Whether either player has counters of its own. If neither does, they are not looked at.
    void watch_own_counters(bool watch) { own_counters_ = watch; }

    // By Seat::number.
    bool has_overrun_its_memory(std::size_t number) const { return lent_[number]->buffer.was_overrun(); }

    std::size_t seat() const { return seat_; }
    const G& start() const { return start_; }
    std::size_t opening_plies() const { return opening_plies_; }
    std::span<const std::uint8_t> moves() const { return {moves_.data(), plies_}; }

private:
    using Lent = std::array<LentMemory<G>*, 2>;

    static Bits play_for_move_set(G& position, Move move) {
        if constexpr (requires { position.play_for_move_set(move); }) {
            return position.play_for_move_set(move);
        } else {
            position.play(move);
            return position.move_set();
        }
    }

    [[noreturn, gnu::noinline]] static void refuse(G position, Move move) { throw_illegal_move(position, move); }

    bool reported_work(const taikai_work& work) const {
        std::uint64_t any = work.flags | work.visited | work.depth | static_cast<std::uint64_t>(own_counters_);
#pragma GCC unroll 16
        for (const WorkCounter& counter : work_counters) any |= work.*counter.reported;
        return any != 0;
    }

    void record(const Lent& lent, std::size_t ply, Move move) {
        lent[0]->history[ply] = move;
        lent[1]->history[ply] = move;
        moves_[ply] = static_cast<std::uint8_t>(move);
    }

    G start_;
    G opened_;
    std::size_t opening_plies_ = 0;
    std::size_t plies_ = 0;
    std::size_t seat_ = 0;
    bool own_counters_ = true;
    std::array<std::uint8_t, G::max_plies> moves_{};  // the record, which the players never see
    std::array<Guarded<LentMemory<G>>, 2> lent_;
};

constexpr Outcome forfeit_by(std::size_t seat) { return seat == 0 ? Outcome::second_wins : Outcome::first_wins; }

}  // namespace taikai
