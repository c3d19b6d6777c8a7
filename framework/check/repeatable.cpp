#include <future>
#include <latch>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/check/trial.hpp>

namespace taikai::check {
namespace {

// Why its games may differ with no fault of its own.
std::optional<Finding> reason_to_differ(const Trial& trial) {
    const Entrant& entrant = trial.entrant();
    if (entrant.is_engine() && entrant.spec.protocol == Protocol::gtp) return skipped("GTP gives an engine no seed");
    if (!entrant.ai.deterministic) return skipped("it is declared not deterministic");
    if (entrant.spec.limits.timed()) return skipped("it has a time limit");
    return std::nullopt;
}

struct Repetition {
    const char* circumstance;
    const char* advice;
};

void repeat_exchange(const Trial& trial, Player& player, const Exchange& exchange, const Repetition& repetition) {
    const Answer& before = exchange.answer;
    const Answer now = trial.ask(player, exchange.history, trial.quick_limits());
    if (reason_to_differ(trial) || (now.move == before.move && now.work.nodes == before.work.nodes)) return;
    const Position& game = trial.entrant().game;
    const std::string difference =
        now.move != before.move
            ? fmt::format("played {}, but {}", game.move_text(before.move), game.move_text(now.move))
            : fmt::format("reported {}, but {}", counted(before.work.nodes, "node"), with_commas(now.work.nodes));
    throw Failure(
        fmt::format("{}: with one seed it {} {}", trial.where(exchange.history), difference, repetition.circumstance),
        repetition.advice);
}

void repeat_game(const Trial& trial, Player& player, const PlayedGame& game, const Repetition& repetition) {
    trial.new_game(player, game.seed);
    for (const Exchange& exchange : game.exchanges) repeat_exchange(trial, player, exchange, repetition);
}

constexpr Repetition in_company{
    "beside another of its players",
    "Its players share something. Move global and static variables into the AI's class, or declare "
    ".thread_safe = false (in C, leave out TAIKAI_THREAD_SAFE) to give each player a process of its own."};

// Taking turns on one thread shows shared state for certain, where a race shows it only by luck.
void repeat_by_turns(const Trial& trial, const PlayedGame& one, const PlayedGame& other) {
    const std::unique_ptr<Player> first = trial.start(Placement::this_process);
    const std::unique_ptr<Player> second = trial.start(Placement::this_process);
    trial.new_game(*first, one.seed);
    trial.new_game(*second, other.seed);
    for (std::size_t i = 0; i < std::min(one.exchanges.size(), other.exchanges.size()); ++i) {
        repeat_exchange(trial, *first, one.exchanges[i], in_company);
        repeat_exchange(trial, *second, other.exchanges[i], in_company);
    }
}

void repeat_at_once(const Trial& trial, const Transcript& played) {
    constexpr std::size_t thread_count = 3;
    constexpr auto least_time = std::chrono::milliseconds(100);
    std::latch ready(thread_count);
    const auto repeat = [&](std::size_t first) {
        ready.arrive_and_wait();
        const std::unique_ptr<Player> player = trial.start(Placement::this_process);
        const auto end = Clock::now() + least_time;
        for (std::size_t i = first; i < first + 2 || Clock::now() < end; ++i)
            repeat_game(trial, *player, played[i % played.size()], in_company);
    };
    std::array<std::future<void>, thread_count> threads;
    for (std::size_t i = 0; i < thread_count; ++i) threads.at(i) = std::async(std::launch::async, repeat, i);
    for (std::future<void>& thread : threads) thread.get();
}

}  // namespace

Finding check_seed(const Trial& trial, const Transcript& played) {
    if (const auto reason = reason_to_differ(trial)) return *reason;
    const Repetition again{"in a second run",
                           trial.entrant().is_engine()
                               ? "Seed its random numbers from the turn's `seed` whenever `new_game` is true, and let "
                                 "no move depend on the clock or on the order of a set."
                               : "Take random numbers from turn.random() (in C, from new_game's seed), never from the "
                                 "clock or std::random_device; or declare .deterministic = false."};
    for (const PlayedGame& game : played) repeat_game(trial, *trial.start(), game, again);
    return {};
}

Finding check_memory(const Trial& trial, const Transcript& played) {
    if (const auto reason = reason_to_differ(trial)) return *reason;
    const Repetition later{"once it had played other games",
                           trial.entrant().is_engine()
                               ? "Reset all that it remembers, tables and counters included, when `new_game` is true."
                               : "Reset all that it remembers in new_game(), tables included, and do not use rand()."};
    const std::unique_ptr<Player> player = trial.start();
    for (const PlayedGame& game : played) repeat_game(trial, *player, game, later);
    // A table's leftovers show only where a position comes again.
    repeat_game(trial, *player, played.back(), later);
    return {};
}

Finding check_threads(const Trial& trial, const Transcript& played) {
    if (!trial.shares_process()) return skipped("it runs in a process of its own");
    try {
        repeat_by_turns(trial, played[0], played[1]);
        repeat_at_once(trial, played);
    } catch (const Failure& failure) {
        throw Failure(failure.what(), in_company.advice);
    }
    return {};
}

}  // namespace taikai::check
