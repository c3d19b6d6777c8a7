// Plays one game at a time. It allocates nothing, and an untimed game makes no system call.
#pragma once

#include <taikai/match/clock.hpp>
#include <taikai/match/faults.hpp>
#include <taikai/match/legal_list.hpp>
#include <taikai/match/record.hpp>
#include <taikai/players/turn_buffer.hpp>

namespace taikai {

template <class Seated>
struct Seat {
    Seated* player;
    const Limits* limits;
    std::uint64_t seed;
};

// What a referee tells its watcher after each move that a player chose.
template <Game G>
struct MoveReport {
    std::size_t seat;
    const G& position;  // before the move
    std::size_t ply;
    Move move;
    const taikai_work* work;           // null if the player reported none
    std::chrono::nanoseconds elapsed;  // zero in an untimed game
};

// A watcher has:
//     void expect(std::size_t seat, Micros patience)   before each call to a player in a timed game
//     void enter(std::size_t seat, std::size_t ply)    before each call to a player
//     void moved(const MoveReport<G>&)
template <Game G>
class Referee {
    static_assert(G::move_count <= 256 && G::max_plies < 256, "games are recorded at a byte a move");

public:
    // Holds for the following games.
    void set_opening(const Line& opening) {
        start_ = opening.start.as<G>();
        opened_ = opening.position.as<G>();
        plies_ = opening_plies_ = opening.moves.size();
        for (std::size_t ply = 0; ply < opening_plies_; ++ply) record(ply, opening.moves[ply]);
    }

    // Reading the clock twice costs more than a quick move, so an untimed game never does. It needs
    // PluginPlayers without time limits. After a PlayerFault, seat() is the player at fault.
    template <bool Timed, class Seated, class Watcher>
    Outcome play(const std::array<Seat<Seated>, 2>& seats, Watcher& watcher) {
        std::array clocks{GameClock(*seats[0].limits), GameClock(*seats[1].limits)};
        const std::array node_limits{seats[0].limits->nodes.value_or(0), seats[1].limits->nodes.value_or(0)};
        std::size_t ply = plies_ = opening_plies_;
        for (std::size_t seat = 0; seat < 2; ++seat) {
            if constexpr (Timed) watcher.expect(seat, clocks[seat].patience());
            watcher.enter(seat_ = seat, ply);
            seats[seat].player->new_game(seats[seat].seed);
        }
        G position = opened_;
        for (Bits legal = position.move_set();;) {
            if (legal == 0 && (G::pass == no_move || position.is_over())) return final_outcome(position);
            Move move = G::pass;
            if (legal != 0) [[likely]] {
                const auto seat = seat_ = static_cast<std::size_t>(position.side());
                shown_ = position;  // a copy, so that a plugin that writes to it harms only itself
                buffer_.pose(&shown_, legal_list_.of(legal), {history_.data(), ply});
                std::chrono::nanoseconds elapsed{};
                if constexpr (Timed) {
                    move = timed_move(*seats[seat].player, clocks[seat], watcher, elapsed);
                } else {
                    buffer_.turn.node_limit = node_limits[seat];
                    watcher.enter(seat, ply);
                    move = seats[seat].player->choose_untimed(buffer_.turn);
                }
                if (static_cast<unsigned>(move) >= 64 || (legal & bit(move)) == 0) [[unlikely]]
                    refuse(position, move);
                const bool worked = reported_work();
                watcher.moved(MoveReport<G>{seat, position, ply, move, worked ? &buffer_.work : nullptr, elapsed});
                if (worked) buffer_.clear_work();
            }
            legal = play_for_move_set(position, move);
            record(ply, move);
            plies_ = ++ply;
        }
    }

    // Whether either player has counters of its own. If neither does, they are not looked at.
    void watch_own_counters(bool watch) { own_counters_ = watch; }

    std::size_t seat() const { return seat_; }
    const G& start() const { return start_; }
    std::size_t opening_plies() const { return opening_plies_; }
    std::span<const std::uint8_t> moves() const { return {moves_.data(), plies_}; }

private:
    template <class Seated, class Watcher>
    Move timed_move(Seated& player, GameClock& clock, Watcher& watcher, std::chrono::nanoseconds& elapsed) {
        // Afresh, since an engine would be blamed for what a plugin had written there.
        std::ranges::copy(moves(), history_.begin());
        clock.write_budget(buffer_.turn, shown_.empties());
        watcher.expect(seat_, clock.patience());
        watcher.enter(seat_, plies_);
        const Clock::time_point asked = Clock::now();
        const Move move = player.choose(buffer_.turn, clock.patience());
        elapsed = Clock::now() - asked;
        const auto spent = std::chrono::duration_cast<Micros>(elapsed);
        if (!clock.charge(spent)) throw_late_move(spent, clock.allowance());
        return move;
    }

    static Bits play_for_move_set(G& position, Move move) {
        if constexpr (requires { position.play_for_move_set(move); }) {
            return position.play_for_move_set(move);
        } else {
            position.play(move);
            return position.move_set();
        }
    }

    [[noreturn, gnu::noinline]] static void refuse(G position, Move move) { throw_illegal_move(position, move); }

    bool reported_work() const {
        const taikai_work& work = buffer_.work;
        return (work.flags | work.nodes | work.cutoffs | work.first_move_cutoffs | work.skipped_moves |
                work.table_hits | work.evaluations | work.playouts | work.visited | work.depth |
                static_cast<std::uint64_t>(own_counters_)) != 0;
    }

    void record(std::size_t ply, Move move) {
        history_[ply] = move;
        moves_[ply] = static_cast<std::uint8_t>(move);
    }

    LegalList<G> legal_list_;
    G start_;
    G opened_;
    G shown_;
    std::size_t opening_plies_ = 0;
    std::size_t plies_ = 0;
    std::size_t seat_ = 0;
    bool own_counters_ = true;
    std::array<Move, G::max_plies> history_{};        // lent to the players
    std::array<std::uint8_t, G::max_plies> moves_{};  // the record, which they never see
    TurnBuffer buffer_;
};

constexpr Outcome forfeit_by(std::size_t seat) { return seat == 0 ? Outcome::second_wins : Outcome::first_wins; }

}  // namespace taikai
