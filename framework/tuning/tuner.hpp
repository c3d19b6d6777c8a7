// Plays a tuning's steps on a pool, and stores their results.
#pragma once

#include <taikai/store/tuning_log.hpp>
#include <taikai/summary/tuning_result.hpp>
#include <taikai/tournament/dispatcher.hpp>
#include <taikai/tournament/write_queue.hpp>
#include <taikai/tuning/tuning_plan.hpp>

namespace taikai {

class Tuner final : private TaskSource {
public:
    // Goes through the steps that the log has.
    Tuner(const TuningPlan& plan, TuningLog& log, WorkerPool& pool);

    // Plays the others. Returns false if it was interrupted.
    bool run(const std::function<void(const TuningResult&)>& on_progress);
    const TuningResult& result() const { return result_; }

private:
    struct OpenStep {
        Task task;
        std::uint64_t games_left = 0;
        TuningStep outcome{};
        Clock::time_point may_be_stored{};
    };

    std::optional<Task> take() override;
    void give_back(const Task& task, GameRange games) override;
    void accept(const Task& task, Done done, bool is_retest) override;

    void play_steps(const std::function<void(const TuningResult&)>& on_progress);
    void note_forfeit(const Task& task, const Batch& batch);
    void advance(const TuningStep& step);
    void store_steps(Clock::time_point now);

    const TuningPlan& plan_;
    TuningLog& log_;
    Spsa spsa_;
    Dispatcher dispatcher_;
    TuningResult result_;
    std::map<std::uint64_t, OpenStep> open_;  // by their first games
    std::deque<Task> given_back_;
    std::deque<OpenStep> unstored_;
    std::uint64_t hangs_ = 0;
    std::uint64_t new_forfeits_ = 0;
    WriteQueue writes_;  // once it has a write, only it may use the log
};

}  // namespace taikai
