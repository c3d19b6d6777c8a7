// The figures of a summary that pool its pairs: ratings, ranks, and the widths of the players' rates.
#pragma once

#include <taikai/summary/summary.hpp>

namespace taikai {

class FieldRater {
public:
    FieldRater(std::size_t players, std::size_t pairs) : shared_(players) { encounters_.reserve(pairs); }

    void add(const PairSummary& pair, const PairResult& result);
    // Once every pair has been added, both here and to `summary`.
    void finish(Summary& summary);

private:
    void widen_rates(Summary& summary) const;
    void rate(Summary& summary);

    SharedOpenings shared_;
    std::vector<Encounter> encounters_;
    double most_samples_ = 0;  // of any pair
    bool lacks_opening_results_ = false;
};

}  // namespace taikai
