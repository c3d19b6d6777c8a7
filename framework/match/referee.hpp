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
        const auto seated = [&](std::size_t seat) {
            return Mover<Seated>{seat, seats[seat], *lent_[seats[seat].number], GameClock(*seats[seat].limits)};
        };
        Mover<Seated> first = seated(0);
        Mover<Seated> second = seated(1);
        Board board{opened_, MoveSet::of(opened_.move_set()), opening_plies_};
        plies_ = board.ply;
        begin_game<Timed>(0, first.seated, first.lent.buffer.turn, first.clock, board.ply, watcher);
        begin_game<Timed>(1, second.seated, second.lent.buffer.turn, second.clock, board.ply, watcher);
        // Each seat has its own copy of the ply's code, which is quicker than looking the mover up.
        if (board.position.side() == 0 || play_ply<Timed>(board, second, first, watcher))
            while (play_ply<Timed>(board, first, second, watcher) && play_ply<Timed>(board, second, first, watcher)) {
            }
        if constexpr (Timed) end_game(seats);
        return final_outcome(board.position);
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

    template <class Seated>
    struct Mover {
        std::size_t seat;
        Seat<Seated> seated;
        LentMemory<G>& lent;
        GameClock clock;
    };

    struct Board {
        G position;
        MoveSet legal;
        std::size_t ply;
    };

    // False if the game was over already. The sides of a built-in game take strict turns, if only to pass.
    template <bool Timed, class Seated>
    bool play_ply(Board& board, Mover<Seated>& mover, const Mover<Seated>& other, auto& watcher) {
        Move move = G::pass;
        if (board.legal.count != 0) [[likely]]
            move = ask<Timed>(board, mover, watcher);
        else if (G::pass == no_move || board.position.is_over()) return false;
        board.legal = play_for_next(board.position, move, board.legal);
        record({&mover.lent, &other.lent}, board.ply, move);
        plies_ = ++board.ply;
        return true;
    }

    template <bool Timed, class Seated>
    Move ask(const Board& board, Mover<Seated>& mover, auto& watcher) {
        const auto& [position, legal, ply] = board;
        TurnBuffer& buffer = mover.lent.buffer;
        mover.lent.show(position, legal, ply);
        MoveTime time;
        Move move = no_move;
        if constexpr (Timed) {
            mover.clock.budget(position.empties()).write_to(buffer.turn);
            move = ask_timed(mover.seat, *mover.seated.player, buffer.turn, mover.clock, ply, watcher, time);
        } else {
            move = ask_untimed(mover.seat, mover.seated, buffer.turn, ply, watcher);
        }
        if (static_cast<unsigned>(move) >= 64 || (legal.moves >> move & 1) == 0) [[unlikely]]
            refuse(position, move);
        const bool worked = reported_work(buffer.work);
        watcher.moved(MoveReport<G>{mover.seat, position, ply, move, worked ? &buffer.work : nullptr, time});
        if (worked) [[unlikely]]
            buffer.clear_work();
        return move;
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
