#pragma once

#include <iosfwd>

#include "command.hpp"

namespace taikai::cli {

void print_overview(std::ostream& out);
void print_command_help(std::ostream& out, const Command& command);

}  // namespace taikai::cli
