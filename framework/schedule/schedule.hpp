#pragma once

#include <deque>

#include <taikai/plan/task.hpp>
#include <taikai/schedule/game_costs.hpp>
#include <taikai/schedule/pair_progress.hpp>

namespace taikai {

// Decides which games to hand out next, and how many at once. None of this changes a game.
class Schedule {
public:
    struct Entry {
        Pair pair;
        PairProgress progress;
        std::int64_t match = 0;  // in the store
        TimeSpent spent;
        float seconds_per_game = 0;  // in its last batch without a fault; 0 until then
        bool queued = true;
        bool surveyed = false;  // it goes ahead of its turn, to measure its players
    };

    Schedule(const Config& config, const RunInfo& info)
        : config_(config), info_(info), players_(config.players.size()), costs_(players_) {}

    // Replaces the entries with `pairs`, which are in order. What is known of the players' speeds stays.
    void begin_stage(const std::vector<Pair>& pairs, const std::function<GameRange(const Pair&)>& games_of);

    std::span<Entry> entries() { return entries_; }
    std::span<const Entry> entries() const { return entries_; }
    Entry& entry(const Pair& pair) { return entries_[index_of(pair)]; }
    const Entry& entry(const Pair& pair) const { return entries_[index_of(pair)]; }

    // Games of one pair that should take about `seconds`; fewer if `threads` would otherwise go short.
    std::optional<Task> take(double seconds, std::size_t threads);
    void give_back(const Pair& pair, GameRange range);
    void note_speed(const Pair& pair, const Done& done);

    struct Remainder {
        std::uint64_t games = 0;
        double seconds = 0;    // on one thread
        bool measured = true;  // without this, `seconds` leaves some of the games out
    };
    // Of the games that have not been taken.
    Remainder remainder() const;
    // Adds games that have been.
    void add_to(Remainder& left, const Task& task) const { add_games(left, entry(task.pair), task.range.size()); }

private:
    std::size_t index_of(const Pair& pair) const;
    void plan_survey();
    Task take_from(Entry& entry, double seconds, std::size_t threads);
    bool needs_more_survey(const Entry& entry) const;
    void add_games(Remainder& left, const Entry& entry, std::uint64_t games) const;

    const Config& config_;
    const RunInfo& info_;
    std::vector<Entry> entries_;  // in order of their pairs
    std::size_t players_;
    std::deque<std::uint32_t> queue_;
    std::deque<std::uint32_t> survey_;  // each gets one task before the queue does
    bool survey_planned_ = false;
    GameCosts costs_;
    double stint_seconds_ = 0;  // handed out since the front pair came to the front
    double slowest_start_ = 0;
    double start_seconds_ = 0;  // of all tasks together
};

}  // namespace taikai
