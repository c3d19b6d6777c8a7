#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/process/signals.hpp>
#include <taikai/rules/game_fault.hpp>
#include <taikai/schedule/reuse.hpp>
#include <taikai/tournament/supervisor.hpp>

namespace taikai {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds progress_period(100);
constexpr milliseconds commit_period(400);
constexpr milliseconds interrupt_grace(150);
constexpr milliseconds signal_delay(250);
constexpr std::size_t most_incidents = 100;

// Short batches end a short run evenly on all threads; long ones keep a long run's file small.
double batch_seconds(double run_seconds) { return std::clamp(run_seconds / 100, 0.02, 0.4); }

[[noreturn]] void refuse_corrupted_worker() {
    throw std::runtime_error(
        "a plugin has overwritten the worker's memory; run again with `isolate: true` on the untrusted players");
}

Blame blame_for(const Plan& plan) {
    std::vector<bool> isolated(plan.info().players.size());
    for (std::size_t player = 0; player < isolated.size(); ++player)
        isolated[player] = plan.info().players[player].excluded || plan.entrant(player).needs_own_process();
    return {plan.info().names(), std::move(isolated)};
}

}  // namespace

Supervisor::Supervisor(const Plan& plan, Recorder& recorder, WorkerPool& pool, int ranks)
    : plan_(plan),
      recorder_(recorder),
      pool_(pool),
      schedule_(plan.config(), plan.info(), plan.pairs()),
      blame_(blame_for(plan)),
      edits_(plan),
      pace_(pool.threads()),
      execution_(plan.info().execution) {
    execution_.threads = static_cast<int>(pool.threads());
    execution_.ranks = ranks;
    execution_.games_reused = reuse_stored_games(plan, schedule_, recorder);
    recorder.commit(execution_);
}

bool Supervisor::run(const std::function<void(const Progress&)>& on_progress) {
    started_ = Clock::now();
    Clock::time_point next_progress = started_ + progress_period;
    Clock::time_point next_commit = started_ + commit_period;
    for (hand_out_tasks(); is_waiting() && !interrupted(); hand_out_tasks()) {
        if (std::optional<Event> event = pool_.next_event(next_progress)) handle(std::move(*event));
        if (Clock::now() < next_progress) continue;
        on_progress(progress());
        next_progress = Clock::now() + progress_period;
        if (Clock::now() < next_commit) continue;
        next_commit = Clock::now() + commit_period;
        if (!interrupted()) held_.release(Clock::now(), writes_);
        commit();
    }
    await_late_shutdown();
    if (!interrupted()) held_.release(never, writes_);
    const bool finished = !is_waiting() && schedule_.remainder().games == 0 && held_.empty();
    if (!finished) wind_down();
    execution_.games_played -= held_.games();
    commit();
    writes_.wait_until_written();
    return finished;
}

// The very last games may have been ended by a shutdown whose signal is still on its way to us.
void Supervisor::await_late_shutdown() const {
    if (!interrupted()) std::this_thread::sleep_until(last_crash_ + signal_delay);
}

void Supervisor::hand_out_tasks() {
    while (pool_.has_room()) {
        std::optional<Task> task = blame_.next_retest();
        if (!task) {
            task = schedule_.take(batch_seconds(seconds()), pool_.threads());
            if (!task) return;
            task->isolated = {blame_.is_isolated(task->pair.a), blame_.is_isolated(task->pair.b)};
        }
        task->id = ++last_task_;
        in_flight_[task->id] = *task;
        pool_.assign(*task);
    }
}

// Games past a pair's limit are not worth waiting for, unless they fill the pool and keep others out.
bool Supervisor::is_waiting() const {
    const auto counts = [&](const auto& item) {
        return item.second.range.begin < schedule_.entry(item.second.pair).progress.limit();
    };
    return std::ranges::any_of(in_flight_, counts) || (!pool_.has_room() && schedule_.remainder().games > 0) ||
           blame_.has_waiting();
}

void Supervisor::handle(Event event) {
    if (auto* done = std::get_if<Done>(&event)) store(std::move(*done));
    if (const auto* lost = std::get_if<LostTasks>(&event)) recover(*lost);
    for (std::string& incident : blame_.take_incidents())
        if (execution_.incidents.size() < most_incidents) execution_.incidents.push_back(std::move(incident));
    if (const auto* fatal = std::get_if<FatalError>(&event)) stop_for(fatal->cause);
}

void Supervisor::store(Done done) {
    if (!in_flight_.contains(done.task)) refuse_corrupted_worker();
    const Task task = in_flight_.at(done.task);
    in_flight_.erase(done.task);
    const Batch& batch = done.batch;
    if (batch.range.begin != task.range.begin || batch.range.end > task.range.end ||
        batch.tally.games() != batch.range.size())
        refuse_corrupted_worker();
    PairProgress& progress = schedule_.entry(task.pair).progress;
    const bool stopped = progress.record(batch);
    execution_.games_played += batch.range.size();
    pace_.note(done.start_seconds + done.seconds, seconds());
    schedule_.give_back(task.pair, {batch.range.end, task.range.end});
    if (blame_.is_retest(task)) blame_.close_retest(task, batch);
    else schedule_.note_speed(task.pair, done);
    note_overruns(task.pair, done.overran);
    write(task.pair, std::move(done.batch), done.may_be_shutdown);
    if (stopped) write_limit(task.pair, progress);
}

