#pragma once

#include <deque>
#include <map>

#include <taikai/plan/task.hpp>

namespace taikai {

// Finds who is to blame for a failure in the worker, where any plugin can corrupt any other. Each game
// that was in flight is retested: played again with its players in processes of their own. One that fails there
// stays isolated. If none does, all the suspects stay isolated, so a run always advances.
class Blame {
public:
    // `isolated` says who has a process of its own from the start.
    Blame(std::vector<std::string> names, std::vector<bool> isolated);

    bool is_isolated(std::size_t player) const { return isolated_[player] || open_retests_[player] > 0; }
    // Whether a plugin of this task ran in the worker itself.
    static bool can_be_suspected(const Task& task) { return !task.isolated[0] || !task.isolated[1]; }

    // Each suspect is a task narrowed to one game. Throws if the worker keeps failing with no plugin in it.
    void investigate(const std::string& cause, const std::vector<Task>& suspects, bool about_lateness = false);
    bool is_retest(const Task& task) const { return retests_.contains(key_of(task)); }
    bool has_waiting() const { return !waiting_.empty(); }
    std::optional<Task> next_retest();
    // For a retest that another failure cut short.
    void retry(const Task& retest) { waiting_.push_back(retest); }
    void close_retest(const Task& retest, const Batch& result);

    // Failures that no player could be blamed for, since the last call.
    std::vector<std::string> take_incidents() { return std::exchange(incidents_, {}); }

private:
    struct Investigation {
        std::string cause;
        std::vector<std::size_t> suspects;
        std::size_t open_retests = 0;
        bool about_lateness = false;
        bool solved = false;
    };
    struct Retest {
        std::shared_ptr<Investigation> investigation;
        std::vector<std::size_t> suspects;
    };
    using Key = std::tuple<std::size_t, std::size_t, std::uint64_t>;
    static Key key_of(const Task& task) { return {task.pair.a, task.pair.b, task.range.begin}; }
    void blame_nobody(const std::string& cause);

    std::vector<std::string> names_;
    std::vector<bool> isolated_;
    std::vector<int> open_retests_;  // by player
    std::map<Key, Retest> retests_;
    std::deque<Task> waiting_;
    std::vector<std::string> incidents_;
    int failures_without_plugins_ = 0;
};

}  // namespace taikai
