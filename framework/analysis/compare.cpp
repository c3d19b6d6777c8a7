#include "compare.hpp"

#include <algorithm>
#include <mutex>

#include "cross_check.hpp"
#include "shortcut_cost.hpp"

namespace taikai {
namespace {

// Measures each full tree once, however many AIs and threads ask for it.
class SharedTrees {
public:
    FullTree get(std::size_t index, const Position& position, int depth) {
        std::unique_lock lock(mutex_);
        Entry& entry = entries_[{index, depth}];
        lock.unlock();
        std::call_once(entry.once, [&] { entry.tree = measure_full_tree(position, depth); });
        return entry.tree;
    }

private:
    struct Entry {
        std::once_flag once;
        FullTree tree;
    };
    std::mutex mutex_;
    std::map<std::pair<std::size_t, int>, Entry> entries_;
};

struct Search {
    std::size_t position;
    std::size_t contender;
};

// The shallow ones first and all AIs in step, so that an interrupted comparison still compares.
std::vector<Search> searches_in_order(const ComparePlan& plan) {
    std::vector<Search> searches;
    for (std::size_t position = 0; position < plan.positions.size(); ++position)
        for (std::size_t contender = 0; contender < plan.contenders.size(); ++contender)
            searches.push_back({position, contender});
    std::ranges::stable_sort(searches, {}, [&](const Search& search) {
        return plan.contenders[search.contender].depth_limit.value_or(to_the_end);
    });
    return searches;
}

CompareRow perform_search(const ComparePlan& plan, const Search& search, RemotePlayer& player, SharedTrees& trees) {
    const TestPosition& test = plan.positions[search.position];
    const Position& position = test.asked.position;
    Question question = plan.question(player, search.position);
    question.counts_by_ply = plan.by_ply;
    const Answer answer = player.ask(question);
    CompareRow row{search.position, search.contender, answer.move, answer.value(), answer.work.flags};
    if (test.passes()) {
        row.move = position.rules().pass;
        if (row.value) row.value = 0 - *row.value;
    }
    row.effort = Effort::of(answer, position, player.counter_names());
    row.effort.nodes_by_ply = answer.nodes_by_ply;
    if (const std::optional<int> depth = full_tree_depth(answer.work))
        row.effort.pruning = Effort::Pruning{visited_nodes(answer.work), trees.get(search.position, position, *depth)};
    return row;
}

struct BaselineSums {
    Effort own;
    Effort baseline;
    std::uint64_t same_moves = 0;

    void add(const CompareRow& row, const CompareRow& base) {
        own += row.effort;
        baseline += base.effort;
        same_moves += row.move == base.move ? 1 : 0;
    }
    std::optional<Relative> relative() const {
        if (own.searches == 0) return std::nullopt;
        return Relative{own.nodes == 0 ? std::nullopt : quotient(own.nodes, baseline.nodes),
                        quotient(own.seconds, baseline.seconds), *quotient(same_moves, own.searches)};
    }
};

// `rows` are those of one position.
void relate_to_baseline(const ComparePlan& plan, std::span<CompareRow> rows, std::vector<BaselineSums>& sums) {
    for (const CompareRow& base : rows) {
        const Contender& baseline = plan.contenders[base.contender];
        if (baseline.name() != plan.baseline) continue;
        for (CompareRow& row : rows) {
            if (baseline.depth_limit && baseline.depth_limit != plan.contenders[row.contender].depth_limit) continue;
            BaselineSums alone;
            alone.add(row, base);
            row.baseline = alone.relative();
            sums[row.contender].add(row, base);
        }
    }
}

void add_totals(Comparison& comparison, const std::vector<BaselineSums>& sums) {
    std::vector<CompareTotal>& totals = comparison.totals;
    totals.reserve(sums.size());
    for (std::size_t i = 0; i < sums.size(); ++i) totals.push_back({.contender = i, .baseline = sums[i].relative()});
    for (const CompareRow& row : comparison.rows) {
        totals[row.contender].effort += row.effort;
        if (row.cost) totals[row.contender].cost = totals[row.contender].cost.value_or(Cost{}) += *row.cost;
        totals[row.contender].checked += row.checked ? 1 : 0;
        totals[row.contender].mismatches += row.mismatch.empty() ? 0 : 1;
    }
    std::erase_if(totals, [](const CompareTotal& total) { return total.effort.searches == 0; });
}

void evaluate_rows(Comparison& comparison) {
    const ComparePlan& plan = comparison.plan;
    std::ranges::sort(comparison.rows, {},
                      [](const CompareRow& row) { return std::pair(row.position, row.contender); });
    std::vector<BaselineSums> sums(plan.contenders.size());
    for (std::size_t position = 0; position < plan.positions.size(); ++position) {
        const std::span<CompareRow> rows =
            std::ranges::equal_range(comparison.rows, position, {}, &CompareRow::position);
        relate_to_baseline(plan, rows, sums);
        for (CompareRow& row : rows) check_stated_answer(plan, row);
        for (std::string& warning : disagreements(plan, rows)) comparison.warnings.push_back(std::move(warning));
    }
    add_totals(comparison, sums);
}

void warn_of_capped_counts(Comparison& comparison) {
    for (const CompareTotal& total : comparison.totals) {
        if (!total.effort.is_capped(total.effort.counters)) continue;
        comparison.warnings.push_back(comparison.plan.contenders[total.contender].label() +
                                      " reported too much work to add up, so its counts stop at 2^63 - 1");
    }
}

void warn_of_missing_plies(Comparison& comparison) {
    for (const std::string& ai : comparison.plan.ais) {
        Effort effort;
        for (const CompareTotal& total : comparison.totals)
            if (comparison.plan.contenders[total.contender].name() == ai) effort += total.effort;
        if (effort.searches > 0 && effort.nodes_by_ply.empty())
            comparison.warnings.push_back(ai + " gives no nodes by ply");
    }
}

}  // namespace

std::string depth_text(int depth) { return depth == to_the_end ? "end" : std::to_string(depth); }

std::string Contender::label() const { return depth_limit ? name() + " at depth " + depth_text(*depth_limit) : name(); }

Question ComparePlan::question(const RemotePlayer& player, std::size_t position) const {
    const Line& line = positions[position].asked;
    return fresh_question(player, line, mix(seed) ^ line.position.hash());
}

Cost& Cost::operator+=(const Cost& more) {
    positions += more.positions;
    other_moves += more.other_moves;
    other_results += more.other_results;
    loss += more.loss;
    value_error += more.value_error;
    return *this;
}

Comparison run_comparison(ComparePlan plan, const PoolOptions& options) {
    Comparison comparison{.plan = std::move(plan)};
    SharedTrees trees;
    std::mutex adding;
    std::vector<PoolTask> tasks;
    for (const Search& search : searches_in_order(comparison.plan)) {
        const auto add_row = [&, search](RemotePlayer& player) {
            CompareRow row = perform_search(comparison.plan, search, player, trees);
            const std::lock_guard lock(adding);
            comparison.rows.push_back(std::move(row));
        };
        tasks.push_back({&comparison.plan.contenders[search.contender].entrant, add_row});
    }
    comparison.unanswered = run_tasks(tasks, options);
    if (!comparison.unanswered.interrupted) measure_shortcuts(comparison, options);
    evaluate_rows(comparison);
    warn_of_capped_counts(comparison);
    if (comparison.plan.by_ply) warn_of_missing_plies(comparison);
    return comparison;
}

}  // namespace taikai
