#include <ostream>

#include <taikai/report/columns.hpp>
#include <taikai/report/outputs.hpp>

namespace taikai {
namespace {

// Lining up takes memory, so a long table is printed in blocks. In CSV only the first has a header.
void print_in_blocks(std::ostream& out, OutputFormat format, const auto& items, const auto& describe,
                     const Summary& summary) {
    constexpr std::size_t block_rows = 2000;
    const std::size_t rows = items.size();
    for (std::size_t first = 0; first < rows; first += block_rows) {
        TableBuilder builder;
        for (std::size_t row = first; row < std::min(first + block_rows, rows); ++row)
            builder.add(row_of(in_csv, describe, summary, items[row]));
        Table block = builder.table("");
        if (first > 0 && format == OutputFormat::csv) block.header.clear();
        else if (first > 0) out << '\n';
        print_table(out, block, format);
    }
}

}  // namespace

void print_flat_table(std::ostream& out, const Summary& summary, std::string_view name, OutputFormat format) {
    const auto print = [&](const auto& items, const auto& describe) {
        print_in_blocks(out, format, items, describe, summary);
    };
    if (name == "players") print(summary.standings, describe_player);
    else if (name == "seats") print(numbers_below(2 * summary.standings.size()), describe_seat);
    else if (name == "pairs") print(summary.pairs, describe_pair);
    else print(numbers_below(2 * summary.pairs.size()), describe_seating);
}

}  // namespace taikai
