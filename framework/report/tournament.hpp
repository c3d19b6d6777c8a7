#pragma once

#include <taikai/output/table.hpp>
#include <taikai/summary/summary.hpp>

namespace taikai {

// Writes summary.json and report.html into the results folder.
void write_report_files(const Results& results, const Summary& summary);

// The results go to `out`, and the warnings to `warnings` (in JSON, to both). CSV is the table of players.
void print_tournament(const Summary& summary, OutputFormat format, std::ostream& out, std::ostream& warnings);
void print_warnings(const Summary& summary, std::ostream& warnings);

}  // namespace taikai
