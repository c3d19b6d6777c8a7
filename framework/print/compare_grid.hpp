// The rows or the totals of a comparison, as one table.
#pragma once

#include <taikai/analysis/compare.hpp>
#include <taikai/output/table.hpp>

namespace taikai {

// For programs there is every column, named as in JSON. People get the main ones, where they say something,
// in two tables that each fit a terminal.
enum class GridColumns : std::uint8_t { for_programs, work, pruning };

Table comparison_rows_table(const Comparison& comparison, GridColumns columns);
Table comparison_totals_table(const Comparison& comparison, GridColumns columns);

}  // namespace taikai
