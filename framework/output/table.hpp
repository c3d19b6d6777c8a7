// One table, printed for a terminal, as CSV or as Markdown. Cell text is escaped for each of them.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace taikai {

enum class OutputFormat : std::uint8_t { table, json, csv, markdown };

// People see `shown`. For a number, CSV gets `plain`: no separators or percent sign, and full precision.
struct Cell {
    std::string shown;
    std::optional<std::string> plain;

    Cell(std::string text = "") : shown(std::move(text)) {}
    Cell(const char* text) : shown(text) {}
    Cell(std::string for_people, std::string for_programs)
        : shown(std::move(for_people)), plain(std::move(for_programs)) {}

    static Cell count(std::uint64_t value);
    // A missing or non-finite number is a dash for people, and empty in CSV.
    static Cell number(std::optional<double> value, int decimals);
    static Cell percent(std::optional<double> share, int decimals = 1);
    static Cell seconds(std::optional<double> value);
    // A count that may pass 2^64; an estimate is marked with ~.
    static Cell large_count(double value, bool exact);
};

// +3, 0, -0.25
std::string signed_value_text(double value);

// A column is right-aligned if it holds numbers.
struct Table {
    std::string title;  // not in CSV
    std::vector<std::string> header;
    std::vector<std::vector<Cell>> rows;
    std::optional<std::size_t> key_columns;  // how many say whose row it is, if the name alone does not
};

// `format` must not be json. A table that is too wide for the terminal is printed in parts.
void print_table(std::ostream& out, const Table& table, OutputFormat format);

// Text as one CSV field. What a spreadsheet would take for a formula gets a leading apostrophe.
std::string csv_field(std::string_view text);
// One line of CSV, for tables that are too long to hold in memory.
void print_csv_row(std::ostream& out, const std::vector<Cell>& row);
// Text that Markdown shows as it is, on one line.
std::string markdown_text(std::string_view text);

}  // namespace taikai
