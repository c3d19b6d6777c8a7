#pragma once

#include <taikai/report/table.hpp>
#include <taikai/store/results.hpp>

namespace taikai {

// Writes summary.json and report.html into the results folder.
void write_report_files(const Results& results);

// The results go to `out`, and the warnings to `warnings` (in JSON, to both).
void print_tournament(const Results& results, OutputFormat format, std::ostream& out, std::ostream& warnings);

}  // namespace taikai
