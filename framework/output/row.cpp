#include <algorithm>
#include <stdexcept>
#include <utility>

#include <taikai/base/text.hpp>
#include <taikai/output/row.hpp>

namespace taikai {
namespace {

bool is_listed(const std::vector<std::string>& keys, const Row::Field& field) {
    return std::ranges::find(keys, field.key) != keys.end();
}

}  // namespace

Row::Row(Outputs output) : output_(output) {
    constexpr std::size_t usual_columns = 24;
    if (!is(in_json)) fields_.reserve(usual_columns);
}

bool Row::takes(const Column& column) {
    took_last_ = is(column.outputs);
    return took_last_;
}

Row& Row::add_member(std::string_view key, Json&& value) {
    if (stream_ != nullptr) stream_->field(key, value);
    else object_[std::string(key)] = std::move(value);
    return *this;
}

Row& Row::add(const Column& column, Json value, Cell cell) {
    if (!takes(column)) return *this;
    if (is(in_json)) return add_member(column.key, std::move(value));
    if (is(in_csv)) fields_.push_back({std::string(column.key), std::string(column.key), std::move(cell)});
    else fields_.push_back({std::string(column.key), std::string(column.title), std::move(cell), std::move(value)});
    return *this;
}

Row& Row::add(const Column& column, Json value) {
    if (!takes(column)) return *this;
    if (is(in_json)) return add_member(column.key, std::move(value));
    if (value.is_string()) return add(column, {}, Cell(value.get<std::string>()));
    if (value.is_boolean()) return add(column, value, Cell(value.get<bool>() ? "true" : "false"));
    return add(column, value, value.is_null() ? blank() : Cell::count(value.get<std::uint64_t>()));
}

Row& Row::add(const Column& column, std::optional<double> value, NumberFormat format) {
    if (!takes(column)) return *this;
    return is(in_json) ? add_member(column.key, value) : add(column, value, format(value));
}

Row& Row::show(const Column& column, Cell cell) {
    const Outputs outputs = column.title.empty() ? for_people : column.outputs & for_people;
    return add({column.key, column.title, outputs}, {}, std::move(cell));
}

void Row::wanted_if(bool wanted) {
    if (took_last_ && is(for_people)) fields_.back().wanted = wanted;
}

void Row::group(std::string_view key, bool present, const std::function<void()>& add_columns) {
    if (is(in_json)) {
        // The group is built as a value of its own, even in a row that is streamed.
        Row outer = std::exchange(*this, Row(in_json));
        if (present) add_columns();
        outer.add_member(key, std::move(object_));
        *this = std::move(outer);
        return;
    }
    const std::size_t first = fields_.size();
    add_columns();
    if (present) return;
    for (Field& field : fields_ | std::views::drop(first)) {
        field.cell = blank();
        field.value = nullptr;
    }
}

void Row::end_names() {
    for (Field& field : fields_) field.names_row = true;
}

void Row::arrange(std::string_view keys) {
    std::optional<std::string> previous;
    for (const std::string& key : words(keys)) {
        const auto found = std::ranges::find(fields_, key, &Field::key);
        if (found == fields_.end()) continue;
        if (previous) {
            Field moved = std::move(*found);
            fields_.erase(found);
            fields_.insert(std::ranges::find(fields_, *previous, &Field::key) + 1, std::move(moved));
        }
        previous = key;
    }
}

void Row::leave_out(std::string_view keys) {
    std::erase_if(fields_, [listed = words(keys)](const Field& field) { return is_listed(listed, field); });
}

void Row::keep_only(std::string_view keys) {
    std::erase_if(fields_, [listed = words(keys)](const Field& field) { return !is_listed(listed, field); });
    arrange(keys);
}

void Row::hide_blank_cells() {
    if (!is(for_people)) return;
    for (Field& field : fields_) {
        const bool is_missing = field.cell.shown == Cell::missing().shown && field.cell.plain;
        const bool is_empty = field.cell.shown.empty() && field.value.empty();  // a bar has a value but no text
        if (is_missing || is_empty) field.wanted = false;
    }
}

Row::Field& Row::operator[](std::string_view key) {
    const auto found = std::ranges::find(fields_, key, &Field::key);
    if (found == fields_.end()) throw std::logic_error("a row has no column " + std::string(key));
    return *found;
}

void TableBuilder::add(Row row) {
    std::vector<Row::Field>& fields = row.fields();
    if (cells_.empty()) columns_ = fields;
    if (!std::ranges::equal(fields, columns_, {}, &Row::Field::key, &Row::Field::key))
        throw std::logic_error("the rows of a table have different columns");
    cells_.emplace_back().reserve(fields.size());
    if (row.is(in_page)) values_.emplace_back();
    for (std::size_t i = 0; i < fields.size(); ++i) {
        columns_[i].wanted |= fields[i].wanted;
        cells_.back().push_back(std::move(fields[i].cell));
        if (row.is(in_page)) values_.back().push_back(std::move(fields[i].value));
    }
}

Table TableBuilder::table(std::string title) {
    Table table{.title = std::move(title), .rows = std::move(cells_)};
    for (const Row::Field& column : columns_) {
        const auto place = std::ssize(table.header);
        if (!column.wanted) {
            for (std::vector<Cell>& row : table.rows) row.erase(row.begin() + place);
            continue;
        }
        table.header.push_back(column.title);
        if (column.names_row) table.key_columns = table.header.size();
    }
    return table;
}

Json TableBuilder::for_page() {
    Json columns = Json::array();
    std::vector<Json> rows(cells_.size(), Json::array());
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        if (!columns_[i].wanted) continue;
        const bool numeric = std::ranges::any_of(cells_, [&](const auto& row) { return row[i].plain.has_value(); });
        columns.push_back({{"key", columns_[i].key}, {"title", columns_[i].title}, {"numeric", numeric}});
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row].push_back(Json::array({cells_[row][i].shown, std::move(values_[row][i])}));
    }
    return {{"columns", std::move(columns)}, {"rows", std::move(rows)}};
}

}  // namespace taikai