void Supervisor::note_overruns(const Pair& pair, const std::array<bool, 2>& overran) {
    for (std::size_t side = 0; side < 2; ++side) {
        const std::size_t player = side == 0 ? pair.a : pair.b;
        if (!overran[side] || !overrunners_.insert(player).second) continue;
        execution_.incidents.push_back(fmt::format(
            "'{}' wrote past the end of its `counters` or its `error` text. That did not reach its opponents.",
            plan_.info().players[player].name));
    }
}

// It may follow from a forfeit that is being held, and must then share its fate.
void Supervisor::write_limit(const Pair& pair, const PairProgress& progress) {
    auto update = [this, pair, limit = progress.limit(), stop = progress.stop()] {
        recorder_.set_pair(pair, limit, stop);
    };
    if (held_.empty()) writes_.push(update);
    else held_.hold(update);
}

void Supervisor::write(const Pair& pair, Batch batch, bool may_be_shutdown) {
    const bool a_edited = edits_.is_edited(pair.a);
    const bool edited = edits_.is_edited(pair.b) || a_edited;
    for (const std::filesystem::path& file : edits_.take_edits()) {
        execution_.incidents.push_back(fmt::format(
            "{} changed during the run, so this run may mix two versions. The next run replays the games since then.",
            shown_path(file)));
    }
    const std::size_t bytes = batch.games.size();
    const std::uint64_t count = batch.range.size();
    if (may_be_shutdown && batch.fault->kind == FaultKind::crash) last_crash_ = Clock::now();
    auto insert = [this, pair, edited, match = schedule_.entry(pair).match, games = std::move(batch)] {
        const StoredBatch stored = recorder_.store(edited ? unreusable_match(plan_, pair, recorder_) : match, games);
        recorder_.count(pair, stored, plan_.config().keep_games);
    };
    if (may_be_shutdown) held_.hold(std::move(insert), bytes, count);
    else writes_.push(std::move(insert), bytes);
}

void Supervisor::recover(const LostTasks& lost) {
    std::vector<Task> suspects;
    for (const auto& [id, suspect_game] : lost.tasks) {
        Task task = in_flight_.at(id);
        in_flight_.erase(id);
        const std::uint64_t game = suspect_game.value_or(task.range.end);
        if (blame_.is_retest(task)) {
            blame_.retry(task);
        } else if (game < task.range.begin || game >= task.range.end || !Blame::can_be_suspected(task)) {
            schedule_.give_back(task.pair, task.range);
        } else {
            schedule_.give_back(task.pair, {game + 1, task.range.end});
            schedule_.give_back(task.pair, {task.range.begin, game});
            task.range = {game, game + 1};
            suspects.push_back(task);
        }
    }
    if (lost.harmless || suspects_the_game(lost, suspects)) return;
    blame_.investigate(lost.cause, suspects, lost.about_lateness);
}

// If the worker fails in a game whose players are in other processes, only the rules are left. Once may be chance.
bool Supervisor::suspects_the_game(const LostTasks& lost, const std::vector<Task>& suspects) {
    const Position& game = plan_.config().game;
    const bool was_playing =
        std::ranges::any_of(lost.tasks, [](const LostTask& task) { return task.suspect_game.has_value(); });
    if (game.plugin_game() == nullptr || !was_playing || !suspects.empty()) return false;
    if (!std::exchange(has_game_failed_, true)) return true;
    const std::string how = lost.hung ? "it hung" : lost.cause;
    stop_for(GameFault(game.game(), "failed twice with no AI in its process: " + how).what());
}

void Supervisor::stop_for(const std::string& cause) {
    commit();
    writes_.wait_until_written();
    throw std::runtime_error(cause + ". The games stored so far are safe");
}

// Collects the games that end at once. A long move is not waited for.
void Supervisor::wind_down() {
    pool_.hurry();
    const Clock::time_point deadline = Clock::now() + interrupt_grace;
    while (!in_flight_.empty() && Clock::now() < deadline) {
        std::optional<Event> event = pool_.next_event(deadline);
        if (event && std::holds_alternative<Done>(*event)) store(std::get<Done>(std::move(*event)));
    }
}

void Supervisor::commit() {
    execution_.seconds = seconds();
    writes_.push([this, execution = execution_] { recorder_.commit(execution); });
}

Progress Supervisor::progress() const {
    Schedule::Remainder left = schedule_.remainder();
    for (const auto& [id, task] : in_flight_) schedule_.add_to(left, task);
    return {.done = execution_.games_reused + execution_.games_played,
            .left = left.games,
            .games_per_second = static_cast<double>(execution_.games_played) / seconds(),
            .seconds_left = left.measured ? pace_.wall_seconds(left.seconds) : 0,
            .llr = schedule_.entries().front().progress.llr()};
}

}  // namespace taikai
