// Puts one position to a player, outside a tournament. Call new_game() on the player first.
#pragma once

#include <functional>

#include <taikai/players/player.hpp>

namespace taikai {

struct Question {
    const Line& line;  // not over, and not a forced pass: see Line::play_forced_pass()
    Limits limits{};   // move_time (or a share of clock) and nodes are the budget; timeout bounds the wait
    // Optional. The AI counts here (from zero), so that another thread can show progress.
    taikai_work* live_work = nullptr;
    // Optional, and only for a loaded plugin: a flag that another thread may set, and TAIKAI_MAX_PLY counters.
    std::uint32_t* stop = nullptr;
    std::uint64_t* nodes_by_ply = nullptr;
};

struct Answer {
    Move move = no_move;
    taikai_work work{};
    double seconds = 0;

    std::optional<double> value() const {
        return (work.flags & TAIKAI_HAS_VALUE) != 0 ? std::optional(work.value) : std::nullopt;
    }
};

// All of these throw PlayerFault, for an illegal move too. None of them enforces the time budget.
Answer ask_move(Player& player, const Question& question);
// A number for each of position.moves(), or nothing if the AI gives none. Probabilities sum to 1.
// A score is NaN where an engine left that move out.
std::optional<std::vector<double>> ask_numbers(Player& player, Numbers which, const Question& question);
// Nothing if the AI has no trace. Once `on_step` returns false the AI is told to stop.
std::optional<Answer> ask_trace(Player& player, const Question& question,
                                const std::function<bool(const taikai_step&)>& on_step);

}  // namespace taikai
