#include <algorithm>
#include <set>

#include <taikai/print/analysis_parts.hpp>
#include <taikai/print/compare_grid.hpp>

namespace taikai {
namespace {

// Builds a table a cell at a time. Every row must name the same columns.
class CompareGrid {
public:
    CompareGrid(const Comparison& comparison, GridColumns columns)
        : columns_(columns), for_people_(columns != GridColumns::for_programs) {
        for (const CompareTotal& total : comparison.totals) {
            for (const auto& counter : total.effort.counters) counters_.insert(counter.first);
            plies_ = std::max(plies_, total.effort.nodes_by_ply.size());
        }
    }

    void start_row() {
        table_.rows.emplace_back();
        column_ = 0;
        section_.reset();
    }

    // People see the column if it has a `heading` and some cell of it is `telling`.
    void add(const std::string& field, const std::string& heading, Cell cell, bool telling = true) {
        if (for_people_ && (heading.empty() || section_.value_or(columns_) != columns_)) return;
        if (column_ == table_.header.size()) {
            table_.header.push_back(for_people_ ? heading : field);
            telling_.push_back(!for_people_);
        }
        if (telling && cell.plain != "" && !cell.shown.empty()) telling_[column_] = true;
        table_.rows.back().push_back(std::move(cell));
        ++column_;
    }
    void add_count(const std::string& field, const std::string& heading, std::uint64_t count) {
        add(field, heading, Cell::count(count), count > 0);
    }

    void add_contender(const Contender& contender) {
        add("ai", "AI", contender.name());
        const std::string limit = contender.depth_limit ? depth_text(*contender.depth_limit) : "";
        add("depth_limit", "", Cell(limit, limit));
    }

    // The cells before this say whose row it is.
    void start_work() {
        section_ = GridColumns::work;
        table_.key_columns = column_;
    }

    void add_effort(const Effort& effort, const std::optional<Relative>& baseline) {
        add("nodes", "Nodes", Cell::count(effort.nodes));
        add("baseline_nodes", "Of baseline", small_share_cell(baseline ? baseline->nodes : std::nullopt));
        add("cutoffs", "Cutoffs", Cell::count(effort.cutoffs), effort.cutoffs > 0);
        add_count("first_move_cutoffs", "", effort.first_move_cutoffs);
        add("first_move_cutoff_rate", "At first", Cell::percent(effort.first_move_cutoff_rate()));
        add_count("skipped_moves", "", effort.skipped_moves);
        add_count("table_hits", "Table hits", effort.table_hits);
        add_count("evaluations", "Evals", effort.evaluations);
        add_count("playouts", "Playouts", effort.playouts);
        section_ = GridColumns::pruning;
        add_pruning(effort.pruning);
        add("branching", "Branching", Cell::number(effort.branching(), 2));
        section_ = GridColumns::work;
        add("seconds", "Time", Cell::seconds(effort.seconds));
        add("baseline_seconds", "", Cell::percent(baseline ? baseline->seconds : std::nullopt));
        add("baseline_same_move", "", Cell::percent(baseline ? std::optional(baseline->same_move) : std::nullopt));
        for (const std::string& name : counters_) {
            const auto found = effort.counters.find(name);
            add("counter_" + name, "", found != effort.counters.end() ? Cell::count(found->second) : absent_cell());
        }
        for (std::size_t ply = 0; ply < plies_; ++ply) {
            add("ply_" + std::to_string(ply), "",
                ply < effort.nodes_by_ply.size() ? Cell::count(effort.nodes_by_ply[ply]) : absent_cell());
        }
    }

    Table finish() {
        for (std::size_t column = telling_.size(); column-- > 0;) {
            if (telling_[column]) continue;
            if (table_.key_columns > column) --*table_.key_columns;
            const auto offset = static_cast<std::ptrdiff_t>(column);
            table_.header.erase(table_.header.begin() + offset);
            for (std::vector<Cell>& row : table_.rows) row.erase(row.begin() + offset);
        }
        return std::move(table_);
    }

private:
    void add_pruning(const std::optional<Effort::Pruning>& pruning) {
        const bool exact = pruning && pruning->full_tree.exact;
        add("visited", "Visited", pruning ? Cell::count(pruning->visited) : absent_cell());
        add("pruned", "Pruned", pruning ? Cell::large_count(pruning->pruned(), exact) : absent_cell());
        add("full_tree", "Full tree", pruning ? Cell::large_count(pruning->full_tree.nodes, exact) : absent_cell());
        Cell ratio = pruning ? small_share_cell(pruning->ratio()) : absent_cell();
        if (pruning && !exact) ratio.shown.insert(0, "~");
        add("ratio", "Ratio", std::move(ratio));
        add("exact", "", pruning ? flag_cell(exact) : "");
    }

    GridColumns columns_;
    std::optional<GridColumns> section_;  // of the cells being added; both tables have those of none
    bool for_people_;
    std::set<std::string> counters_;
    std::size_t plies_ = 0;
    Table table_;
    std::vector<bool> telling_;
    std::size_t column_ = 0;
};

}  // namespace

Table comparison_rows_table(const Comparison& comparison, GridColumns columns) {
    const ComparePlan& plan = comparison.plan;
    CompareGrid grid(comparison, columns);
    for (const CompareRow& row : comparison.rows) {
        const TestPosition& test = plan.positions[row.position];
        grid.start_row();
        grid.add("position_number", "#", Cell::count(row.position + 1), plan.positions.size() > 1);
        grid.add("position", "", test.text);
        grid.add_contender(plan.contenders[row.contender]);
        grid.add("depth", "Depth", Cell::number(row.effort.mean_depth(), 0));
        grid.start_work();
        grid.add("value", "Value", search_value_cell(row.value));
        grid.add("stated_score", "Stated", search_value_cell(test.stated.score));
        grid.add("best_move", "Move", plan.game.move_text(row.move));
        grid.add("solved", "", flag_cell(row.solved()));
        grid.add_effort(row.effort, row.baseline);
        const bool matches = row.mismatch.empty();
        grid.add("mismatch", "Check", row.checked ? Cell(matches ? "ok" : "MISMATCH", flag_cell(!matches).shown) : "");
    }
    return grid.finish();
}

Table comparison_totals_table(const Comparison& comparison, GridColumns columns) {
    CompareGrid grid(comparison, columns);
    for (const CompareTotal& total : comparison.totals) {
        const std::optional<double> depth = total.effort.mean_depth();
        const bool whole = total.effort.depth_sum % std::max<std::uint64_t>(total.effort.depth_searches, 1) == 0;
        grid.start_row();
        grid.add_contender(comparison.plan.contenders[total.contender]);
        grid.add("mean_depth", "Depth", Cell::number(depth, whole ? 0 : 1));
        grid.add("positions", "Positions", Cell::count(total.effort.searches),
                 total.effort.searches != comparison.plan.positions.size());
        grid.start_work();
        grid.add_effort(total.effort, total.baseline);
        grid.add_count("checked", "Checked", total.checked);
        grid.add("mismatches", "Mismatches", Cell::count(total.mismatches), total.checked > 0);
    }
    return grid.finish();
}

}  // namespace taikai
