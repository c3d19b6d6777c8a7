#pragma once

#include <taikai/output/table.hpp>

namespace taikai {

// Nothing unless `out` is standard output and that is a terminal.
std::optional<std::size_t> terminal_width(const std::ostream& out);

// Printable lines. Only a single word can make one wider than `width`.
std::vector<std::string> wrapped_words(const std::string& text, std::size_t width);

// The table as one or more that are at most `width` columns wide on a terminal, as far as its cells allow.
// A last column of prose is wrapped. Otherwise the columns are dealt into parts that each repeat the keys.
std::vector<Table> fit_to_width(const Table& table, std::size_t width);

}  // namespace taikai
