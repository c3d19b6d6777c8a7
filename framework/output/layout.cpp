#include <algorithm>

#include <taikai/base/text.hpp>
#include <taikai/output/layout.hpp>

namespace taikai {

Layout::Layout(const Table& table, Escape escape) {
    add({table.header.begin(), table.header.end()}, escape);
    for (const std::vector<Cell>& row : table.rows) add(row, escape);
    for (TextRow& row : rows) row.resize(columns.size());
}

void Layout::add(const std::vector<Cell>& cells, Escape escape) {
    columns.resize(std::max(columns.size(), cells.size()));
    TextRow& row = rows.emplace_back();
    for (std::size_t i = 0; i < cells.size(); ++i) {
        row.push_back(escape(cells[i].shown));
        columns[i].width = std::max(columns[i].width, display_width(row.back()));
        columns[i].numeric |= cells[i].plain.has_value();
    }
}

std::string Layout::line(const TextRow& row, std::string_view separator) const {
    std::string text;
    for (std::size_t i = 0; i < row.size(); ++i) {
        const std::string padding(columns[i].width - display_width(row[i]), ' ');
        if (i > 0) text += separator;
        text += columns[i].numeric ? padding + row[i] : row[i] + padding;
    }
    return text;
}

Layout::TextRow Layout::rule() const {
    TextRow dashes;
    for (const Shape& column : columns) dashes.emplace_back(column.width, '-');
    return dashes;
}

}  // namespace taikai
