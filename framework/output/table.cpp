#include <algorithm>
#include <charconv>
#include <ostream>
#include <stdexcept>

#include <taikai/base/text.hpp>
#include <taikai/output/table_fit.hpp>

namespace taikai {
namespace {

using TextRow = std::vector<std::string>;

// A table's header and rows as escaped text, and how to line them up.
struct Layout {
    std::vector<TextRow> rows;
    std::vector<ColumnShape> columns;

    Layout(const Table& table, std::string (*escape)(std::string_view)) {
        add({table.header.begin(), table.header.end()}, escape);
        for (const std::vector<Cell>& row : table.rows) add(row, escape);
        for (TextRow& row : rows) row.resize(columns.size());
    }

    void add(const std::vector<Cell>& cells, std::string (*escape)(std::string_view)) {
        columns.resize(std::max(columns.size(), cells.size()));
        TextRow& row = rows.emplace_back();
        for (std::size_t i = 0; i < cells.size(); ++i) {
            row.push_back(escape(cells[i].shown));
            columns[i].width = std::max(columns[i].width, display_width(row.back()));
            columns[i].numeric |= cells[i].plain.has_value();
        }
    }

    std::string line(const TextRow& row, std::string_view separator) const {
        std::string text;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(columns[i].width - display_width(row[i]), ' ');
            if (i > 0) text += separator;
            text += columns[i].numeric ? padding + row[i] : row[i] + padding;
        }
        return text;
    }

    TextRow rule() const {
        TextRow dashes;
        for (const ColumnShape& column : columns) dashes.emplace_back(column.width, '-');
        return dashes;
    }
};

void print_for_terminal(std::ostream& out, const Table& table) {
    Layout layout(table, printable);
    if (table.header.empty()) layout.rows.erase(layout.rows.begin());
    else layout.rows.insert(layout.rows.begin() + 1, layout.rule());
    if (!table.title.empty()) out << printable(table.title) << '\n';
    for (const TextRow& row : layout.rows) {
        const std::string line = layout.line(row, "  ");
        out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    }
}

void print_fitted(std::ostream& out, const Table& table) {
    const std::optional<std::size_t> width = terminal_width(out);
    if (!width) return print_for_terminal(out, table);
    const std::vector<Table> parts = fit_to_width(table, *width);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0) out << '\n';
        print_for_terminal(out, parts[i]);
    }
}

void print_as_markdown(std::ostream& out, const Table& table) {
    constexpr std::size_t shortest_rule = 3;
    Layout layout(table, markdown_text);
    for (ColumnShape& column : layout.columns) column.width = std::max(column.width, shortest_rule);
    TextRow rule = layout.rule();
    for (std::size_t i = 0; i < rule.size(); ++i)
        if (layout.columns[i].numeric) rule[i].back() = ':';
    layout.rows.insert(layout.rows.begin() + 1, rule);
    if (!table.title.empty()) out << "## " << markdown_text(table.title) << "\n\n";
    for (const TextRow& row : layout.rows) out << "| " << layout.line(row, " | ") << " |\n";
}

bool is_number_text(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    double number = 0;
    return text.find_first_not_of("0123456789+-.e") == std::string_view::npos &&
           std::from_chars(text.data(), text.data() + text.size(), number).ptr == text.data() + text.size();
}

void print_csv_row(std::ostream& out, const std::vector<Cell>& row) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
        const std::optional<std::string>& plain = row[i].plain;
        if (i > 0) line += ',';
        line += plain && is_number_text(*plain) ? *plain : csv_field(plain.value_or(row[i].shown));
    }
    out << line << '\n';
}

void print_as_csv(std::ostream& out, const Table& table) {
    if (!table.header.empty()) print_csv_row(out, {table.header.begin(), table.header.end()});
    for (std::vector<Cell> row : table.rows) {
        row.resize(std::max(row.size(), table.header.size()));
        print_csv_row(out, row);
    }
}

}  // namespace

std::vector<ColumnShape> terminal_shapes(const Table& table) { return Layout(table, printable).columns; }

std::string csv_field(std::string_view text) {
    std::string field = printable_lines(text);
    const std::string_view start = trimmed(field);
    // Japanese spreadsheets take the full-width signs for formulas too.
    for (const std::string_view sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
        if (!start.starts_with(sign)) continue;
        field.insert(0, "'");
        break;
    }
    // In much of Europe a semicolon separates fields.
    if (field.find_first_of(",;\"\n") == std::string::npos) return field;
    std::string quoted = "\"";
    for (const char c : field) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

std::string markdown_text(std::string_view text) {
    constexpr std::string_view special = "\\`*_[]|~$#";
    std::string escaped;
    for (const char c : printable(text)) {
        if (c == '<') escaped += "&lt;";
        else if (c == '>') escaped += "&gt;";
        else if (c == '&') escaped += "&amp;";
        else escaped.append(special.find(c) == std::string_view::npos ? "" : "\\").push_back(c);
    }
    return escaped;
}

void print_table(std::ostream& out, const Table& table, OutputFormat format) {
    switch (format) {
        case OutputFormat::table: return print_fitted(out, table);
        case OutputFormat::markdown: return print_as_markdown(out, table);
        case OutputFormat::csv: return print_as_csv(out, table);
        case OutputFormat::json: throw std::logic_error("a table has no JSON form");
    }
}

}  // namespace taikai
