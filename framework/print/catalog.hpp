// What `list` prints.
#pragma once

#include <taikai/output/table.hpp>
#include <taikai/players/catalog.hpp>

namespace taikai {

// The games, and a line for each AI.
void print_catalog(std::ostream& out, const std::vector<AiInfo>& ais, OutputFormat format);
// All that each AI declares.
void print_ai_details(std::ostream& out, const std::vector<AiInfo>& ais, OutputFormat format);

}  // namespace taikai
