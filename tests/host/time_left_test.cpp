#include <map>
#include <set>

#include <gtest/gtest.h>

#include <taikai/schedule/pace.hpp>
#include <taikai/schedule/schedule.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai {
namespace {

struct Field {
    std::vector<double> thinking;  // each player's mean seconds in a game
    std::uint64_t games = 100;
    std::size_t threads = 2;
    double start_seconds = 0;
    bool gauntlet = false;
};

// Plays a schedule on a simulated clock, and notes what it promises after each batch.
class SimulatedRun {
public:
    explicit SimulatedRun(Field field)
        : field_(std::move(field)),
          config_(config_for(field_)),
          schedule_(config_, info_),
          pace_(field_.threads),
          live_(field_.threads) {
        schedule_.begin_stage(pairs_of(field_), [&](const Pair& /*any*/) { return GameRange{0, field_.games}; });
        for (std::size_t thread = 0; thread < field_.threads; ++thread) hand_out(thread);
        while (!playing_.empty()) finish_next();
    }

    // The worst error of a promise made in the given part of the run, as a share of the whole run.
    double worst_error(double from_share) const {
        double worst = 0;
        for (const auto& [time, left] : promises_)
            if (time >= from_share * now_) worst = std::max(worst, std::abs(time + left - now_) / now_);
        return worst;
    }
    double share_without_promise() const { return promises_.at(0).first / now_; }
    std::size_t players_seen_at_first_promise() const { return seen_at_first_promise_; }
    std::size_t starts() const { return starts_; }
    std::uint64_t games() const { return games_; }

private:
    struct Playing {
        std::size_t thread;
        Task task;
        Done done;
    };

    static Config config_for(const Field& field) {
        Config config{.games = field.games};
        config.players.resize(field.thinking.size());
        return config;
    }

    static std::vector<Pair> pairs_of(const Field& field) {
        std::vector<Pair> pairs;
        for (std::size_t a = 0; a < (field.gauntlet ? 1 : field.thinking.size()); ++a)
            for (std::size_t b = a + 1; b < field.thinking.size(); ++b) pairs.push_back({a, b});
        return pairs;
    }

    // As a LivePlayers does, a thread keeps its last four players. Returns whether this one had to start.
    bool start(std::size_t thread, std::size_t player) {
        std::vector<std::size_t>& live = live_[thread];
        const bool is_new = std::erase(live, player) == 0;
        if (live.size() == 4) live.erase(live.begin());
        live.push_back(player);
        starts_ += is_new ? 1 : 0;
        return is_new;
    }

    void hand_out(std::size_t thread) {
        const std::optional<Task> task = schedule_.take(std::clamp(now_ / 100, 0.02, 0.4), field_.threads);
        if (!task) return;
        Done done{.batch = {.range = task->range}};
        for (std::size_t side = 0; side < 2; ++side) {
            const std::size_t player = side == 0 ? task->pair.a : task->pair.b;
            const double luck = 0.8 + 0.004 * static_cast<double>(random_.below(101));
            double seconds = luck * field_.thinking[player] * static_cast<double>(task->range.size());
            if (start(thread, player)) {
                done.start_seconds += field_.start_seconds;
                seconds += 100e-6;  // cold caches
            }
            done.batch.tally.time[side].nanoseconds = static_cast<std::uint64_t>(seconds * 1e9);
            done.seconds += seconds;
        }
        playing_.emplace(now_ + done.start_seconds + done.seconds, Playing{thread, *task, done});
    }

    void finish_next() {
        now_ = playing_.begin()->first;
        const auto [thread, task, done] = playing_.extract(playing_.begin()).mapped();
        games_ += task.range.size();
        seen_.insert({task.pair.a, task.pair.b});
        pace_.note(done.start_seconds + done.seconds, now_);
        schedule_.note_speed(task.pair, done);
        hand_out(thread);

        Schedule::Remainder left = schedule_.remainder();
        for (const auto& [end, playing] : playing_) schedule_.add_to(left, playing.task);
        if (!left.measured) return;
        if (promises_.empty()) seen_at_first_promise_ = seen_.size();
        promises_.emplace_back(now_, pace_.wall_seconds(left.seconds));
    }

