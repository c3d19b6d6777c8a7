#include <thread>

#include <taikai/check/subject.hpp>

namespace taikai::check {
namespace {

struct Examination {
    Candidate& candidate;
    const Entrant& entrant;
    std::optional<Transcript> played;
    std::optional<Entrant> untimed;
    std::optional<Transcript> played_untimed;
};

// Notes what it finds, and returns whether that is no failure.
bool run_check(const Examination& exam, Check check, const std::function<Finding(const Subject&)>& test) {
    if (exam.candidate.finding(check).verdict == Verdict::fail) return false;
    try {
        exam.candidate.note(check, test(Subject(exam.entrant)));
        return true;
    } catch (const CheckFailed& failure) {
        exam.candidate.note(check,
                            {Verdict::fail, failure.what(), failure.advice, std::string(exam.entrant.game.game())});
        return false;
    }
}

bool passes(const Examination& exam, Check check, Finding (*test)(const Subject&, const Transcript&)) {
    return run_check(exam, check, [&](const Subject& subject) { return test(subject, *exam.played); });
}

// No game repeats under a clock, so a player that has one is also tried with a budget of nodes in its place.
void play_without_clock(Examination& exam) {
    const Limits& own = exam.entrant.spec.limits;
    if (!own.timed() || !exam.entrant.spec.send_time) return;
    Entrant& untimed = exam.untimed.emplace(exam.entrant);
    constexpr auto most_patience = std::chrono::seconds(10);
    const Micros patience = std::min<Micros>(GameClock(own).patience(), most_patience);
    untimed.spec.limits = {
        .nodes = own.nodes, .timeout = patience, .start_timeout = own.start_timeout, .memory = own.memory};
    try {
        exam.played_untimed = play_whole_games(Subject(untimed));
    } catch (const CheckFailed&) {
        exam.untimed.reset();  // it may well need its clock
    }
}

void check_repeating(const Examination& timed) {
    const Examination exam = timed.untimed ? Examination{timed.candidate, *timed.untimed, timed.played_untimed} : timed;
    // Each would only repeat the failure of the one before it.
    if (passes(exam, Check::seed, check_seed) && passes(exam, Check::memory, check_memory))
        passes(exam, Check::threads, check_threads);
}

void check_played_games(const Examination& exam) {
    check_repeating(exam);
    passes(exam, Check::nodes, check_nodes);
    passes(exam, Check::time, check_time);
    passes(exam, Check::stop, check_stop);
    passes(exam, Check::counters, check_counters);
}

}  // namespace

void run_checks(std::vector<Candidate>& candidates,
                const std::function<void(double, const std::string&)>& on_progress) {
    constexpr double share_of_first_round = 0.25;
    std::vector<Examination> exams;
    for (Candidate& candidate : candidates)
        for (const Entrant& entrant : candidate.entrants) exams.push_back({candidate, entrant});
    double done = 0;
    const auto announce = [&](const Examination& exam, double share) {
        on_progress(done, exam.candidate.name + " in " + std::string(exam.entrant.game.game()));
        done += share / static_cast<double>(exams.size());
    };

    auto repeat_from = std::chrono::system_clock::now();
    for (Examination& exam : exams) {
        announce(exam, share_of_first_round);
        const auto play = [&](const Subject& subject) {
            exam.played = play_legal_games(subject);
            return Finding{};
        };
        if (!run_check(exam, Check::legal, play)) continue;
        play_without_clock(exam);
        // An AI that seeds itself from time() repeats its games until the second changes, and time() lags a little.
        repeat_from =
            std::chrono::ceil<std::chrono::seconds>(std::chrono::system_clock::now()) + std::chrono::milliseconds(20);
    }
    std::this_thread::sleep_until(repeat_from);
    for (const Examination& exam : exams) {
        announce(exam, 1 - share_of_first_round);
        if (exam.played) check_played_games(exam);
    }
    for (Candidate& candidate : candidates) candidate.skip_the_rest();
}

}  // namespace taikai::check
