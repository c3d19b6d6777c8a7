// What `list` prints.
#pragma once

#include <taikai/players/catalog.hpp>
#include <taikai/report/table.hpp>

namespace taikai {

// The games, and a line for each AI.
void print_catalog(std::ostream& out, const std::vector<AiInfo>& ais, OutputFormat format);
// All that each AI declares.
void print_ai_details(std::ostream& out, const std::vector<AiInfo>& ais, OutputFormat format);

}  // namespace taikai
