#pragma once

#include <taikai/check/conformance.hpp>
#include <taikai/output/table.hpp>

namespace taikai::check {

// A row for each player, and then each failure with its remedy.
void print_findings(std::ostream& out, const std::vector<Candidate>& candidates, OutputFormat format);

}  // namespace taikai::check
