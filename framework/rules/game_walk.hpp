// One game of a plugin's, move by move, as the referee sees it: with the legal moves, the declared limits and
// repetition. It allocates nothing once it has seen a game of that length.
#pragma once

#include <taikai/games/any_position.hpp>
#include <taikai/games/game.hpp>
#include <taikai/games/repetitions.hpp>
#include <taikai/rules/loaded_game.hpp>

namespace taikai {

class GameWalk {
public:
    explicit GameWalk(const LoadedGame& game) : game_(&game), repetitions_(*game.table) {}

    // These write the legal moves to an array of TAIKAI_MOVE_ROOM entries, and throw GameFault.
    void begin(const void* start, Move* legal);
    // False, with nothing changed, if the move is illegal. Without `Watched` it is quicker, and a crash is not told.
    template <bool Watched = true>
    bool play(Move move, Move* legal) {
        const taikai_game_rules& table = Watched ? *game_->table : game_->unwatched;
        const taikai_next next = table.advance(&table, bytes_.data(), move, legal);
        if (next.move_count < 0) [[unlikely]]
            return false;
        const bool keeps_promises = static_cast<std::uint32_t>(next.move_count) <= table.max_moves &&
                                    static_cast<std::uint32_t>(next.side) <= 1 && plies_ < table.max_plies &&
                                    (next.side != now_.side || (table.flags & TAIKAI_GAME_ALTERNATES) == 0);
        if (!keeps_promises) [[unlikely]]
            fail_to_keep_promise(next, legal);
        now_ = next;
        ++plies_;
        if (table.repetitions != 0 && !is_over()) look_for_repetition();
        return true;
    }

    // Quicker than assignment, which copies the unused bytes too. `earlier` is a walk of the same game.
    void return_to(const GameWalk& earlier) {
        now_ = earlier.now_;
        plies_ = earlier.plies_;
        score_by_repetition_ = earlier.score_by_repetition_;
        repetitions_ = earlier.repetitions_;
        std::memcpy(bytes_.data(), earlier.data(), game_->table->position_size);
    }

    const void* data() const { return bytes_.data(); }
    std::size_t plies() const { return plies_; }
    std::uint32_t move_count() const { return static_cast<std::uint32_t>(now_.move_count); }
    int side() const { return now_.side; }
    bool is_over() const { return now_.move_count == 0; }
    // Once it is over.
    Outcome outcome() const;
    Position position() const;

private:
    void look_for_repetition();
    [[noreturn, gnu::noinline]] void fail_to_keep_promise(taikai_next next, Move* legal) const;

    const LoadedGame* game_;
    taikai_next now_{};
    std::size_t plies_ = 0;
    std::optional<int> score_by_repetition_;
    Repetitions repetitions_;
    alignas(64) std::array<std::byte, TAIKAI_MAX_POSITION_SIZE> bytes_{};
};

}  // namespace taikai
