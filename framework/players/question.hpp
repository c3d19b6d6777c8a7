// One position put to a player outside a tournament's referee, and what comes back.
#pragma once

#include <functional>

#include <taikai/abi/extensions.h>
#include <taikai/abi/mcts.h>
#include <taikai/base/wire.hpp>
#include <taikai/games/position.hpp>
#include <taikai/players/clock.hpp>

namespace taikai {

enum class Wanted : std::uint8_t { move, scores, probabilities, trace, mcts_trace, nothing };

// How long to wait for an answer before calling it a hang.
struct Patience {
    Micros time = Limits::default_timeout;
    bool renewed_by_nodes = false;  // the wait starts again whenever a plugin has counted another node

    // No game is lost on time here, so unless the user has set a limit, a search may take as long as it is at work.
    static Patience under(const Limits& limits) {
        if (limits.timeout) return {*limits.timeout};
        const Micros budget = limits.timed() ? GameClock(limits).allowance() : Micros{};
        return {std::max(Limits::default_timeout, 2 * budget), true};
    }
};

struct Question {
    Position position;  // not over, and not a forced pass: see Line::play_forced_pass()
    std::vector<Move> history;
    Budget budget;
    Patience patience;
    std::optional<std::uint64_t> new_game;  // the seed of a game that begins with this question
    Wanted wanted = Wanted::move;
    bool keeps_scores = false;  // those that choosing the move gives anyway come as the answer's `numbers`
    // These two reach only a plugin.
    bool counts_by_ply = false;
    bool stop_at_once = false;
    std::uint32_t deepest_step = UINT32_MAX;  // the last ply of interest in a trace
    std::optional<Position> start{};          // from which `history` was played, if that is known
    TAIKAI_FIELDS(history, budget, new_game, wanted, keeps_scores, counts_by_ply, stop_at_once, deepest_step)

    static Question at(const Line& line, const Limits& limits) {
        return {.position = line.position,
                .history = line.moves,
                .budget = GameClock(limits).budget(line.position.likely_plies_left()),
                .patience = Patience::under(limits),
                .start = line.start};
    }
    Question wanting(Wanted which) const {
        Question changed = *this;
        changed.wanted = which;
        return changed;
    }
};

struct Answer {
    Move move = no_move;  // none for numbers, or if the AI has no trace
    taikai_work work{};
    double seconds = 0;
    std::optional<std::vector<double>> numbers;  // one for each of position.moves(), if the AI gives them
    std::vector<std::uint64_t> nodes_by_ply;
    TAIKAI_FIELDS(move, work, seconds, numbers, nodes_by_ply)

    std::optional<double> value() const {
        return (work.flags & TAIKAI_HAS_VALUE) != 0 ? std::optional(work.value) : std::nullopt;
    }
};

// Gets each step of a trace. Once it returns false the AI is told to stop.
using StepHandler = std::function<bool(const taikai_step&)>;
using MctsStepHandler = std::function<bool(const taikai_mcts_step&)>;

// What a plugin tells while it thinks.
struct Listener {
    StepHandler on_step;
    std::function<void(std::uint64_t nodes)> on_count;  // about ten times a second, from another process
    MctsStepHandler on_mcts_step;
};

}  // namespace taikai
