#include <algorithm>

#include <taikai/rules/game_fault.hpp>
#include <taikai/tournament/dispatcher.hpp>

namespace taikai {
namespace {

constexpr std::chrono::milliseconds interrupt_grace(150);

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

Dispatcher::Dispatcher(const Plan& plan, WorkerPool& pool, TaskSource& source)
    : plan_(plan), pool_(pool), source_(source), blame_(blame_for(plan)) {}

void Dispatcher::hand_out_tasks() {
    while (pool_.has_room()) {
        std::optional<Task> task = blame_.next_retest();
        if (!task) {
            task = source_.take();
            if (!task) return;
            task->isolated = {blame_.is_isolated(task->pair.a), blame_.is_isolated(task->pair.b)};
        }
        task->id = ++last_task_;
        in_flight_[task->id] = *task;
        pool_.assign(*task);
    }
}

void Dispatcher::handle_event(Clock::time_point deadline) {
    std::optional<Event> event = pool_.next_event(deadline);
    if (!event) return;
    if (const auto* fatal = std::get_if<FatalError>(&*event)) throw CannotGoOn(fatal->cause);
    if (const auto* lost = std::get_if<LostTasks>(&*event)) recover(*lost);
    else accept(std::get<Done>(std::move(*event)));
}

void Dispatcher::wind_down() {
    pool_.hurry();
    const Clock::time_point deadline = Clock::now() + interrupt_grace;
    while (!in_flight_.empty() && Clock::now() < deadline) {
        std::optional<Event> event = pool_.next_event(deadline);
        if (event && std::holds_alternative<Done>(*event)) accept(std::get<Done>(std::move(*event)));
    }
}

void Dispatcher::accept(Done done) {
    if (!in_flight_.contains(done.task)) refuse_corrupted_worker();
    const Task task = std::move(in_flight_.extract(done.task).mapped());
    const Batch& batch = done.batch;
    if (batch.range.begin != task.range.begin || batch.range.end > task.range.end ||
        batch.tally.games() != batch.range.size())
        refuse_corrupted_worker();

    const bool is_retest = blame_.is_retest(task);
    if (is_retest) blame_.close_retest(task, batch);
    source_.give_back(task, {batch.range.end, task.range.end});
    source_.accept(task, std::move(done), is_retest);
}

void Dispatcher::recover(const LostTasks& lost) {
    std::vector<Task> suspects;
    for (const auto& [id, suspect_game] : lost.tasks) {
        Task task = in_flight_.at(id);
        in_flight_.erase(id);
        const std::uint64_t game = suspect_game.value_or(task.range.end);
        if (blame_.is_retest(task)) {
            blame_.retry(task);
        } else if (game < task.range.begin || game >= task.range.end || !Blame::can_be_suspected(task)) {
            source_.give_back(task, task.range);
        } else {
            source_.give_back(task, {game + 1, task.range.end});
            source_.give_back(task, {task.range.begin, game});
            task.range = {game, game + 1};
            suspects.push_back(task);
        }
    }
    if (lost.harmless || suspects_the_game(lost, suspects)) return;
    blame_.investigate(lost.cause, suspects, lost.about_lateness);
}

// If the worker fails in a game whose players are in other processes, only the rules are left. Once may be chance.
bool Dispatcher::suspects_the_game(const LostTasks& lost, const std::vector<Task>& suspects) {
    const Position& game = plan_.config().game;
    const bool was_playing =
        std::ranges::any_of(lost.tasks, [](const LostTask& task) { return task.suspect_game.has_value(); });
    if (game.plugin_game() == nullptr || !was_playing || !suspects.empty()) return false;
    if (!std::exchange(has_game_failed_, true)) return true;
    const std::string how = lost.hung ? "it hung" : lost.cause;
    throw CannotGoOn(GameFault(game.game(), "failed twice with no AI in its process: " + how).what());
}

}  // namespace taikai
