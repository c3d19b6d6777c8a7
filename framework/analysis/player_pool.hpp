// Runs tasks that question AIs, on threads that each keep a few remote players. A fault costs only its own task.
#pragma once

#include <taikai/players/remote_player.hpp>

namespace taikai {

struct PoolProgress {
    std::size_t done = 0;
    std::size_t tasks = 0;
    std::string ai;           // of the earliest task under way, if any
    std::uint64_t nodes = 0;  // in its question so far; known only of a plugin
};

struct PoolOptions {
    int threads = 1;
    std::function<void(const PoolProgress&)> on_progress{};  // about ten times a second
    Clock::time_point deadline = never;                      // tasks that are not done by then are dropped
};

struct PoolTask {
    const Entrant* entrant;  // those of one name and AI may differ only in their parameters
    // Runs on any thread, so it must write only what is its own.
    std::function<void(RemotePlayer&)> run;
};

struct Failure {
    std::size_t task = 0;
    std::string ai;
    Line line;
    FaultKind kind = FaultKind::error;
    std::string cause;

    // A sentence with the AI, the position and the cause.
    std::string text() const;
};

// What kept tasks from a result.
struct Unanswered {
    std::vector<Failure> failures;      // by task
    std::vector<std::string> given_up;  // AIs that were asked no more, after three faults or one hang
    bool interrupted = false;

    bool any() const { return interrupted || !failures.empty(); }
};

// Starts the tasks in order. Once catch_interrupts() has been called, Ctrl-C ends it with the results so far.
Unanswered run_tasks(const std::vector<PoolTask>& tasks, const PoolOptions& options);

// A question that starts a new game, so that its answer depends on no earlier one.
Question fresh_question(const RemotePlayer& player, const Line& line, std::uint64_t seed);

struct SeededLine {
    const Line* line;
    std::uint64_t seed;
};

// For each line its probabilities: none if the AI gives none, or if they change with the seed and so
// describe only one draw.
std::vector<std::vector<double>> steady_probabilities(RemotePlayer& player, const std::vector<SeededLine>& lines);

}  // namespace taikai
