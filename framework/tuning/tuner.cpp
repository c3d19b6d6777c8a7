#include <thread>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/process/signals.hpp>
#include <taikai/store/fault_count.hpp>
#include <taikai/tournament/held_writes.hpp>
#include <taikai/tuning/tuned_params.hpp>
#include <taikai/tuning/tuner.hpp>

namespace taikai {

Tuner::Tuner(const TuningPlan& plan, TuningLog& log, WorkerPool& pool)
    : plan_(plan),
      log_(log),
      spsa_(plan.new_spsa()),
      dispatcher_(plan.plan(), pool, *this),
      result_{.player = plan.player(),
              .game = plan.plan().config().game,
              .params = plan.params(),
              .values = spsa_.result(),
              .planned_games = plan.games(),
              .path = {{0, spsa_.current()}},
              .warnings = plan.warnings(),
              .threads = pool.threads()} {
    log.for_each_stored([&](const TuningStep& step) { advance(step); });
    result_.games_reused = result_.games;
}

bool Tuner::run(const std::function<void(const TuningResult&)>& on_progress) {
    try {
        play_steps(on_progress);
    } catch (const CannotGoOn&) {
        store_steps(Clock::now());
        writes_.wait_until_written();
        throw;
    }
    if (!unstored_.empty() && !interrupted())
        std::this_thread::sleep_until(std::ranges::max(unstored_, {}, &OpenStep::may_be_stored).may_be_stored);
    store_steps(interrupted() ? Clock::now() - HeldWrites::holding_time : never);
    writes_.wait_until_written();
    if (result_.forfeits > 0) {
        result_.warnings.push_back(
            fmt::format("{} of the tuning's games ended in a forfeit, and counted against those values.",
                        with_commas(result_.forfeits)));
    }
    for (std::string& incident : dispatcher_.take_incidents()) result_.incidents.push_back(std::move(incident));
    return !interrupted();
}

void Tuner::play_steps(const std::function<void(const TuningResult&)>& on_progress) {
    constexpr std::chrono::milliseconds period(200);
    const Clock::time_point began = Clock::now();
    Clock::time_point next_look = began + period;
    while (spsa_.steps_done() < spsa_.steps() && !interrupted()) {
        dispatcher_.hand_out_tasks();
        dispatcher_.handle_event(next_look);
        result_.seconds = std::chrono::duration<double>(Clock::now() - began).count();
        if (Clock::now() < next_look || interrupted()) continue;
        next_look = Clock::now() + period;
        store_steps(Clock::now());
        on_progress(result_);
    }
}

std::optional<Task> Tuner::take() {
    if (!given_back_.empty()) {
        Task task = std::move(given_back_.front());
        given_back_.pop_front();
        return task;
    }
    const std::optional<Spsa::Proposal> proposal = spsa_.propose();
    if (!proposal) return std::nullopt;
    Task task{
        .pair = {0, 1},
        .range = plan_.games_of(spsa_, proposal->step),
        .params = {as_param_texts(plan_.params(), proposal->one), as_param_texts(plan_.params(), proposal->other)}};
    open_[task.range.begin] = {.task = task, .games_left = task.range.size()};
    return task;
}

void Tuner::give_back(const Task& task, GameRange games) {
    if (games.size() == 0) return;
    given_back_.push_back(task);
    given_back_.back().range = games;
}

void Tuner::accept(const Task& task, Done done, bool /*is_retest*/) {
    const Tally& tally = done.batch.tally;
    OpenStep& step = std::prev(open_.upper_bound(task.range.begin))->second;
    step.games_left -= tally.games();
    step.outcome.lead += static_cast<std::int64_t>(tally.wins(0)) - static_cast<std::int64_t>(tally.wins(1));
    result_.thinking_seconds += static_cast<double>(tally.time[0].nanoseconds + tally.time[1].nanoseconds) / 1e9;
    if (done.batch.fault) {
        ++step.outcome.forfeits;
        if (done.may_be_shutdown) step.may_be_stored = Clock::now() + HeldWrites::holding_time;
        note_forfeit(task, done.batch);
    }
    while (!open_.empty() && open_.begin()->second.games_left == 0) {
        unstored_.push_back(std::move(open_.extract(open_.begin()).mapped()));
        advance(unstored_.back().outcome);
    }
}

// A few forfeits only steer the values away from where the player fails. Many mean that it needs mending.
void Tuner::note_forfeit(const Task& task, const Batch& batch) {
    const Fault& fault = batch.fault.value();
    hangs_ += fault.hang ? 1 : 0;
    const std::uint64_t most = plan_.plan().config().max_faults.value_or(default_max_faults);
    if ((++new_forfeits_ < most && hangs_ < max_hangs) || interrupted()) return;
    std::vector<std::string> values;
    for (const ParamText& param : task.params[batch.player_at_fault()])
        values.push_back(param.name + '=' + param.value);
    throw CannotGoOn(fmt::format("'{}' has forfeited {}, so the tuning stops. With {}, it last failed so: {}",
                                 plan_.player(), counted(new_forfeits_, "game"), fmt::join(values, ","),
                                 fault.message));
}

void Tuner::advance(const TuningStep& step) {
    constexpr std::uint64_t most_points = 400;
    spsa_.update(step.lead);
    const std::uint64_t done = spsa_.steps_done();
    result_.games = 2 * spsa_.pairs_before(done);
    result_.forfeits += step.forfeits;
    if (done * most_points / spsa_.steps() == (done - 1) * most_points / spsa_.steps()) return;
    result_.path.push_back({result_.games, spsa_.current()});
    result_.values = spsa_.result();
}

// A forfeit that a shutdown may have caused waits, as in a tournament, and all later steps with it.
void Tuner::store_steps(Clock::time_point now) {
    std::vector<TuningStep> steps;
    for (; !unstored_.empty() && unstored_.front().may_be_stored <= now; unstored_.pop_front())
        steps.push_back(unstored_.front().outcome);
    writes_.push([this, due = std::move(steps)] {
        for (const TuningStep& step : due) log_.add(step);
        log_.commit();
    });
}

}  // namespace taikai
