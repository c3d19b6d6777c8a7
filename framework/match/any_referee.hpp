// The referee of a plugin's game. A game that breaks its own rules is a GameFault, and never a player's.
#pragma once

#include <taikai/match/referee.hpp>
#include <taikai/rules/game_fault.hpp>
#include <taikai/rules/game_walk.hpp>

namespace taikai {

template <>
class Referee<AnyPosition> : public SeatCalls {
public:
    // Holds for the following games.
    void set_opening(const Line& opening) {
        start_ = opening.start;
        position_size_ = start_.rules().position_size;
        opened_.emplace(*loaded_game(start_));
        opened_->begin(start_.data(), opening_legal_.data());
        moves_.resize(start_.rules().max_plies + 1);  // a move is recorded before it is checked
        for (const Guarded<Lent>& lent : lent_) std::memcpy(lent->start.data(), start_.data(), position_size_);
        for (const Move move : opening.moves) {
            if (!opened_->play(move, opening_legal_.data())) fail_to_repeat(*opened_, move);
            record(opened_->plies() - 1, move);
        }
        walk_ = opened_;
    }

    template <bool Timed, class Seated, class Watcher>
    Outcome play(const std::array<Seat<Seated>, 2>& seats, Watcher& watcher) {
        std::array clocks{GameClock(*seats[0].limits), GameClock(*seats[1].limits)};
        const std::array lent{&*lent_[seats[0].number], &*lent_[seats[1].number]};
        GameWalk& walk = *walk_;
        walk.return_to(*opened_);
        for (std::size_t seat = 0; seat < 2; ++seat)
            begin_game<Timed>(seat, seats[seat], lent[seat]->buffer.turn, clocks[seat], walk.plies(), watcher);
        const Move pass = start_.rules().pass;
        std::copy_n(opening_legal_.data(), walk.move_count(), lent[walk.side()]->legal.data());
        // The seat follows a branch, not the game's answer, so the CPU can start on a turn before the moves are listed.
        for (auto seat = static_cast<std::size_t>(walk.side()); !walk.is_over();) {
            const std::size_t ply = walk.plies();
            Lent& own = *lent[seat];
            Move move = pass;
            MoveTime time;
            const bool has_choice = own.legal[0] != pass;
            if (has_choice) [[likely]] {
                own.show(walk, position_size_);
                if constexpr (Timed) {
                    clocks[seat].budget(walk.position().likely_plies_left()).write_to(own.buffer.turn);
                    move = ask_timed(seat, *seats[seat].player, own.buffer.turn, clocks[seat], ply, watcher, time);
                } else {
                    move = ask_untimed(seat, seats[seat], own.buffer.turn, ply, watcher);
                }
            }
            const bool worked = has_choice && reported_work(own.buffer.work);
            const bool is_told = worked || (Timed && has_choice);
            if (is_told) note_position(walk);
            record(ply, move);

            // The next moves go straight to the opponent, who nearly always needs them.
            Move* next_legal = lent[1 - seat]->legal.data();
            if (!walk.play<Timed>(move, next_legal)) [[unlikely]]
                refuse(move, own, *seats[seat].player);

            if (is_told)
                watcher.moved(
                    MoveReport<Position>{seat, before_, ply, move, worked ? &own.buffer.work : nullptr, time});
            if (worked) own.buffer.clear_work();
            if (walk.side() == static_cast<int>(seat)) own.take_legal(next_legal, walk.move_count());
            else seat = 1 - seat;
        }
        if constexpr (Timed) end_game(seats);
        return walk.outcome();
    }

    // For taikai_turn::scores, in both players' turns.
    void lend_scores(double* scores) {
        for (const Guarded<Lent>& lent : lent_) lent->buffer.turn.scores = scores;
    }

    // By Seat::number.
    bool has_overrun_its_memory(std::size_t number) const { return lent_[number]->buffer.was_overrun(); }

    const Position& start() const { return start_; }
    std::size_t opening_plies() const { return opened_->plies(); }
    std::span<const Move> moves() const { return {moves_.data(), walk_->plies()}; }

private:
    // As LentMemory is for a built-in game.
    struct Lent {
        static constexpr std::size_t short_position = 32;

        Lent() {
            buffer.pose(position.data(), legal, history);
            buffer.turn.start = start.data();
        }
        void show(const GameWalk& walk, std::size_t position_size) {
            if (position_size <= short_position) copy_short(static_cast<const std::uint64_t*>(walk.data()));
            else std::memcpy(position.data(), walk.data(), position_size);
            buffer.turn.legal_count = walk.move_count();
            buffer.turn.history_count = walk.plies();
        }
        // The game has just written it a word at a time, and a wider load would wait for those to reach the cache.
        void copy_short(const volatile std::uint64_t* words) {
#pragma GCC unroll 4
            for (std::size_t at = 0; at < short_position; at += sizeof(std::uint64_t)) {
                const std::uint64_t word = *words++;
                std::memcpy(position.data() + at, &word, sizeof word);
            }
        }
        void take_legal(const Move* moves, std::size_t count) {
            constexpr std::size_t short_list = 8;
            if (count <= short_list) std::memcpy(legal.data(), moves, short_list * sizeof(Move));
            else std::copy_n(moves, count, legal.data());
        }

        alignas(64) std::array<std::byte, TAIKAI_MAX_POSITION_SIZE> start;
        alignas(64) std::array<std::byte, TAIKAI_MAX_POSITION_SIZE> position;
        alignas(64) std::array<Move, TAIKAI_MOVE_ROOM> legal;
        std::array<Move, TAIKAI_MAX_GAME_PLIES + 1> history;
        TurnBuffer buffer;
    };

    void record(std::size_t ply, Move move) {
        lent_[0]->history[ply] = move;
        lent_[1]->history[ply] = move;
        moves_[ply] = move;
    }

    [[gnu::noinline]] void note_position(const GameWalk& walk) { before_ = walk.position(); }

    [[noreturn, gnu::noinline]] static void fail_to_repeat(const GameWalk& walk, Move move);
    [[noreturn, gnu::noinline]] void refuse(Move move, const Lent& lent, Player& player) const;

    Position start_;
    std::size_t position_size_ = 0;
    std::optional<GameWalk> opened_;
    GameMoves opening_legal_;
    std::optional<GameWalk> walk_;
    Position before_;
    std::vector<Move> moves_;  // the record, which the players never see
    std::array<Guarded<Lent>, 2> lent_;
};

}  // namespace taikai
