// Holds the rows of a comparison against each other, and against the answers that a file states.
#pragma once

#include <taikai/analysis/compare.hpp>

namespace taikai {

// Sets the row's `checked` and `mismatch`.
void check_stated_answer(const ComparePlan& plan, CompareRow& row);

// A warning for each of one position's rows whose value must equal an earlier row's, and does not.
std::vector<std::string> disagreements(const ComparePlan& plan, std::span<const CompareRow> rows);

}  // namespace taikai
