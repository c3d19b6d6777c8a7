// One table, printed for a terminal, as CSV or as Markdown. Cell text is escaped for each of them.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string_view>
#include <vector>

#include <taikai/output/cell.hpp>

namespace taikai {

enum class OutputFormat : std::uint8_t { table, json, csv, markdown };

// A column is right-aligned if it holds numbers.
struct Table {
    std::string title;  // not in CSV
    std::vector<std::string> header;
    std::vector<std::vector<Cell>> rows;
    std::optional<std::size_t> key_columns;  // how many say whose row it is, if the name alone does not
};

struct ColumnShape {
    std::size_t width = 0;
    bool numeric = false;
};
std::vector<ColumnShape> terminal_shapes(const Table& table);

// `format` must not be json. A table that is too wide for the terminal is printed in parts.
void print_table(std::ostream& out, const Table& table, OutputFormat format);

// Text as one CSV field. What a spreadsheet would take for a formula gets a leading apostrophe.
std::string csv_field(std::string_view text);
// Text that Markdown shows as it is, on one line.
std::string markdown_text(std::string_view text);

}  // namespace taikai
