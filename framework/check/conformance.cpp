#include <thread>

#include <taikai/check/trial.hpp>

namespace taikai::check {
namespace {

struct Examination {
    Candidate& candidate;
    const Entrant& entrant;
    std::optional<Transcript> played;
};

using Result = std::pair<Finding, Transcript>;

// Runs a check in a job, and notes what it finds.
Result run_trial(const Examination& exam, Check check, const std::function<Result(const Trial&)>& body) {
    Result result;
    try {
        result = wire::decode<Result>(job_result([&](JobLink& link) {
            try {
                return wire::encode(body(Trial(exam.entrant, link)));
            } catch (const Failure& failure) {
                return wire::encode(Result({Verdict::fail, failure.what(), failure.advice}, {}));
            }
        }));
    } catch (const JobFailed& failure) {
        // Only these two load the plugin into the job itself.
        result.first = {Verdict::fail, failure.what(),
                        check == Check::stop
                            ? "Return a legal move soon after turn.should_stop() is true, even if that is at once."
                            : "It fails only beside its own kind. Move global and static variables into the AI's "
                              "class, or declare .thread_safe = false."};
    }
    if (result.first.verdict == Verdict::fail) result.first.game = exam.entrant.game.game();
    exam.candidate.note(check, result.first);
    return result;
}

void check_played_games(const Examination& exam) {
    const auto passes = [&](Check check, Finding (*test)(const Trial&, const Transcript&)) {
        if (exam.candidate.finding(check).verdict == Verdict::fail) return false;
        const auto body = [&](const Trial& trial) { return Result(test(trial, *exam.played), {}); };
        return run_trial(exam, check, body).first.verdict != Verdict::fail;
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
        if (exam.candidate.finding(Check::legal).verdict == Verdict::fail) continue;
        auto [found, played] =
            run_trial(exam, Check::legal, [](const Trial& trial) { return Result({}, play_legal_games(trial)); });
        if (found.verdict == Verdict::fail) continue;
        exam.played = std::move(played);
        // An AI that seeds itself from time() repeats its games until the second changes, and time() lags a little.
        repeat_from =
            std::chrono::ceil<std::chrono::seconds>(std::chrono::system_clock::now()) + std::chrono::milliseconds(20);
    }
    std::this_thread::sleep_until(repeat_from);
    for (const Examination& exam : exams) {
        announce(exam, 1 - share_of_first_round);
        if (exam.played) check_played_games(exam);
    }
    for (Candidate& candidate : candidates)
        for (Finding& finding : candidate.findings)
            if (finding.verdict == Verdict::skip && finding.detail.empty()) finding.detail = "an earlier check failed";
}

}  // namespace taikai::check
