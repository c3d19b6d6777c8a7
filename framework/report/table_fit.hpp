#pragma once

#include <taikai/report/table.hpp>

namespace taikai {

// The table as one or more that are at most `width` columns wide on a terminal, as far as its cells allow.
// A last column of prose is wrapped. Otherwise the columns are dealt into parts that each repeat the keys.
std::vector<Table> fit_to_width(const Table& table, std::size_t width);

}  // namespace taikai
