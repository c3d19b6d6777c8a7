#pragma once

#include <iosfwd>
#include <optional>
#include <string>

namespace taikai {

// The next line without the blanks around it, or nothing at the end of input. Throws InputError past 1 MiB.
std::optional<std::string> next_input_line(std::istream& in);

}  // namespace taikai
