#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/process/signals.hpp>
#include <taikai/schedule/reuse.hpp>
#include <taikai/tournament/supervisor.hpp>

namespace taikai {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds progress_period(100);
constexpr milliseconds commit_period(400);
constexpr milliseconds signal_delay(250);
constexpr std::size_t most_incidents = 100;

// Short batches end a short run evenly on all threads; long ones keep a long run's file small.
double batch_seconds(double run_seconds) { return std::clamp(run_seconds / 100, 0.02, 0.4); }

}  // namespace

Supervisor::Supervisor(const Plan& plan, Recorder& recorder, WorkerPool& pool, int ranks)
    : plan_(plan),
      recorder_(recorder),
      pool_(pool),
      schedule_(plan.config(), plan.info()),
      stages_(plan, recorder),
      dispatcher_(plan, pool, *this),
      edits_(plan),
      pace_(pool.threads()),
      execution_(plan.info().execution) {
    execution_.threads = static_cast<int>(pool.threads());
    execution_.ranks = ranks;
    begin_unplayed_stage();
    recorder.commit(execution_);
}

// Goes through the stages whose games are all stored. Returns false if that was the last.
bool Supervisor::begin_unplayed_stage() {
    while (stages_.begin_next(schedule_)) {
        execution_.games_reused += reuse_stored_games(plan_, schedule_, recorder_);
        if (schedule_.remainder().games > 0) return true;
    }
    return false;
}

bool Supervisor::run(const std::function<void(const Progress&)>& on_progress) {
    started_ = Clock::now();
    next_progress_ = started_ + progress_period;
    next_commit_ = started_ + commit_period;
    bool finished = play_stage(on_progress);
    while (finished && has_rounds(plan_.info().format)) {
        writes_.wait_until_written();
        if (!begin_unplayed_stage()) break;
        finished = play_stage(on_progress);
    }
    if (!finished) dispatcher_.wind_down();
    execution_.games_played -= held_.games();
    commit();
    writes_.wait_until_written();
    return finished;
}

// Returns whether all its games are played and on their way to the store.
bool Supervisor::play_stage(const std::function<void(const Progress&)>& on_progress) {
    for (dispatcher_.hand_out_tasks(); is_waiting() && !interrupted(); dispatcher_.hand_out_tasks()) {
        handle_event(next_progress_);
        if (Clock::now() < next_progress_) continue;
        on_progress(progress());
        next_progress_ = Clock::now() + progress_period;
        if (Clock::now() < next_commit_) continue;
        next_commit_ = Clock::now() + commit_period;
        if (!interrupted()) held_.release(Clock::now(), writes_);
        commit();
    }
    await_late_shutdown();
    if (!interrupted()) held_.release(never, writes_);
    return !is_waiting() && schedule_.remainder().games == 0 && held_.empty();
}

// The very last games may have been ended by a shutdown whose signal is still on its way to us.
void Supervisor::await_late_shutdown() const {
    if (!interrupted()) std::this_thread::sleep_until(last_crash_ + signal_delay);
}

std::optional<Task> Supervisor::take() { return schedule_.take(batch_seconds(seconds()), pool_.threads()); }

// Games past a pair's limit are not worth waiting for, unless they fill the pool and keep others out, or
// would come back in another stage.
bool Supervisor::is_waiting() const {
    if (has_rounds(plan_.info().format) && !dispatcher_.in_flight().empty()) return true;
    const auto counts = [&](const auto& item) {
        return item.second.range.begin < schedule_.entry(item.second.pair).progress.limit();
    };
    return std::ranges::any_of(dispatcher_.in_flight(), counts) ||
           (!pool_.has_room() && schedule_.remainder().games > 0) || dispatcher_.has_retests_waiting();
}

void Supervisor::handle_event(Clock::time_point deadline) {
    try {
        dispatcher_.handle_event(deadline);
    } catch (const CannotGoOn& error) {
        commit();
        writes_.wait_until_written();
        throw std::runtime_error(std::string(error.what()) + ". The games stored so far are safe");
    }
    for (std::string& incident : dispatcher_.take_incidents())
        if (execution_.incidents.size() < most_incidents) execution_.incidents.push_back(std::move(incident));
}

void Supervisor::accept(const Task& task, Done done, bool is_retest) {
    PairProgress& progress = schedule_.entry(task.pair).progress;
    const bool stopped = progress.record(done.batch);
    execution_.games_played += done.batch.range.size();
    pace_.note(done.start_seconds + done.seconds, seconds());
    if (!is_retest) schedule_.note_speed(task.pair, done);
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
    const std::size_t bytes = batch.games.size() + batch.records.size();
    const std::uint64_t count = batch.range.size();
    if (may_be_shutdown && batch.fault->kind == FaultKind::crash) last_crash_ = Clock::now();
    auto insert = [this, pair, edited, match = schedule_.entry(pair).match, games = std::move(batch)] {
        const StoredBatch stored = recorder_.store(edited ? unreusable_match(plan_, pair, recorder_) : match, games);
        recorder_.count(pair, stored, plan_.config().keep_games);
    };
    if (may_be_shutdown) held_.hold(std::move(insert), bytes, count);
    else writes_.push(std::move(insert), bytes);
}

void Supervisor::commit() {
    execution_.seconds = seconds();
    writes_.push([this, execution = execution_] { recorder_.commit(execution); });
}

Progress Supervisor::progress() const {
    Schedule::Remainder left = schedule_.remainder();
    for (const auto& [id, task] : dispatcher_.in_flight()) schedule_.add_to(left, task);
    if (const auto games_now = static_cast<double>(left.games); games_now > 0)
        left.seconds *= 1 + static_cast<double>(stages_.games_to_come()) / games_now;
    left.games += stages_.games_to_come();
    return {.done = execution_.games_reused + execution_.games_played,
            .left = left.games,
            .games_per_second = static_cast<double>(execution_.games_played) / seconds(),
            .seconds_left = left.measured ? pace_.wall_seconds(left.seconds) : 0,
            .llr = schedule_.entries().front().progress.llr()};
}

}  // namespace taikai
