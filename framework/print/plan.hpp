#pragma once

#include <taikai/output/table.hpp>
#include <taikai/store/run_info.hpp>

namespace taikai {

// What `run --dry-run` prints.
void print_plan(std::ostream& out, const RunInfo& info, std::size_t pairs, const std::filesystem::path& folder,
                OutputFormat format);

}  // namespace taikai
