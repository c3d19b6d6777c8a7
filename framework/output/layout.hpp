#pragma once

#include <taikai/output/table.hpp>

namespace taikai {

// A table's header and rows as escaped text, and how to line them up.
struct Layout {
    using TextRow = std::vector<std::string>;
    using Escape = std::string (*)(std::string_view);
    struct Shape {
        std::size_t width = 0;
        bool numeric = false;
    };

    std::vector<TextRow> rows;
    std::vector<Shape> columns;

    Layout(const Table& table, Escape escape);
    std::string line(const TextRow& row, std::string_view separator) const;
    TextRow rule() const;

private:
    void add(const std::vector<Cell>& cells, Escape escape);
};

}  // namespace taikai
