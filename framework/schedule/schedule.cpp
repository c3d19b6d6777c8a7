#include <algorithm>

#include <taikai/schedule/schedule.hpp>

namespace taikai {
namespace {

constexpr std::uint64_t trial_batch = 2;
constexpr std::size_t players_in_block = 16;
constexpr double largest_batch = 1e8;
// A quick player's first games run cold, and take many times as long as the rest.
constexpr double survey_seconds = 0.01;

}  // namespace

void Schedule::begin_stage(const std::vector<Pair>& pairs, const std::function<GameRange(const Pair&)>& games_of) {
    entries_.clear();
    queue_.clear();
    survey_.clear();
    survey_planned_ = false;
    entries_.reserve(pairs.size());
    for (const Pair& pair : pairs) {
        queue_.push_back(static_cast<std::uint32_t>(entries_.size()));
        entries_.push_back({pair, PairProgress(config_, info_, games_of(pair))});
    }
    // A block of players stays alive while each of the others is started once to meet them all. Going back and forth
    // through the block helps where only the last few stay alive.
    std::ranges::stable_sort(queue_, {}, [&](std::uint32_t index) {
        const Pair& pair = entries_[index].pair;
        return std::tuple(pair.a / players_in_block, pair.b, pair.b % 2 == 0 ? pair.a : players_ - pair.a);
    });
}

std::size_t Schedule::index_of(const Pair& pair) const {
    const auto key = [](const Entry& entry) { return std::pair(entry.pair.a, entry.pair.b); };
    return static_cast<std::size_t>(std::ranges::lower_bound(entries_, std::pair(pair.a, pair.b), {}, key) -
                                    entries_.begin());
}

// A few pairs that between them have every player with games left: where it can be done, each only once.
void Schedule::plan_survey() {
    std::vector<bool> covered(players_);
    for (const int wanted : {2, 1}) {
        for (const std::uint32_t index : queue_) {
            Entry& entry = entries_[index];
            const int uncovered = (covered[entry.pair.a] ? 0 : 1) + (covered[entry.pair.b] ? 0 : 1);
            if (uncovered < wanted || entry.progress.untaken() == 0) continue;
            covered[entry.pair.a] = true;
            covered[entry.pair.b] = true;
            entry.surveyed = true;
            survey_.push_back(index);
        }
    }
}

Task Schedule::take_from(Entry& entry, double seconds, std::size_t threads) {
    const double each = entry.seconds_per_game > 0 ? entry.seconds_per_game
                                                   : costs_.seconds_per_game(entry.pair, entry.spent).value_or(0);
    std::uint64_t count = each > 0 ? static_cast<std::uint64_t>(std::min(seconds / each, largest_batch)) : trial_batch;
    if (queue_.size() <= threads) count = std::min(count, entry.progress.untaken() / threads);
    return {.pair = entry.pair,
            .range = entry.progress.take(std::max<std::uint64_t>(count, 1)),
            .expected_game_seconds = each};
}

std::optional<Task> Schedule::take(double seconds, std::size_t threads) {
    if (!std::exchange(survey_planned_, true)) plan_survey();  // only now is it known which games were reused
    while (!survey_.empty()) {
        Entry& entry = entries_[survey_.front()];
        survey_.pop_front();
        if (entry.progress.untaken() > 0) return take_from(entry, seconds, threads);
    }
    while (!queue_.empty() && entries_[queue_.front()].progress.untaken() == 0) {
        entries_[queue_.front()].queued = false;
        queue_.pop_front();
        stint_seconds_ = 0;
    }
    if (queue_.empty()) return std::nullopt;
    Task task = take_from(entries_[queue_.front()], seconds, threads);

    // Pairs take turns, so that the standings so far are fair, but seldom enough that starting players costs little.
    stint_seconds_ += task.expected_game_seconds * static_cast<double>(task.range.size());
    if (stint_seconds_ > std::max(1.0, 50 * slowest_start_) * static_cast<double>(threads)) {
        queue_.push_back(queue_.front());
        queue_.pop_front();
        stint_seconds_ = 0;
    }
    return task;
}

void Schedule::give_back(const Pair& pair, GameRange range) {
    if (range.size() == 0) return;
    Entry& owner = entry(pair);
    owner.progress.give_back(range);
    if (!std::exchange(owner.queued, true)) queue_.push_back(static_cast<std::uint32_t>(index_of(pair)));
}

void Schedule::note_speed(const Pair& pair, const Done& done) {
    slowest_start_ = std::max(slowest_start_, done.start_seconds);
    start_seconds_ += done.start_seconds;
    costs_.note(pair, done);
    Entry& played = entry(pair);
    played.spent.seconds += usual_seconds(done);
    played.spent.games += done.batch.range.size();
    if (!done.batch.fault) {  // a game cut short says nothing about the size of the next batch
        const double each = done.seconds / static_cast<double>(done.batch.range.size());
        played.seconds_per_game = static_cast<float>(std::max(each, 1e-9));
    }
    played.surveyed = played.surveyed && !done.batch.fault && needs_more_survey(played);
    if (played.surveyed) survey_.push_front(static_cast<std::uint32_t>(index_of(pair)));
}

bool Schedule::needs_more_survey(const Entry& entry) const {
    // To come back for a short remainder would mean starting its players again for little.
    const double rest = entry.seconds_per_game * static_cast<double>(entry.progress.untaken());
    return entry.spent.seconds < survey_seconds || rest < 10 * slowest_start_;
}

void Schedule::add_games(Remainder& left, const Entry& entry, std::uint64_t games) const {
    if (games == 0) return;
    left.games += games;
    const std::optional<double> each = costs_.seconds_per_game(entry.pair, entry.spent);
    left.seconds += each.value_or(0) * static_cast<double>(games);
    const bool still_cold = entry.surveyed && entry.spent.seconds < survey_seconds;
    if (!each || still_cold) left.measured = false;
}

Schedule::Remainder Schedule::remainder() const {
    Remainder left;
    double pairs_met = 0;
    double pairs_to_meet = 0;
    for (const Entry& entry : entries_) {
        add_games(left, entry, entry.progress.untaken());
        if (entry.spent.games > 0) ++pairs_met;
        else if (entry.progress.untaken() > 0) ++pairs_to_meet;
    }
    if (pairs_met > 0) left.seconds += pairs_to_meet * start_seconds_ / pairs_met;
    return left;
}

}  // namespace taikai
