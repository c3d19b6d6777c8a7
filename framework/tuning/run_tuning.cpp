#include <taikai/base/files.hpp>
#include <taikai/tuning/run_tuning.hpp>
#include <taikai/tuning/tuned_params.hpp>
#include <taikai/tuning/tuner.hpp>

namespace taikai {
namespace {

// Gives the first player of every task its tuned values, so that the same workers can play the closing match.
class TunedPool final : public WorkerPool {
public:
    TunedPool(WorkerPool& pool, std::vector<ParamText> params) : pool_(pool), params_(std::move(params)) {}

    std::size_t threads() const override { return pool_.threads(); }
    bool has_room() const override { return pool_.has_room(); }
    void assign(const Task& task) override {
        Task tuned = task;
        tuned.params[0] = params_;
        pool_.assign(tuned);
    }
    std::optional<Event> next_event(Clock::time_point deadline) override { return pool_.next_event(deadline); }
    void hurry() override { pool_.hurry(); }

private:
    WorkerPool& pool_;
    std::vector<ParamText> params_;
};

bool play_steps(const TuningPlan& tuning, const RunOptions& options, WorkerPool& pool, const TuningObserver& observer,
                TuningResult& result) {
    TuningLog log(options.folder, tuning.key(), options.fresh);
    Tuner tuner(tuning, log, pool);
    observer.started(tuner.result());
    const bool finished = tuner.run(observer.progressed);
    result = tuner.result();
    return finished;
}

bool play_match(const TuningPlan& tuning, const ParamValues& values, const RunOptions& options, WorkerPool& pool,
                const TuningObserver& observer) {
    const ScratchFolder copies;
    Plan match(tuning.match_config(values));
    match.prepare(copies.path(), {});
    if (match.info().players[1].digest != tuning.plan().info().players[1].digest)
        throw CannotGoOn("the player has changed during the tuning, so no match can say what it gained; run it again");
    TunedPool tuned(pool, as_param_texts(tuning.params(), values));
    return play_missing_games(match, options, tuned,
                              {.started = [](const Execution&) {}, .progressed = observer.match_progressed});
}

}  // namespace

bool run_tuning(TuningPlan& tuning, const RunOptions& options, const TuningObserver& observer) {
    const FolderLock lock(options.folder);
    TuningResult result;
    bool has_match = false;
    const bool finished = with_workers(tuning.plan(), options, [&](WorkerPool& pool) {
        has_match = play_steps(tuning, options, pool, observer, result);
        return has_match && play_match(tuning, result.values, options, pool, observer);
    });
    observer.ended(result, has_match);
    return finished;
}

}  // namespace taikai
