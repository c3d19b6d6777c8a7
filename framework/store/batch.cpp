#include <taikai/store/batch.hpp>

namespace taikai {

void PairSum::add(const Batch& batch) {
    tally_ += batch.tally;
    if (batch.range.begin == end_ && end_ % 2 == 1) ++tally_.game_pairs.at(last_points_ + batch.first_points);
    end_ = batch.range.end;
    last_points_ = batch.last_points;
}

std::optional<double> PairSum::checkpoint_llr(const SprtSettings& settings, bool paired) const {
    if (end_ == 0 || tally_.games() != end_ || next_checkpoint(end_ - 1) != end_) return std::nullopt;
    if (paired) return sprt_llr(tally_.game_pairs, settings);
    return sprt_llr(std::array{tally_.wins(1), tally_.draws(), tally_.wins(0)}, settings);
}

}  // namespace taikai
