#pragma once

#include <taikai/output/table.hpp>
#include <taikai/store/results.hpp>

namespace taikai {

// Writes summary.json and report.html into the results folder, and then prints the results to `out`, or only
// `flat_table` if there is one. Warnings go to `warnings`, and in JSON to both.
void report_tournament(const Results& results, OutputFormat format, const std::optional<std::string>& flat_table,
                       std::ostream& out, std::ostream& warnings);

}  // namespace taikai
