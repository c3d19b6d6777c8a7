#include <algorithm>

#include <taikai/schedule/pair_progress.hpp>

namespace taikai {
namespace {

Batch without_games(const Batch& batch) {
    return {.range = batch.range,
            .tally = batch.tally,
            .first_points = batch.first_points,
            .last_points = batch.last_points,
            .fingerprints = batch.fingerprints,
            .opening_results = batch.opening_results};
}

}  // namespace

PairProgress::Details& PairProgress::details() {
    if (!details_) details_ = std::make_unique<Details>();
    return *details_;
}

std::uint64_t PairProgress::untaken() const {
    std::uint64_t count = limit_ - std::min(next_, limit_);
    if (details_)
        for (const auto& [begin, end] : details_->gaps) count += std::min(end, limit_) - std::min(begin, limit_);
    return count;
}

GameRange PairProgress::take(std::uint64_t count) {
    const bool from_gap = details_ && !details_->gaps.empty();
    const GameRange free =
        from_gap ? GameRange{details_->gaps.begin()->first, details_->gaps.begin()->second} : GameRange{next_, limit_};
    // An even end keeps the two games of an opening together, unless they are slow enough to go singly.
    const std::uint64_t wanted_end = count == 1 ? free.begin + 1 : (free.begin + count + 1) / 2 * 2;
    GameRange taken{free.begin, std::min({wanted_end, free.end, limit_})};
    if (config_->sprt) taken.end = std::min(taken.end, next_checkpoint(taken.begin));
    if (from_gap) {
        details_->gaps.erase(free.begin);
        give_back({taken.end, free.end});
    } else {
        next_ = taken.end;
    }
    return taken;
}

void PairProgress::give_back(GameRange range) {
    if (range.size() == 0 || range.begin >= limit_) return;
    if (range.end == next_) next_ = range.begin;
    else details().gaps[range.begin] = range.end;
}

bool PairProgress::take_stored(GameRange range, std::uint64_t kept) {
    const std::uint64_t to_keep = std::clamp(config_->keep_games, range.begin, range.end) - range.begin;
    if (range.begin < next_ || range.end > limit_ || kept < to_keep) return false;
    if (config_->sprt && next_checkpoint(range.begin) < range.end) return false;
    give_back({std::exchange(next_, range.end), range.begin});
    return true;
}

bool PairProgress::record(const Batch& batch) {
    const std::pair before{limit_, stop_};
    if (batch.fault) record_fault(batch.range.end - 1, {batch.player_at_fault(), batch.fault->hang});
    if (config_->sprt) advance_sprt(batch);
    return std::pair(limit_, stop_) != before;
}

void PairProgress::lower_limit(std::uint64_t limit, Stop stop) {
    // A verdict at the very last game is still a verdict, whereas a last fault leaves nothing unplayed.
    if (limit > limit_ || (limit == limit_ && stop == Stop::faults)) return;
    limit_ = limit;
    stop_ = stop;
}

// A fault that turns up later can only be an earlier one, so the limit is safe to lower at once.
void PairProgress::record_fault(std::uint64_t game, const KnownFault& fault) {
    Details& known = details();
    known.faults[game] = fault;
    known.all_faults.add(fault.player, fault.hang);
    const std::uint64_t max_faults = config_->max_faults.value_or(default_max_faults);
    if (!known.all_faults.stops_pair(max_faults)) return;
    FaultCount so_far;
    for (const auto& [index, earlier] : known.faults) {
        so_far.add(earlier.player, earlier.hang);
        if (!so_far.stops_pair(max_faults)) continue;
        lower_limit(index + 1, Stop::faults);
        return;
    }
}

void PairProgress::advance_sprt(const Batch& batch) {
    Details& test = details();
    test.ahead[batch.range.begin] = without_games(batch);
    if (!test.tested) test.tested.emplace(*info_);
    PairEvidence& tested = *test.tested;
    while (tested.end() < limit_ && test.ahead.contains(tested.end())) {
        tested.add(test.ahead.extract(tested.end()).mapped());
        const std::optional<double> llr = tested.checkpoint_llr(*config_->sprt);
        if (!llr) continue;
        test.llr = llr;
        const bool decided = sprt_decision(*llr, *config_->sprt) != SprtDecision::undecided;
        if (decided || tested.is_exhausted()) lower_limit(tested.end(), Stop::sprt);
    }
}

}  // namespace taikai
