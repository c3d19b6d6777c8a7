// A tournament's figures in full, one figure to a column, for spreadsheets and scripts.
#pragma once

#include <taikai/output/table.hpp>
#include <taikai/summary/summary.hpp>

namespace taikai {

// players, seats, pairs and pairings.
std::vector<std::string> flat_table_names();

// `name` must be one of those, and `format` must not be json.
void print_flat_table(std::ostream& out, const Summary& summary, std::string_view name, OutputFormat format);

}  // namespace taikai
