#include <algorithm>
#include <set>

#include <taikai/base/text.hpp>
#include <taikai/print/analysis_parts.hpp>
#include <taikai/print/compare_columns.hpp>
#include <taikai/print/compare_marks.hpp>

namespace taikai {
namespace {

void add_position(Row& row, const ComparePlan& plan, std::size_t index) {
    row.add({"position"}, plan.positions[index].text);
    row.add({"position_number", "#"}, index + 1);
}

void add_contender(Row& row, const Contender& contender) {
    row.add({"ai", "AI"}, contender.name());
    row.add({"depth_limit", "Limit", for_programs | in_page}, depth_limit_json(contender.depth_limit));
    if (row.is(in_page)) row.arrange("depth_limit ai");
}

void add_tree_count(Row& row, const Column& column, double nodes, bool exact) {
    // Without an exponent while a double still holds every integer, so that readers get one.
    const Json count = nodes < 0x1p53 ? Json(static_cast<std::uint64_t>(nodes)) : Json(nodes);
    row.add(column, count, Cell::large_count(nodes, exact));
}

void add_pruning(Row& row, const Effort& effort) {
    row.group("pruning", effort.pruning.has_value(), [&] {
        const Effort::Pruning pruning = effort.pruning.value_or(Effort::Pruning{});
        const bool exact = pruning.full_tree.exact;
        row.add({"pruning_bar", "Share of the full tree", in_page}, pruning.ratio(), "");
        row.add({"visited", "Visited"}, pruning.visited);
        add_tree_count(row, {"pruned", "Pruned"}, pruning.pruned(), exact);
        add_tree_count(row, {"full_tree", "Full tree"}, pruning.full_tree.nodes, exact);
        Cell ratio = small_share_cell(pruning.ratio());
        if (!exact) ratio.shown.insert(0, "~");
        row.add({"ratio", "Ratio"}, pruning.ratio(), ratio);
        row.add({"exact"}, exact);
    });
}

void add_baseline(Row& row, const std::optional<Relative>& baseline) {
    const std::string prefix = row.is(in_json) ? "" : "baseline_";
    row.group("baseline", baseline.has_value(), [&] {
        const Relative relative = baseline.value_or(Relative{});
        row.add({prefix + "nodes", "Of baseline"}, relative.nodes, small_share_cell);
        row.add({prefix + "seconds", "Time of baseline", for_programs | in_page}, relative.seconds, small_share_cell);
        row.add({prefix + "same_move"}, relative.same_move, share_cell);
    });
}

// Of one position or of many.
void add_cost(Row& row, const std::optional<Cost>& measured) {
    const std::string prefix = row.is(in_json) ? "" : "cost_";
    row.group("cost", measured.has_value(), [&] {
        const Cost cost = measured.value_or(Cost{});
        const std::size_t summed = cost.positions - cost.other_results;
        row.add({prefix + "positions"}, cost.positions);
        row.add({prefix + "other_move", "Other move"}, quotient(cost.other_moves, cost.positions), share_cell);
        row.add({prefix + "loss", "Value lost"}, quotient(cost.loss, summed), decimal_cell<2>);
        row.add({prefix + "value_error", "Value off by"}, quotient(cost.value_error, summed), decimal_cell<2>);
        row.add({prefix + "other_results", "Other results"}, cost.other_results).wanted_if(cost.other_results > 0);
    });
}

// CSV has a column for each own counter and each ply that any contender has.
void add_counts_by_name_and_ply(Row& row, const Comparison& comparison, const Effort& effort) {
    std::set<std::string> names;
    std::size_t plies = 0;
    for (const CompareTotal& total : comparison.totals) {
        for (const auto& counter : total.effort.counters) names.insert(counter.first);
        plies = std::max(plies, total.effort.nodes_by_ply.size());
    }
    for (const std::string& name : names)
        row.add({"counter_" + name}, effort.counters.contains(name) ? Json(effort.counters.at(name)) : Json());
    for (std::size_t ply = 0; ply < plies; ++ply)
        row.add({"ply_" + std::to_string(ply)},
                ply < effort.nodes_by_ply.size() ? Json(effort.nodes_by_ply[ply]) : Json());
}

void add_effort(Row& row, const Comparison& comparison, const Effort& effort, const std::optional<Relative>& baseline) {
    add_work(row, effort);
    row.add({"branching", "Branching", for_programs | in_page}, effort.branching(), decimal_cell<2>);
    add_own_counters(row, effort.counters);
    if (row.is(for_programs)) add_pruning(row, effort);
    row.add({"seconds", "Time"}, effort.seconds, Cell::seconds);
    add_baseline(row, baseline);
    row.add({"nodes_by_ply", "", in_json}, effort.nodes_by_ply.empty() ? Json() : Json(effort.nodes_by_ply));
    if (row.is(in_csv)) add_counts_by_name_and_ply(row, comparison, effort);
    row.arrange("nodes baseline_nodes");
    row.arrange("exact branching");
}

void add_pruning_part(Row& row, const Effort& effort) {
    add_pruning(row, effort);
    row.add({"branching", "Branching", in_text}, effort.branching(), decimal_cell<2>);
}

// The saving stands beside what it costs.
void add_cost_part(Row& row, const auto& searched) {
    row.add({"nodes", "Nodes"}, searched.effort.nodes);
    add_baseline(row, searched.baseline);
    add_cost(row, searched.cost);
}

void add_positions_searched(Row& row, const Comparison& comparison, const CompareTotal& total) {
    const bool partial = is_partial(comparison, total);
    row.add({"positions", "Positions"}, total.effort.searches).wanted_if(partial);
    if (!partial || !row.is(for_people)) return;
    row["positions"].cell.shown += " of " + with_commas(comparison.plan.positions.size());
    // The page draws a badge instead.
    if (row.is(in_text)) row["ai"].cell.shown += " (partial)";
}

}  // namespace

Json depth_limit_json(std::optional<int> depth) { return depth == to_the_end ? Json("end") : Json(depth); }

void describe_compared_search(Row& row, const Comparison& comparison, ComparePart part, const CompareRow& search) {
    const ComparePlan& plan = comparison.plan;
    add_position(row, plan, search.position);
    row.wanted_if(plan.positions.size() > 1);
    add_contender(row, plan.contenders[search.contender]);
    const Column depth{"depth", "Depth"};
    if (!row.is(in_json)) row.add(depth, search.effort.mean_depth(), decimal_cell<0>);
    row.end_names();
    if (part == ComparePart::pruning) {
        add_pruning_part(row, search.effort);
        return row.hide_blank_cells();
    }
    if (part == ComparePart::cost) {
        add_cost_part(row, search);
        return row.hide_blank_cells();
    }
    row.add({"value", "Value"}, search.value, search_value_cell);
    row.add({"stated_score", "Stated", in_csv | in_text}, plan.positions[search.position].stated.score,
            search_value_cell);
    row.add({"best_move", "Move"}, plan.positions[search.position].stated.line.position.move_text(search.move));
    if (row.is(in_json)) row.add(depth, search.effort.mean_depth());
    row.add({"solved"}, search.solved());
    add_effort(row, comparison, search.effort, search.baseline);
    const bool differs = !search.mismatch.empty();
    const Cell check = differs ? Cell("MISMATCH", "true") : Cell("ok", "false");
    row.add({"mismatch", "Check"}, search.checked ? Json(differs) : Json(), search.checked ? check : Cell());

    if (!row.is(in_text)) add_cost(row, search.cost);

    if (row.is(in_csv)) row.arrange("position_number position");
    if (row.is(in_page)) {
        add_pruning(row, search.effort);
        row.keep_only("depth_limit ai best_move value mismatch depth nodes seconds cost_loss pruning_bar");
    }
    row.hide_blank_cells();
}

void describe_compared_total(Row& row, const Comparison& comparison, ComparePart part, const CompareTotal& total) {
    const Effort& effort = total.effort;
    add_contender(row, comparison.plan.contenders[total.contender]);
    add_positions_searched(row, comparison, total);
    const bool is_whole = effort.depth_sum % std::max<std::uint64_t>(effort.depth_searches, 1) == 0;
    row.add({"mean_depth", "Depth"}, effort.mean_depth(), is_whole ? decimal_cell<0> : decimal_cell<1>);
    row.arrange("mean_depth positions");
    row.end_names();
    if (part == ComparePart::pruning) {
        if (row.is(in_page)) row.leave_out("mean_depth");
        row.add({"nodes", "Nodes", in_page}, effort.nodes);
        add_pruning_part(row, effort);
    } else if (part == ComparePart::cost) {
        add_cost_part(row, total);
    } else {
        add_effort(row, comparison, effort, total.baseline);
        row.add({"checked", "Checked"}, total.checked).wanted_if(total.checked > 0);
        row.add({"mismatches", "Mismatches"}, total.mismatches).wanted_if(total.checked > 0);
        row.add({"partial"}, is_partial(comparison, total));
        row.add({"smallest", "", in_json}, is_smallest(comparison, total));
        if (row.is(for_programs)) add_cost(row, total.cost);
    }
    row.hide_blank_cells();
}

void describe_mismatch(Row& row, const ComparePlan& plan, const CompareRow& search) {
    const Contender& contender = plan.contenders[search.contender];
    add_position(row, plan, search.position);
    row.show({"line", "Line"}, Cell::count(plan.positions[search.position].stated.line_number));
    row.add({"ai", "AI"}, contender.name(), contender.label());
    row.add({"depth_limit"}, depth_limit_json(contender.depth_limit));
    row.add({"message", "Mismatch"}, search.mismatch);
}

void describe_test_position(Row& row, const ComparePlan& plan, std::size_t index) {
    const TestPosition& test = plan.positions[index];
    row.add({"number", "#"}, index + 1);
    row.add({"position", "Position"}, test.text);
    add_board(row, test.stated.line.position);
    row.add({"line"}, test.stated.line_number > 0 ? Json(test.stated.line_number) : Json());
    row.add({"stated_score"}, test.stated.score, search_value_cell);
}

bool has_costs(const Comparison& comparison) {
    return std::ranges::any_of(comparison.totals, [](const CompareTotal& total) { return total.cost.has_value(); });
}

std::vector<CompareRow> mismatches_of(const Comparison& comparison) {
    std::vector<CompareRow> found;
    for (const CompareRow& search : comparison.rows)
        if (!search.mismatch.empty()) found.push_back(search);
    return found;
}

}  // namespace taikai
