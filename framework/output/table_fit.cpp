#include <algorithm>
#include <iostream>

#include <unistd.h>

#include <taikai/base/text.hpp>
#include <taikai/output/table_fit.hpp>
#include <taikai/process/machine.hpp>

namespace taikai {
namespace {

constexpr std::size_t column_gap = 2;
constexpr std::size_t narrowest_prose = 20;

class TableFitter {
public:
    TableFitter(Table table, std::size_t width)
        : table_(std::move(table)), width_(width), columns_(terminal_shapes(table_)) {
        for (std::vector<Cell>& row : table_.rows) row.resize(columns_.size());
    }

    std::vector<Table> fit() const {
        const std::size_t keys = key_columns();
        std::vector<Table> parts;
        for (std::size_t from = keys; from < columns_.size();) {
            std::size_t to = next_break(from);
            while (to < columns_.size() && least_width(keys, from, next_break(to)) <= width_) to = next_break(to);
            parts.push_back(part(keys, from, to));
            from = to;
        }
        if (parts.empty()) return {table_};
        parts.front().title = table_.title;
        return parts;
    }

private:
    // By default, up to the first column of text: the name, and a rank before it.
    std::size_t key_columns() const {
        const auto first_text =
            static_cast<std::size_t>(std::ranges::find(columns_, false, &ColumnShape::numeric) - columns_.begin());
        return std::min(table_.key_columns.value_or(first_text < 2 ? first_text + 1 : 1), columns_.size());
    }

    // A column without a heading, such as an interval, belongs to the one before it.
    std::size_t next_break(std::size_t column) const {
        ++column;
        while (column < columns_.size() && table_.header[column].empty()) ++column;
        return column;
    }

    // With the gap after each column.
    std::size_t span_width(std::size_t from, std::size_t to) const {
        std::size_t width = 0;
        for (std::size_t column = from; column < to; ++column) width += columns_[column].width + column_gap;
        return width;
    }

    bool is_prose(std::size_t column) const {
        return !columns_[column].numeric && columns_[column].width > narrowest_prose;
    }

    // Only the last column is wrapped in order to save a part.
    std::size_t least_width(std::size_t keys, std::size_t from, std::size_t to) const {
        const bool wraps = to == columns_.size() && is_prose(to - 1);
        return span_width(0, keys) + span_width(from, to - 1) + (wraps ? narrowest_prose : columns_[to - 1].width);
    }

    Table part(std::size_t keys, std::size_t from, std::size_t to) const {
        const auto chosen = [&](const auto& all) {
            std::remove_cvref_t<decltype(all)> some;
            for (std::size_t i = 0; i < to; ++i)
                if (i < keys || i >= from) some.push_back(all[i]);
            return some;
        };
        const std::size_t taken = span_width(0, keys) + span_width(from, to - 1);
        const std::size_t room = std::max(width_, taken + narrowest_prose) - taken;
        Table piece{.header = chosen(table_.header)};
        for (const std::vector<Cell>& row : table_.rows) {
            piece.rows.push_back(chosen(row));
            if (!is_prose(to - 1) || columns_[to - 1].width <= room) continue;
            const std::vector<std::string> lines = wrapped_words(row[to - 1].shown, room);
            for (std::size_t i = 0; i < lines.size(); ++i) {
                if (i > 0) piece.rows.emplace_back(piece.header.size());
                piece.rows.back().back() = lines[i];
            }
        }
        return piece;
    }

    Table table_;
    std::size_t width_;
    std::vector<ColumnShape> columns_;
};

}  // namespace

std::optional<std::size_t> terminal_width(const std::ostream& out) {
    return &out == &std::cout ? terminal_columns(STDOUT_FILENO) : std::nullopt;
}

std::vector<std::string> wrapped_words(const std::string& text, std::size_t width) {
    std::vector<std::string> lines(1);
    for (const std::string& word : words(printable(text))) {
        if (!lines.back().empty() && display_width(lines.back()) + 1 + display_width(word) > width)
            lines.emplace_back();
        lines.back().append(lines.back().empty() ? "" : " ").append(word);
    }
    return lines;
}

std::vector<Table> fit_to_width(const Table& table, std::size_t width) {
    const auto has_headings = [&](const std::vector<Cell>& row) { return row.size() <= table.header.size(); };
    if (!std::ranges::all_of(table.rows, has_headings)) return {table};
    return TableFitter(table, width).fit();
}

}  // namespace taikai
