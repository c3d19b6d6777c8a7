#include <taikai/store/batch.hpp>

namespace taikai {

void PairSum::add(const Batch& batch) {
    tally_ += batch.tally;
    // The two games of an opening may lie in two batches, so that neither has counted them as a pair.
    const bool completes_pair = batch.range.begin == end_ && end_ % 2 == 1;
    if (completes_pair) ++tally_.game_pairs.at(last_points_ + batch.first_points);
    end_ = batch.range.end;
    last_points_ = batch.last_points;
}

}  // namespace taikai
