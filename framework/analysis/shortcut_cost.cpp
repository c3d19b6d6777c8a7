#include "shortcut_cost.hpp"

#include <deque>

#include <fmt/format.h>

#include <taikai/analysis/compare_plan.hpp>
#include <taikai/base/text.hpp>
#include <taikai/players/roles.hpp>
#include <taikai/sdk/search/value.hpp>

namespace taikai {
namespace {

// A shortcut may save a million times the work, and nobody would wait for that.
constexpr std::uint64_t most_exact_nodes = 30'000'000;
constexpr std::uint64_t fewest_exact_nodes = 1'000'000;
constexpr std::uint64_t exact_nodes_for_each = 300;

// Nothing if the budget ended before the row's depth.
std::optional<Answer> ask_to_depth(RemotePlayer& player, Question question, const CompareRow& row) {
    const std::uint64_t nodes = row.effort.nodes * exact_nodes_for_each;
    question.budget = {.nodes = std::clamp(nodes, fewest_exact_nodes, most_exact_nodes)};
    Answer answer = player.ask(question);
    const bool is_whole = answer.work.depth >= row.effort.depth_sum || (answer.work.flags & TAIKAI_SOLVED) != 0;
    return is_whole && answer.value() ? std::optional(std::move(answer)) : std::nullopt;
}

std::optional<Cost> cost_of(const ComparePlan& plan, const CompareRow& row, RemotePlayer& exact_player) {
    const Question question = plan.question(exact_player, row.position);
    const std::optional<Answer> exact = ask_to_depth(exact_player, question, row);
    if (!exact) return std::nullopt;
    const bool passes = plan.positions[row.position].passes();
    const double best = *exact->value();
    const double claimed = passes ? -*row.value : *row.value;
    double played = best;
    if (!passes && row.move != exact->move) {
        const std::optional<Answer> scored = ask_to_depth(exact_player, question.wanting(Wanted::scores), row);
        if (!scored || !scored->numbers) return std::nullopt;
        const auto legal = question.position.moves();
        played = scored->numbers->at(static_cast<std::size_t>(std::ranges::find(legal, row.move) - legal.begin()));
    }
    Cost cost{.positions = 1, .other_moves = played < best ? 1U : 0U};
    const auto is_other_result = [best](double value) { return std::abs(value - best) > search::win_bonus / 2; };
    if (is_other_result(played) || is_other_result(claimed)) {
        cost.other_results = 1;
    } else {
        cost.loss = std::max(best - played, 0.0);
        cost.value_error = std::abs(claimed - best);
    }
    return cost;
}

// Nothing if the row reports no depth, or one that the player cannot be set to.
std::optional<Entrant> at_depth_of(const CompareRow& row, const Entrant& exact) {
    if (row.effort.depth_sum == 0) return std::nullopt;
    try {
        return at_depth(exact, static_cast<int>(std::min<std::uint64_t>(row.effort.depth_sum, to_the_end)), "");
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void warn_of_missing_costs(Comparison& comparison, const std::vector<std::optional<Entrant>>& exact) {
    std::vector<std::size_t> missing(exact.size());
    for (const CompareRow& row : comparison.rows) missing[row.contender] += exact[row.contender] && !row.cost ? 1 : 0;
    for (std::size_t contender = 0; contender < missing.size(); ++contender) {
        if (missing[contender] == 0) continue;
        comparison.warnings.push_back(
            fmt::format("what the shortcuts of {} cost is unknown in {}, where the search without them did not get "
                        "as deep; a smaller depth would show it",
                        comparison.plan.contenders[contender].label(), counted(missing[contender], "position")));
    }
}

}  // namespace

void measure_shortcuts(Comparison& comparison, const PoolOptions& options) {
    const ComparePlan& plan = comparison.plan;
    std::vector<std::optional<Entrant>> exact;
    exact.reserve(plan.contenders.size());
    for (const Contender& contender : plan.contenders)
        exact.push_back(depth_param(contender.entrant) ? without_shortcuts(contender.entrant) : std::nullopt);

    std::deque<Entrant> at_depths;
    std::vector<PoolTask> tasks;
    for (CompareRow& row : comparison.rows) {
        if (!exact[row.contender] || !row.value) continue;
        if (row.solved()) {
            row.cost = Cost{.positions = 1};
        } else if (row.effort.nodes < most_exact_nodes / 3) {
            std::optional<Entrant> as_deep = at_depth_of(row, *exact[row.contender]);
            if (!as_deep) continue;
            at_depths.push_back(std::move(*as_deep));
            tasks.push_back({&at_depths.back(), [&](RemotePlayer& player) { row.cost = cost_of(plan, row, player); }});
        }
    }
    const Unanswered unanswered = tasks.empty() ? Unanswered{} : run_tasks(tasks, options);
    comparison.unanswered.interrupted = unanswered.interrupted;
    for (const Failure& failure : unanswered.failures)
        comparison.warnings.push_back("without its shortcuts, " + failure.text());
    if (!unanswered.any()) warn_of_missing_costs(comparison, exact);
}

}  // namespace taikai
