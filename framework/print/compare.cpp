#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/print/analysis.hpp>
#include <taikai/print/analysis_parts.hpp>
#include <taikai/print/compare_grid.hpp>

namespace taikai {
namespace {

std::string comparison_title(const ComparePlan& plan) {
    const std::string& first = plan.positions.front().text;
    const std::string where = plan.positions.size() > 1 ? counted(plan.positions.size(), "position")
                              : first == "start"        ? "from the start"
                                                        : "position " + first;
    return fmt::format("{}{}, {}", plan.name ? *plan.name + ": " : "", plan.game.title(), where);
}

Table compared_positions_table(const ComparePlan& plan) {
    Table table{"Positions", {"#", "Position"}};
    for (const TestPosition& test : plan.positions)
        table.rows.push_back({Cell::count(table.rows.size() + 1), test.text});
    return table;
}

// A row for each contender that has such counts, and a column for each name.
template <class Counts>
void print_extra_counts(Page& page, const Comparison& comparison, const std::string& title, Counts counts_of) {
    Table table{title, {"AI"}};
    for (const CompareTotal& total : comparison.totals) {
        std::vector<Cell> row{comparison.plan.contenders[total.contender].label()};
        for (const auto& [name, count] : counts_of(total.effort)) {
            const auto column = static_cast<std::size_t>(std::find(table.header.begin() + 1, table.header.end(), name) -
                                                         table.header.begin());
            if (column == table.header.size()) table.header.push_back(name);
            row.resize(std::max(row.size(), column + 1), absent_cell());
            row[column] = Cell::count(count);
        }
        if (row.size() > 1) table.rows.push_back(std::move(row));
    }
    if (!table.rows.empty()) page.table(table);
}

std::vector<std::pair<std::string, std::uint64_t>> named_plies(const Effort& effort) {
    std::vector<std::pair<std::string, std::uint64_t>> plies;
    plies.reserve(effort.nodes_by_ply.size());
    for (const std::uint64_t nodes : effort.nodes_by_ply) plies.emplace_back(std::to_string(plies.size()), nodes);
    return plies;
}

void print_comparison_notes(Page& page, const Comparison& comparison) {
    const auto any_total = [&](auto test) {
        return std::ranges::any_of(comparison.totals, test, &CompareTotal::effort);
    };
    if (any_total([](const Effort& effort) { return effort.pruning.has_value(); }))
        page.paragraph("Full tree: the nodes that plain minimax visits to the same depth. Ratio: visited / full tree.");
    if (any_total([](const Effort& effort) { return effort.cutoffs > 0; }))
        page.note("At first: the share of cutoffs that the first move gave. Branching: the depth-th root of visited.");
    if (any_total([](const Effort& effort) { return effort.pruning && !effort.pruning->full_tree.exact; }))
        page.note("~ marks an estimate, from random probes of a tree too large to count.");
    if (comparison.plan.baseline)
        page.note("Of baseline: nodes, as a share of those of " + *comparison.plan.baseline + ".");
}

void print_mismatches(Page& page, const Comparison& comparison) {
    Table table{"Mismatches with the file", {"#", "Line", "AI", "Mismatch"}};
    for (const CompareRow& row : comparison.rows) {
        if (row.mismatch.empty()) continue;
        table.rows.push_back({Cell::count(row.position + 1),
                              Cell::count(comparison.plan.positions[row.position].stated.line_number),
                              comparison.plan.contenders[row.contender].label(), row.mismatch});
    }
    if (!table.rows.empty()) page.table(table);
}

}  // namespace

void print_comparison(std::ostream& out, const Comparison& comparison, OutputFormat format, bool totals_only) {
    if (format == OutputFormat::json) return write_comparison_json(out, comparison);
    if (format == OutputFormat::csv) {
        const auto table = totals_only ? comparison_totals_table : comparison_rows_table;
        return print_table(out, table(comparison, GridColumns::for_programs), format);
    }
    Page page(out, format);
    page.title(comparison_title(comparison.plan));
    if (comparison.rows.empty()) return page.paragraph("No search finished.");
    const bool prunes =
        std::ranges::any_of(comparison.rows, [](const CompareRow& row) { return row.effort.pruning.has_value(); });
    const auto print_grids = [&](auto make_table, const std::string& scope) {
        for (const GridColumns columns : {GridColumns::work, GridColumns::pruning}) {
            Table table = make_table(comparison, columns);
            table.title = (columns == GridColumns::work ? "Work" : "Pruning") + scope;
            if (columns == GridColumns::work || prunes) page.table(table);
        }
    };
    const bool several = comparison.plan.positions.size() > 1;
    if (several && !totals_only) page.table(compared_positions_table(comparison.plan));
    if (!totals_only) print_grids(comparison_rows_table, several ? " by position" : "");
    print_mismatches(page, comparison);
    if (several || totals_only) print_grids(comparison_totals_table, " in total");
    print_extra_counts(page, comparison, "Nodes by ply", named_plies);
    print_extra_counts(page, comparison, "The AIs' own counters", [](const Effort& effort) { return effort.counters; });
    print_comparison_notes(page, comparison);
}

}  // namespace taikai
