// What the supervisor asks of a worker, and what comes back.
#pragma once

#include <taikai/store/batch.hpp>
#include <taikai/store/results.hpp>

namespace taikai {

struct Task {
    std::uint64_t id = 0;  // never 0
    Pair pair;
    GameRange range;
    std::array<bool, 2> isolated{};                  // whether a and b get processes of their own
    double expected_game_seconds = 0;                // 0 if unknown
    std::array<std::vector<ParamText>, 2> params{};  // for a and b, in place of their own of the same names
    TAIKAI_FIELDS(id, pair, range, isolated, expected_game_seconds, params[0], params[1])
};

// The first games of a task, or all of them.
struct Done {
    std::uint64_t task = 0;
    Batch batch;
    double seconds = 0;             // playing
    double start_seconds = 0;       // starting the players
    std::array<bool, 2> overran{};  // whether a and b wrote past the memory that they were lent
    bool may_be_shutdown = false;   // of the forfeit that ends the batch
    TAIKAI_FIELDS(task, batch, seconds, start_seconds, overran, may_be_shutdown)
};

struct LostTask {
    std::uint64_t task = 0;
    std::optional<std::uint64_t> suspect_game;  // the one that was being played
};

// Tasks whose games were thrown away, because something failed that a neighbour may have caused.
struct LostTasks {
    std::string cause;
    std::vector<LostTask> tasks;
    bool harmless = false;        // nothing failed, and the games need only be played again
    bool about_lateness = false;  // a move was late, and nothing worse
    bool hung = false;
    TAIKAI_FIELDS(cause, tasks, harmless, about_lateness, hung)
};

// Nobody's fault, and the run cannot go on.
struct FatalError {
    std::string cause;
    TAIKAI_FIELDS(cause)
};

using Event = std::variant<Done, LostTasks, FatalError>;

}  // namespace taikai
