#include <future>

#include <taikai/analysis/game_watch.hpp>
#include <taikai/analysis/player_pool.hpp>
#include <taikai/analysis/positions.hpp>
#include <taikai/base/recently_used.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/process/signals.hpp>

namespace taikai {
namespace {

constexpr std::size_t most_players_per_thread = 16;  // each holds a process, and perhaps a table
constexpr std::size_t descriptors_per_player = 6;
constexpr int most_faults = 3;
constexpr auto progress_period = std::chrono::milliseconds(100);

class PlayerPool {
public:
    PlayerPool(const std::vector<PoolTask>& tasks, const PoolOptions& options)
        : tasks_(tasks),
          options_(options),
          threads_(std::min(tasks.size(), static_cast<std::size_t>(options.threads))) {}

    Unanswered run() {
        allow_more_descriptors(threads_.size() * most_players_per_thread * descriptors_per_player);
        std::vector<std::future<void>> running;
        running.reserve(threads_.size());
        for (Thread& thread : threads_) running.push_back(std::async(std::launch::async, [&] { take_tasks(thread); }));
        for (std::future<void>& thread : running) {
            while (thread.wait_for(progress_period) == std::future_status::timeout) {
                for (Thread& watched : threads_) end_if_game_hangs(watched);
                if (options_.on_progress) options_.on_progress(progress());
            }
            thread.get();
        }
        unanswered_.interrupted = ended_ < tasks_.size() && interrupted();
        std::ranges::sort(unanswered_.failures, {}, &Failure::task);
        return std::move(unanswered_);
    }

private:
    struct Thread {
        std::atomic<std::size_t> task = SIZE_MAX;
        std::atomic<std::uint64_t> nodes = 0;
        GameWatch watch;
    };
    using Players = RecentlyUsed<RemotePlayer>;

    // The rules run here too, for a script's questions and to measure trees.
    void end_if_game_hangs(Thread& thread) const {
        constexpr Micros least_patience = std::chrono::seconds(1);
        const std::size_t task = thread.task;
        if (task >= tasks_.size()) return;
        const Micros patience = is_over() ? Micros() : Patience::under(tasks_[task].entrant->spec.limits).time;
        thread.watch.end_if_hung(progress_period, std::max(patience, least_patience));
    }

    bool is_over() const { return is_abandoned_ || interrupted() || Clock::now() >= options_.deadline; }

    void throw_if_over() const {
        if (is_over()) throw Interrupted();
    }

    void take_tasks(Thread& thread) {
        const GameWatch::Scope watched(thread.watch);
        Players players(most_players_per_thread);
        try {
            for (std::size_t task = next_++; task < tasks_.size(); task = next_++) {
                throw_if_over();
                thread.task = task;
                thread.nodes = 0;
                if (!skips(task)) perform(task, player_for(*tasks_[task].entrant, players, thread));
                ++ended_;
            }
        } catch (const Interrupted&) {
            return;
        } catch (...) {  // such as the game's own fault, after which nothing can go on
            is_abandoned_ = true;
            throw;
        }
        thread.task = SIZE_MAX;
    }

    RemotePlayer& player_for(const Entrant& entrant, Players& players, Thread& thread) const {
        const auto is_same_player = [&](const RemotePlayer& live) {
            return live.entrant().spec.name == entrant.spec.name && live.entrant().ai.name == entrant.ai.name;
        };
        const auto on_wait = [this, &thread](std::uint64_t nodes) {
            thread.nodes = nodes;
            throw_if_over();
        };
        RemotePlayer& player =
            players.get(is_same_player, [&] { return RemotePlayer(entrant, RemotePlayer::Output::dropped, on_wait); });
        if (player.entrant().settings != entrant.settings) player.change_settings(entrant);
        return player;
    }

    void perform(std::size_t task, RemotePlayer& player) {
        try {
            tasks_[task].run(player);
        } catch (const PlayerFault& fault) {
            const std::string& ai = player.entrant().spec.name;
            const std::lock_guard lock(mutex_);
            unanswered_.failures.push_back({task, ai, player.line(), fault.kind, fault.what()});
            faults_[ai] += fault.hang ? most_faults : 1;
        }
    }

    bool skips(std::size_t task) {
        const std::string& ai = tasks_[task].entrant->spec.name;
        const std::lock_guard lock(mutex_);
        if (faults_[ai] < most_faults) return false;
        if (std::ranges::count(unanswered_.given_up, ai) == 0) unanswered_.given_up.push_back(ai);
        return true;
    }

    PoolProgress progress() const {
        PoolProgress found{.done = ended_, .tasks = tasks_.size()};
        const Thread& earliest = *std::ranges::min_element(threads_, {}, &Thread::task);
        if (const std::size_t task = earliest.task; task < tasks_.size()) {
            found.ai = tasks_[task].entrant->spec.name;
            found.nodes = earliest.nodes;
        }
        return found;
    }

    const std::vector<PoolTask>& tasks_;
    const PoolOptions& options_;
    std::vector<Thread> threads_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::size_t> ended_ = 0;
    std::atomic<bool> is_abandoned_ = false;
    std::mutex mutex_;
    std::map<std::string, int> faults_;  // by name, so that an AI entered at eight depths is not waited for eight times
    Unanswered unanswered_;
};

}  // namespace

std::string Failure::text() const {
    constexpr std::array deeds{"made an illegal move", "timed out", "crashed", "failed"};
    return ai + " " + deeds[static_cast<std::size_t>(kind)] + " " + where_in_game(line) + ": " + cause +
           (kind == FaultKind::timeout ? " (--timeout sets the limit)" : "");
}

Unanswered run_tasks(const std::vector<PoolTask>& tasks, const PoolOptions& options) {
    return PlayerPool(tasks, options).run();
}

Question fresh_question(const RemotePlayer& player, const Line& line, std::uint64_t seed) {
    constexpr std::uint64_t seed_mask = (std::uint64_t{1} << 53) - 1;
    Question question = Question::at(line, player.entrant().spec.limits);
    question.new_game = mix(seed) & seed_mask;
    return question;
}

std::vector<std::vector<double>> steady_probabilities(RemotePlayer& player, const std::vector<SeededLine>& lines) {
    const auto ask = [&](std::uint64_t flipped_bits) {
        std::vector<Question> questions;
        questions.reserve(lines.size());
        for (const auto& [line, seed] : lines)
            questions.push_back(fresh_question(player, *line, seed ^ flipped_bits).wanting(Wanted::probabilities));
        return player.ask_all(questions);
    };
    const std::vector<Answer> first = ask(0);
    std::vector<std::vector<double>> chances(lines.size());
    if (std::ranges::none_of(first, [](const Answer& answer) { return answer.numbers.has_value(); })) return chances;
    const std::vector<Answer> second = ask(~std::uint64_t{0});
    for (std::size_t i = 0; i < chances.size(); ++i)
        if (first[i].numbers == second[i].numbers) chances[i] = first[i].numbers.value_or(std::vector<double>());
    return chances;
}

}  // namespace taikai
