#pragma once

#include <array>
#include <string>

namespace taikai::rules {

// From a1 to h8, row by row.
using SquareValues = std::array<double, 64>;

// Reads eight rows of eight numbers (or all 64 on one line), as an editor or a spreadsheet saves them.
// Throws std::runtime_error with the place and the cause.
SquareValues read_weights(const std::string& path);

}  // namespace taikai::rules
