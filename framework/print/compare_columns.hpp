// The rows of a comparison's tables, for every output. Programs get one table with every column. People get the
// columns that say something, in tables of work, of pruning and of what shortcuts cost, which each fit a terminal.
#pragma once

#include <taikai/analysis/compare.hpp>
#include <taikai/output/row.hpp>

namespace taikai {

enum class ComparePart : std::uint8_t { work, pruning, cost };

inline constexpr std::string_view note_on_costs =
    "The cost is beside the same search without its shortcuts. Other move: how often that one has a better move. "
    "Value lost: by how much, on average over all positions. Value off by: how far the two searches' values lie apart.";

void describe_compared_search(Row& row, const Comparison& comparison, ComparePart part, const CompareRow& search);
void describe_compared_total(Row& row, const Comparison& comparison, ComparePart part, const CompareTotal& total);
void describe_mismatch(Row& row, const ComparePlan& plan, const CompareRow& search);
void describe_test_position(Row& row, const ComparePlan& plan, std::size_t index);

bool has_costs(const Comparison& comparison);
std::vector<CompareRow> mismatches_of(const Comparison& comparison);
// A number, "end" or null.
Json depth_limit_json(std::optional<int> depth);

}  // namespace taikai
