#include <algorithm>

#include <taikai/print/compare_marks.hpp>

namespace taikai {
namespace {

// Nothing if its nodes say nothing about a depth. Under a budget, the depth limit may not have been reached.
std::optional<double> depth_searched(const Comparison& comparison, const CompareTotal& total) {
    if (is_partial(comparison, total) || !total.effort.pruning) return std::nullopt;
    const Contender& contender = comparison.plan.contenders[total.contender];
    const Limits& limits = contender.entrant.spec.limits;
    if (contender.depth_limit && !limits.timed() && !limits.nodes) return *contender.depth_limit;
    return total.effort.mean_depth();
}

}  // namespace

bool is_partial(const Comparison& comparison, const CompareTotal& total) {
    return total.effort.searches < comparison.plan.positions.size();
}

bool is_smallest(const Comparison& comparison, const CompareTotal& total) {
    const std::optional<double> depth = depth_searched(comparison, total);
    if (!depth) return false;
    const std::vector<Contender>& contenders = comparison.plan.contenders;
    bool beats_some = false;
    for (const CompareTotal& other : comparison.totals) {
        if (contenders[other.contender].depth_limit != contenders[total.contender].depth_limit) continue;
        if (depth_searched(comparison, other) != depth) continue;
        if (other.effort.nodes < total.effort.nodes) return false;
        beats_some |= other.effort.nodes > total.effort.nodes;
    }
    return beats_some;
}

bool has_deepening(const Comparison& comparison) {
    return std::ranges::any_of(comparison.rows, [](const CompareRow& row) {
        return row.effort.pruning && row.effort.pruning->visited != row.effort.nodes;
    });
}

}  // namespace taikai
