#include <future>
#include <latch>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/check/subject.hpp>
#include <taikai/process/job.hpp>

namespace taikai::check {
namespace {

// Why its games may differ with no fault of its own.
std::optional<Finding> reason_to_differ(const Subject& subject) {
    const Entrant& entrant = subject.entrant();
    if (entrant.is_engine() && entrant.spec.protocol != Protocol::jsonl)
        return skipped(std::string(protocol_title(entrant.spec.protocol)) + " gives an engine no seed");
    if (!entrant.ai.has_flag(TAIKAI_DETERMINISTIC)) return skipped("it is declared not deterministic");
    if (entrant.spec.limits.timed()) return skipped(needs_its_clock);
    return std::nullopt;
}

struct Repetition {
    const char* circumstance;
    const char* advice;
};

void repeat_exchange(const Subject& subject, auto& player, const Exchange& exchange, const Repetition& repetition) {
    const Answer& before = exchange.answer;
    const Answer now = subject.ask(player, subject.question(exchange.history, subject.quick_limits()));
    if (reason_to_differ(subject) || (now.move == before.move && now.work.nodes == before.work.nodes)) return;
    const Position game = subject.position_after(exchange.history);
    const std::string difference =
        now.move != before.move
            ? fmt::format("played {}, but {}", game.move_text(before.move), game.move_text(now.move))
            : fmt::format("reported {}, but {}", counted(before.work.nodes, "node"), with_commas(now.work.nodes));
    throw CheckFailed(
        fmt::format("{}: with one seed it {} {}", subject.where(exchange.history), difference, repetition.circumstance),
        repetition.advice);
}

void repeat_game(const Subject& subject, auto& player, const PlayedGame& game, const Repetition& repetition) {
    player.new_game(game.seed);
    for (const Exchange& exchange : game.exchanges) repeat_exchange(subject, player, exchange, repetition);
}

constexpr Repetition in_company{
    "beside another of its players",
    "Its players share something. Move global and static variables into the AI's class, or declare "
    ".thread_safe = false (in C, leave out TAIKAI_THREAD_SAFE) to give each player a process of its own."};

// What the job of the `threads` check tells its caller.
struct Step {
    std::string text;                // what it does next; at the end, how the check failed, if it did
    std::optional<Micros> patience;  // unset at the end
    TAIKAI_FIELDS(text, patience)
};

// An instance beside others of its kind, as in a tournament's worker. Only the job's caller can end a hang.
class LoadedPlayer {
public:
    LoadedPlayer(const Subject& subject, JobLink& link) : subject_(subject), link_(link) {
        link.send(wire::encode(Step{"while starting", subject.entrant().spec.limits.start_timeout}));
        try {
            player_ = start_player(subject.entrant(), Placement::this_process);
        } catch (const PlayerFault& fault) {
            throw subject.failure("while starting again", fault);
        }
    }

    void new_game(std::uint64_t seed) { seed_ = seed; }

    Answer ask(Question question) {
        question.new_game = std::exchange(seed_, std::nullopt);
        link_.send(wire::encode(Step{subject_.where(question.history), question.patience.time}));
        return checked_answer(question, player_->ask(question, {}));
    }

private:
    const Subject& subject_;
    JobLink& link_;
    std::unique_ptr<Player> player_;
    std::optional<std::uint64_t> seed_;
};

// Taking turns on one thread shows shared state for certain, where a race shows it only by luck.
void repeat_by_turns(const Subject& subject, JobLink& link, const PlayedGame& one, const PlayedGame& other) {
    LoadedPlayer first(subject, link);
    LoadedPlayer second(subject, link);
    first.new_game(one.seed);
    second.new_game(other.seed);
    for (std::size_t i = 0; i < std::min(one.exchanges.size(), other.exchanges.size()); ++i) {
        repeat_exchange(subject, first, one.exchanges[i], in_company);
        repeat_exchange(subject, second, other.exchanges[i], in_company);
    }
}

void repeat_at_once(const Subject& subject, JobLink& link, const Transcript& played) {
    constexpr std::size_t thread_count = 3;
    constexpr auto least_time = std::chrono::milliseconds(100);
    std::latch ready(thread_count);
    const auto repeat = [&](std::size_t first) {
        ready.arrive_and_wait();
        LoadedPlayer player(subject, link);
        const auto end = Clock::now() + least_time;
        for (std::size_t i = first; i < first + 2 || Clock::now() < end; ++i)
            repeat_game(subject, player, played[i % played.size()], in_company);
    };
    std::array<std::future<void>, thread_count> threads;
    for (std::size_t i = 0; i < thread_count; ++i) threads.at(i) = std::async(std::launch::async, repeat, i);
    for (std::future<void>& thread : threads) thread.get();
}

}  // namespace

Finding check_seed(const Subject& subject, const Transcript& played) {
    if (const auto reason = reason_to_differ(subject)) return *reason;
    const Repetition again{
        "in a second run",
        subject.entrant().is_engine()
            ? "Seed its random numbers from the turn's `seed` whenever `new_game` is true; in Python, use "
              "turn.random, random or numpy.random's functions, which Taikai seeds. Let no move depend on the order of "
              "a set, "
              "nor on the clock unless there is a time limit."
            : "Take random numbers from turn.random() (in C, from new_game's seed), never from the "
              "clock or std::random_device; or declare .deterministic = false."};
    for (const PlayedGame& game : played) {
        RemotePlayer player = subject.start();
        repeat_game(subject, player, game, again);
    }
    return {};
}

Finding check_memory(const Subject& subject, const Transcript& played) {
    if (const auto reason = reason_to_differ(subject)) return *reason;
    const Repetition later{"once it had played other games",
                           subject.entrant().is_engine()
                               ? "Reset all that it remembers, tables and counters included, when `new_game` is true."
                               : "Reset all that it remembers in new_game(), tables included, and do not use rand()."};
    RemotePlayer player = subject.start();
    for (const PlayedGame& game : played) repeat_game(subject, player, game, later);
    // A table's leftovers show only where a position comes again.
    repeat_game(subject, player, played.back(), later);
    return {};
}

Finding check_threads(const Subject& subject, const Transcript& played) {
    if (subject.entrant().needs_own_process()) return skipped("it runs in a process of its own");
    Job job([&](JobLink& link) {
        try {
            repeat_by_turns(subject, link, played[0], played[1]);
            repeat_at_once(subject, link, played);
            link.send(wire::encode(Step{}));
        } catch (const CheckFailed& failure) {
            link.send(wire::encode(Step{failure.what()}));
        }
    });
    Step step{"while starting", Limits::default_timeout};
    try {
        while (step.patience) {
            const std::optional<std::string> message = job.receive(Clock::now() + *step.patience);
            if (!message) throw JobEnded("did not finish in time");
            step = wire::decode<Step>(*message);
        }
    } catch (const JobEnded& ending) {
        throw CheckFailed(step.text + ": " + ending.what(),
                          "It fails only beside its own kind. Move global and static variables into the AI's "
                          "class, or declare .thread_safe = false.");
    }
    if (!step.text.empty()) throw CheckFailed(step.text, in_company.advice);
    return {};
}

}  // namespace taikai::check
