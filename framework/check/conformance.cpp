#include <thread>

#include <taikai/check/subject.hpp>

namespace taikai::check {
namespace {

struct Examination {
    Candidate& candidate;
    const Entrant& entrant;
    std::optional<Transcript> played;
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

void check_played_games(const Examination& exam) {
    const auto passes = [&](Check check, Finding (*test)(const Subject&, const Transcript&)) {
        return run_check(exam, check, [&](const Subject& subject) { return test(subject, *exam.played); });
    };
    // Each of these three would only repeat the failure of the one before it.
    if (passes(Check::seed, check_seed) && passes(Check::memory, check_memory)) passes(Check::threads, check_threads);
    passes(Check::nodes, check_nodes);
    passes(Check::time, check_time);
    passes(Check::stop, check_stop);
    passes(Check::counters, check_counters);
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
