// A table is described once, by a function that adds each column's key, title, value and format to a Row. The
// terminal, Markdown, CSV, JSON and the HTML pages all call that function.
#pragma once

#include <functional>
#include <ranges>

#include <taikai/output/json_writer.hpp>
#include <taikai/output/table.hpp>

namespace taikai {

// A set of bits. Programs know a column by its key, and people by its title.
using Outputs = unsigned;
inline constexpr Outputs in_json = 1;
inline constexpr Outputs in_csv = 2;   // and in `report --table`, whatever its format
inline constexpr Outputs in_text = 4;  // the terminal and Markdown
inline constexpr Outputs in_page = 8;
inline constexpr Outputs for_programs = in_json | in_csv;
inline constexpr Outputs for_people = in_text | in_page;

struct Column {
    std::string_view key;
    std::string_view title{};  // a column that people see without one belongs to the column before it
    Outputs outputs = title.empty() ? for_programs : for_programs | for_people;
};

// One row, for one output. Every row of a table must get the same columns.
class Row {
public:
    struct Field {
        std::string key;
        std::string title;
        Cell cell;
        Json value;              // for the page to draw
        bool wanted = true;      // people see a column if some row wants it
        bool names_row = false;  // it is repeated in each part of a table that is too wide
    };

    explicit Row(Outputs output);
    // JSON that is written as it is added, into the object that `stream` has open.
    explicit Row(JsonWriter& stream) : output_(in_json), stream_(&stream) {}
    bool is(Outputs outputs) const { return (output_ & outputs) != 0; }

    // A count, text, a flag or null. JSON takes any value.
    Row& add(const Column& column, Json value);
    Row& add(const Column& column, std::optional<double> value, NumberFormat format);
    Row& add(const Column& column, Json value, Cell cell);
    // For people alone.
    Row& show(const Column& column, Cell cell);
    // Whether this row wants the column that was added last.
    void wanted_if(bool wanted);
    // What `add_columns` adds is an object in JSON, and columns like any other elsewhere. Unless it is `present`, the
    // object is null and the cells are blank.
    void group(std::string_view key, bool present, const std::function<void()>& add_columns);
    // The columns so far say whose row it is.
    void end_names();

    // For tables: JSON keeps what was added, in that order. Keys are separated by spaces, and may be absent.
    void arrange(std::string_view keys);  // side by side in this order, where the first of them stands
    void leave_out(std::string_view keys);
    void keep_only(std::string_view keys);
    void hide_blank_cells();
    Field& operator[](std::string_view key);

    std::vector<Field>& fields() { return fields_; }
    Json& json() { return object_; }

private:
    bool takes(const Column& column);
    Row& add_member(std::string_view key, Json&& value);
    Cell blank() const { return is(for_people) ? Cell::missing() : Cell(); }

    Outputs output_;
    JsonWriter* stream_ = nullptr;
    Json object_;
    std::vector<Field> fields_;
    bool took_last_ = false;
};

// Collects rows, and leaves out the columns that none of them wants.
class TableBuilder {
public:
    void add(Row row);
    Table table(std::string title);
    // What ui/report/table.js draws.
    Json for_page();

private:
    std::vector<Row::Field> columns_;  // the first row's, wanted if any row's is
    std::vector<std::vector<Cell>> cells_;
    std::vector<std::vector<Json>> values_;
};

// Each of these calls describe(row, context..., item).

Row row_of(Outputs output, const auto& describe, const auto&... arguments) {
    Row row(output);
    describe(row, arguments...);
    return row;
}

// Without items, the headings are those of a default item.
template <class Items>
Table table_of(Outputs output, std::string title, const Items& items, const auto& describe, const auto&... context) {
    using Item = std::ranges::range_value_t<Items>;
    TableBuilder builder;
    for (const auto& item : items) builder.add(row_of(output, describe, context..., item));
    if constexpr (std::default_initializable<Item>)
        if (std::ranges::empty(items)) builder.add(row_of(output, describe, context..., Item{}));
    Table table = builder.table(std::move(title));
    table.rows.resize(std::ranges::size(items));
    return table;
}

Json page_table_of(const auto& items, const auto& describe, const auto&... context) {
    TableBuilder builder;
    for (const auto& item : items) builder.add(row_of(in_page, describe, context..., item));
    return builder.for_page();
}

Json json_of(const auto& describe, const auto&... arguments) {
    return std::move(row_of(in_json, describe, arguments...).json());
}

Json json_list_of(const auto& items, const auto& describe, const auto&... context) {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(json_of(describe, context..., item));
    return list;
}

// The same list, but never held in memory.
void write_list(JsonWriter& json, std::string_view key, const auto& items, const auto& describe,
                const auto&... context) {
    Row row(json);
    json.key(key).array([&] {
        for (const auto& item : items) json.object([&] { describe(row, context..., item); });
    });
}

// Items for a description that takes a row's number.
inline auto numbers_below(std::size_t end) { return std::views::iota(std::size_t{0}, end); }

}  // namespace taikai
