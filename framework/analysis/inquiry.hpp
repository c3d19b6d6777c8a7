// Runs numbered tasks that question AIs, in parallel and inside a job. A fault costs only its own task.
#pragma once

#include <span>

#include <taikai/analysis/desk.hpp>

namespace taikai {

struct InquiryProgress {
    std::size_t done = 0;
    std::size_t tasks = 0;
    std::string ai;           // of the question that has been open longest, if any
    std::uint64_t nodes = 0;  // in that question so far; known only of a loaded plugin
};

struct InquiryOptions {
    int threads = 1;
    std::function<void(const InquiryProgress&)> on_progress{};  // about ten times a second
    Clock::time_point deadline = never;                         // tasks that are not done by then are dropped
};

struct Inquiry {
    std::span<const Entrant> entrants;
    std::vector<std::size_t> entrant_of;  // for each task; they are started in this order
    // Runs inside the job, on any thread, with the task's entrant seated. It returns the result's bytes.
    std::function<std::string(std::size_t task, Desk&)> work;
    // Runs in the caller, in no fixed order.
    std::function<void(std::size_t task, std::string_view result)> on_result;
    bool look_inside = false;  // loads even an isolated plugin, if that is safe, for its trace or nodes by ply
};

struct Failure {
    std::size_t task = 0;
    std::string ai;
    Position position;
    FaultKind kind = FaultKind::error;
    std::string cause;

    // A sentence with the AI, the position and the cause.
    std::string text() const;
};

// What kept tasks from a result.
struct Shortfall {
    std::vector<Failure> failures;      // by task
    std::vector<std::string> given_up;  // AIs that were asked no more, after three faults or one hang
    bool interrupted = false;

    bool any() const { return interrupted || !failures.empty(); }
};

// An AI that counts no node for its `timeout` hangs. If the user set that limit, it holds whatever the AI counts.
// Ctrl-C ends the inquiry with the results so far, once catch_interrupts() has been called.
Shortfall run_inquiry(const Inquiry& inquiry, const InquiryOptions& options);

}  // namespace taikai
