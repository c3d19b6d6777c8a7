#include <algorithm>

#include <taikai/tournament/ledger.hpp>

namespace taikai {
namespace {

constexpr std::uint64_t default_max_faults = 100;
constexpr std::size_t max_hangs = 3;

}  // namespace

Ledger::Details& Ledger::details() {
    if (!details_) details_ = std::make_unique<Details>();
    return *details_;
}

std::uint64_t Ledger::untaken() const {
    std::uint64_t count = limit_ - std::min(next_, limit_);
    if (details_)
        for (const auto& [begin, end] : details_->gaps) count += std::min(end, limit_) - std::min(begin, limit_);
    return count;
}

GameRange Ledger::take(std::uint64_t count) {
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

void Ledger::give_back(GameRange range) {
    if (range.size() == 0 || range.begin >= limit_) return;
    if (range.end == next_) next_ = range.begin;
    else details().gaps[range.begin] = range.end;
}

bool Ledger::take_stored(GameRange range, std::uint64_t kept) {
    const std::uint64_t to_keep = std::clamp(config_->keep_games, range.begin, range.end) - range.begin;
    if (range.begin < next_ || range.end > limit_ || kept < to_keep) return false;
    if (config_->sprt && next_checkpoint(range.begin) < range.end) return false;
    give_back({std::exchange(next_, range.end), range.begin});
    return true;
}

bool Ledger::record(const Batch& batch) {
    const std::pair before{limit_, stop_};
    if (batch.fault) record_fault(batch.range.end - 1, batch.fault->hang);
    if (config_->sprt) advance_sprt(batch);
    return std::pair(limit_, stop_) != before;
}

void Ledger::lower_limit(std::uint64_t limit, Stop stop) {
    // A verdict at the very last game is still a verdict, whereas a last fault leaves nothing unplayed.
    if (limit > limit_ || (limit == limit_ && stop == Stop::faults)) return;
    limit_ = limit;
    stop_ = stop;
}

// A fault that turns up later can only be an earlier one, so the limit is safe to lower at once.
void Ledger::record_fault(std::uint64_t game, bool hang) {
    Details& known = details();
    known.faults[game] = hang;
    known.hangs += hang ? 1 : 0;
    const std::uint64_t max_faults = config_->max_faults.value_or(default_max_faults);
    if (known.faults.size() < max_faults && known.hangs < max_hangs) return;
    std::uint64_t faults = 0;
    std::size_t hangs = 0;
    for (const auto& [index, was_hang] : known.faults) {
        hangs += was_hang ? 1 : 0;
        if (++faults < max_faults && hangs < max_hangs) continue;
        lower_limit(index + 1, Stop::faults);
        return;
    }
}

void Ledger::advance_sprt(const Batch& batch) {
    Details& test = details();
    Batch& counts = test.ahead[batch.range.begin];
    counts = {.range = batch.range, .first_points = batch.first_points, .last_points = batch.last_points};
    counts.tally.outcomes = batch.tally.outcomes;
    counts.tally.game_pairs = batch.tally.game_pairs;
    const bool paired = config_->openings.random_plies > 0 || !config_->openings.file.empty();
    while (test.tested.end() < limit_ && test.ahead.contains(test.tested.end())) {
        test.tested.add(test.ahead.extract(test.tested.end()).mapped());
        const std::optional<double> llr = test.tested.checkpoint_llr(*config_->sprt, paired);
        if (!llr) continue;
        test.llr = llr;
        if (sprt_decision(*llr, *config_->sprt) != SprtDecision::undecided) lower_limit(test.tested.end(), Stop::sprt);
    }
}

}  // namespace taikai
