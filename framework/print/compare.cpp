#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/output/advice.hpp>
#include <taikai/print/analysis_parts.hpp>
#include <taikai/print/commands.hpp>
#include <taikai/print/compare_columns.hpp>
#include <taikai/print/compare_marks.hpp>

namespace taikai {
namespace {

std::string comparison_title(const ComparePlan& plan) {
    const std::string& first = plan.positions.front().text;
    const std::string where = plan.positions.size() > 1 ? counted(plan.positions.size(), "position")
                              : first == "start"        ? "from the start"
                                                        : "position " + first;
    return fmt::format("{}{}, {}", plan.name ? *plan.name + ": " : "", game_heading(plan.game), where);
}

// A row for each contender that has such counts, and a column for each name.
template <class Counts>
void print_extra_counts(Page& page, const Comparison& comparison, const std::string& title, Counts counts_of) {
    Table table{title, {"AI"}};
    for (const CompareTotal& total : comparison.totals) {
        const std::string label = comparison.plan.contenders[total.contender].label();
        std::vector<Cell> row{is_partial(comparison, total) ? label + " (partial)" : label};
        for (const auto& [name, count] : counts_of(total.effort)) {
            const auto column = static_cast<std::size_t>(std::find(table.header.begin() + 1, table.header.end(), name) -
                                                         table.header.begin());
            if (column == table.header.size()) table.header.push_back(name);
            row.resize(std::max(row.size(), column + 1), Cell::missing());
            row[column] = Cell::count(count);
        }
        if (row.size() > 1) table.rows.push_back(std::move(row));
    }
    for (std::vector<Cell>& row : table.rows) row.resize(table.header.size(), Cell::missing());
    if (!table.rows.empty()) page.table(table);
}

std::vector<std::pair<std::string, std::uint64_t>> named_plies(const Effort& effort) {
    std::vector<std::pair<std::string, std::uint64_t>> plies;
    plies.reserve(effort.nodes_by_ply.size());
    for (const std::uint64_t nodes : effort.nodes_by_ply) plies.emplace_back(std::to_string(plies.size()), nodes);
    return plies;
}

std::vector<std::string> scripts_without_depth(const Comparison& comparison) {
    std::vector<std::string> names;
    for (const CompareTotal& total : comparison.totals) {
        const Contender& contender = comparison.plan.contenders[total.contender];
        const bool lacks_depth = total.effort.nodes > 0 && total.effort.playouts == 0 && !total.effort.pruning;
        if (lacks_depth && contender.entrant.is_engine() && std::ranges::count(names, contender.name()) == 0)
            names.push_back(contender.name());
    }
    return names;
}

void print_comparison_notes(Page& page, const Comparison& comparison) {
    const auto any_total = [&](auto test) {
        return std::ranges::any_of(comparison.totals, test, &CompareTotal::effort);
    };
    if (any_total([](const Effort& effort) { return effort.pruning.has_value(); }))
        page.paragraph("Full tree: the nodes that plain minimax visits to the same depth. Ratio: visited / full tree.");
    if (has_deepening(comparison))
        page.note("Nodes: all rounds of deepening, which is what a search costs. Visited: the last finished round.");
    if (std::ranges::any_of(comparison.totals, [&](const auto& total) { return is_partial(comparison, total); }))
        page.note("A partial total lacks some positions, so it cannot be compared with the others.");
    if (any_total([](const Effort& effort) { return effort.cutoffs > 0; }))
        page.note("At first: the share of cutoffs that the first move gave. Branching: the depth-th root of visited.");
    if (any_total([](const Effort& effort) { return effort.pruning && !effort.pruning->full_tree.exact; }))
        page.note("~ marks an estimate, from random probes of a tree too large to count.");
    if (const std::vector<std::string> scripts = scripts_without_depth(comparison); !scripts.empty())
        page.note(advice_on_missing_depth(scripts));
    if (has_costs(comparison)) page.note(std::string(note_on_costs));
    if (comparison.plan.baseline)
        page.note("Of baseline: nodes, as a share of those of " + *comparison.plan.baseline + ".");
}

void print_work_and_pruning(Page& page, const Comparison& comparison, const std::string& scope, const auto& rows,
                            const auto& describe) {
    const auto is_measured = [](const CompareRow& row) { return row.effort.pruning.has_value(); };
    page.table(table_of(in_text, "Work" + scope, rows, describe, comparison, ComparePart::work));
    if (std::ranges::any_of(comparison.rows, is_measured))
        page.table(table_of(in_text, "Pruning" + scope, rows, describe, comparison, ComparePart::pruning));
    if (has_costs(comparison))
        page.table(table_of(in_text, "Cost of shortcuts" + scope, rows, describe, comparison, ComparePart::cost));
}

void print_comparison_csv(std::ostream& out, const Comparison& comparison, bool totals_only) {
    if (comparison.rows.empty()) return;
    const auto print = [&](const auto& rows, const auto& describe) {
        print_table(out, table_of(in_csv, "", rows, describe, comparison, ComparePart::work), OutputFormat::csv);
    };
    if (totals_only) print(comparison.totals, describe_compared_total);
    else print(comparison.rows, describe_compared_search);
}

}  // namespace

void print_comparison(std::ostream& out, const Comparison& comparison, OutputFormat format, bool totals_only) {
    if (format == OutputFormat::json) return write_comparison_json(out, comparison);
    if (format == OutputFormat::csv) return print_comparison_csv(out, comparison, totals_only);
    const ComparePlan& plan = comparison.plan;
    Page page(out, format);
    page.title(comparison_title(plan));
    if (comparison.rows.empty()) return page.paragraph("No search finished.");
    const bool several = plan.positions.size() > 1;
    if (several && !totals_only)
        page.table(table_of(in_text, "Positions", numbers_below(plan.positions.size()), describe_test_position, plan));
    if (!totals_only)
        print_work_and_pruning(page, comparison, several ? " by position" : "", comparison.rows,
                               describe_compared_search);
    if (const std::vector<CompareRow> mismatches = mismatches_of(comparison); !mismatches.empty())
        page.table(table_of(in_text, "Mismatches with the file", mismatches, describe_mismatch, plan));
    if (several || totals_only)
        print_work_and_pruning(page, comparison, " in total", comparison.totals, describe_compared_total);
    print_extra_counts(page, comparison, "Nodes by ply", named_plies);
    print_extra_counts(page, comparison, "The AIs' own counters", [](const Effort& effort) { return effort.counters; });
    print_comparison_notes(page, comparison);
}

}  // namespace taikai