    Field field_;
    Config config_;
    RunInfo info_;
    Schedule schedule_;
    Pace pace_;
    Random random_{1};
    double now_ = 0;
    std::multimap<double, Playing> playing_;  // by when each ends
    std::vector<std::vector<std::size_t>> live_;
    std::set<std::size_t> seen_;
    std::vector<std::pair<double, double>> promises_;  // when, and how many seconds were said to be left
    std::size_t seen_at_first_promise_ = 0;
    std::size_t starts_ = 0;
    std::uint64_t games_ = 0;
};

std::vector<double> with_one_slow_player(std::size_t players, std::size_t slow) {
    std::vector<double> thinking(players, 1e-3);
    thinking[slow] = 0.5;
    return thinking;
}

TEST(TimeLeft, IsNearTheTruthInUnequalFields) {
    const std::vector<Field> fields{
        {.thinking = {1e-6, 1e-5, 1e-3, 0.02, 0.3, 1}},
        {.thinking = {1, 0.3, 0.02, 1e-3, 1e-5, 1e-6}},
        {.thinking = {1e-6, 1e-5, 1e-3, 0.02, 0.3, 1}, .games = 1000, .threads = 16},
        {.thinking = with_one_slow_player(21, 20), .games = 20},
        {.thinking = with_one_slow_player(30, 29), .gauntlet = true},
        {.thinking = {1e-6, 1e-6, 2e-6, 1e-6, 3e-6}, .games = 10'000'000},
        {.thinking = with_one_slow_player(20, 10), .games = 40, .start_seconds = 0.3},
    };
    for (std::size_t number = 0; number < fields.size(); ++number) {
        SCOPED_TRACE(number);
        const SimulatedRun run(fields[number]);
        EXPECT_LT(run.share_without_promise(), 0.1);
        EXPECT_EQ(run.players_seen_at_first_promise(), fields[number].thinking.size());
        EXPECT_LT(run.worst_error(0), 0.35);
        EXPECT_LT(run.worst_error(1.0 / 3), 0.1);
    }
}

TEST(TimeLeft, CostsALargeFieldAboutOneMoreStartOfEachPlayer) {
    constexpr std::size_t players = 40;
    constexpr std::size_t pairs = players * (players - 1) / 2;
    const SimulatedRun run({.thinking = std::vector(players, 0.01), .games = 10, .threads = 1});
    EXPECT_EQ(run.games(), 10 * pairs);
    // With four kept alive, each pair starts at most one player, and each turn to another opponent one more.
    EXPECT_LE(run.starts(), pairs + players + players);
}

TEST(TimeLeft, StartsNoPlayerTwiceInAGauntletOfSlowStarters) {
    const SimulatedRun run(
        {.thinking = std::vector(50, 0.01), .games = 20, .threads = 1, .start_seconds = 1, .gauntlet = true});
    EXPECT_EQ(run.starts(), 50U);
}

TEST(TimeLeft, DoesNotTakeAHangForAPlayersUsualTime) {
    GameCosts costs(3);
    Done done{.batch = {.range = {0, 2}}, .seconds = 63};
    done.batch.tally.time[0].nanoseconds = 1'000'000'000;
    done.batch.tally.time[1].nanoseconds = 2'000'000'000;
    done.batch.fault.emplace().hang = true;
    costs.note({0, 1}, done);
    EXPECT_EQ(costs.seconds_per_game({0, 1}, {}), 1.5);
    EXPECT_EQ(costs.seconds_per_game({0, 2}, {}), std::nullopt);
}

}  // namespace
}  // namespace taikai
