// Plays one game at a time. It allocates nothing, and an untimed game makes no system call.
#pragma once

#include <taikai/match/lent_memory.hpp>
#include <taikai/match/seats.hpp>
#include <taikai/process/guarded.hpp>

namespace taikai {

// For a built-in game; any_referee.hpp has the one for all others.
template <class G>
class Referee : public SeatCalls {
    static_assert(G::move_count <= 256 && G::max_plies < 256, "games are recorded at a byte a move");

public:
    // Holds for the following games.
    void set_opening(const Line& opening) {
        start_ = opening.start.as<G>();
        lent_[0]->start = start_;
        lent_[1]->start = start_;
        opened_ = opening.position.as<G>();
        opening_plies_ = opening.moves.size();
        plies_ = opening_plies_;
        for (std::size_t ply = 0; ply < opening_plies_; ++ply)
            record({&*lent_[0], &*lent_[1]}, ply, opening.moves[ply]);
    }

    template <bool Timed, class Seated, class Watcher>
    Outcome play(const std::array<Seat<Seated>, 2>& seats, Watcher& watcher) {
        std::array clocks{GameClock(*seats[0].limits), GameClock(*seats[1].limits)};
        const Lent lent{&*lent_[seats[0].number], &*lent_[seats[1].number]};
        std::size_t ply = opening_plies_;
        plies_ = ply;
        for (std::size_t seat = 0; seat < 2; ++seat)
            begin_game<Timed>(seat, seats[seat], lent[seat]->buffer.turn, clocks[seat], ply, watcher);
        G position = opened_;
        // The mover's first. Swapping them each ply is quicker than looking one up by its seat.
        Lent in_turn = position.side() == 0 ? lent : Lent{lent[1], lent[0]};
        for (Bits legal = position.move_set();; std::swap(in_turn[0], in_turn[1])) {
            if (legal == 0 && (G::pass == no_move || position.is_over())) break;
            Move move = G::pass;
            if (legal != 0) [[likely]] {
                const auto seat = static_cast<std::size_t>(position.side());
                LentMemory<G>& own = *in_turn[0];
                own.show(position, legal, ply);
                MoveTime time;
                if constexpr (Timed) {
                    clocks[seat].budget(position.empties()).write_to(own.buffer.turn);
                    move = ask_timed(seat, *seats[seat].player, own.buffer.turn, clocks[seat], ply, watcher, time);
                } else {
                    move = ask_untimed(seat, seats[seat], own.buffer.turn, ply, watcher);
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
        if constexpr (Timed) end_game(seats);
        return final_outcome(position);
    }

    // For taikai_turn::scores, in both players' turns.
    void lend_scores(double* scores) {
        for (const Guarded<LentMemory<G>>& lent : lent_) lent->buffer.turn.scores = scores;
    }

    // By Seat::number.
    bool has_overrun_its_memory(std::size_t number) const { return lent_[number]->buffer.was_overrun(); }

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

    void record(const Lent& lent, std::size_t ply, Move move) {
        lent[0]->history[ply] = move;
        lent[1]->history[ply] = move;
        moves_[ply] = static_cast<std::uint8_t>(move);
    }

    G start_;
    G opened_;
    std::size_t opening_plies_ = 0;
    std::size_t plies_ = 0;
    std::array<std::uint8_t, G::max_plies> moves_{};  // the record, which the players never see
    std::array<Guarded<LentMemory<G>>, 2> lent_;
};

}  // namespace taikai
