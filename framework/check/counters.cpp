#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <taikai/check/subject.hpp>

namespace taikai::check {
namespace {

void check_one_move(const Subject& subject, const Exchange& exchange) {
    constexpr double most_nodes_a_second = 1e11;
    const taikai_work& work = exchange.answer.work;
    const auto demand = [&](bool holds, const std::string& found, const char* advice) {
        if (!holds) throw CheckFailed(subject.where(exchange.history) + ": it reported " + found, advice);
    };
    const auto at_most = [&](const char* part, std::uint64_t count, const char* whole, std::uint64_t total) {
        demand(count <= total, fmt::format("{} = {}, but {} = {}", part, count, whole, total),
               "Count a node on each entry into the search, and a cutoff once for a node that stops with a move "
               "unsearched. Every other counter counts some of those.");
    };
    at_most("cutoffs", work.cutoffs, "nodes", work.nodes);
    at_most("visited", work.visited, "nodes", work.nodes);
    at_most("first_move_cutoffs", work.first_move_cutoffs, "cutoffs", work.cutoffs);
    if (work.skipped_moves > 0) at_most("cutoffs", work.cutoffs, "skipped_moves", work.skipped_moves);
    demand(static_cast<double>(work.nodes) <= most_nodes_a_second * exchange.answer.seconds + 1e6,
           fmt::format("{} nodes, more than it had time for", work.nodes), "Start each move's count at 0.");
    demand(work.depth <= TAIKAI_MAX_PLY, fmt::format("a depth of {}", work.depth),
           "Report the plies of the last search that it finished.");
    demand(std::isfinite(work.value), "a value that is not finite", "Use a large number for a win, not infinity.");
    if (subject.entrant().is_engine()) return;
    const auto undeclared = std::span(work.counters).subspan(subject.entrant().ai.counters.size());
    demand(std::ranges::count(undeclared, 0U) == std::ssize(undeclared), "a counter that it has not declared",
           "Name each of its own counters in .counters, separated by spaces.");
}

// Trees shrink towards the end of a game, so counts that only ever grow are sums.
bool is_running_total(const Transcript& played) {
    constexpr std::size_t least_steps = 10;
    std::size_t steps = 0;
    for (const PlayedGame& game : played) {
        for (std::size_t i = 1; i < game.exchanges.size(); ++i, ++steps)
            if (game.exchanges[i].answer.work.nodes <= game.exchanges[i - 1].answer.work.nodes) return false;
    }
    return steps >= least_steps;
}

}  // namespace

Finding check_counters(const Subject& subject, const Transcript& played) {
    bool any = false;
    for (const PlayedGame& game : played) {
        for (const Exchange& exchange : game.exchanges) {
            check_one_move(subject, exchange);
            any = any || exchange.answer.work.nodes > 0 || exchange.answer.work.playouts > 0;
        }
    }
    if (is_running_total(played))
        throw CheckFailed("its nodes grow with every move of every game",
                          "Report each move's nodes, not a running total.");
    if (!any && subject.entrant().ai.kind == "search")
        throw CheckFailed("it is declared a search, but reports no nodes", "Write ++turn.work().nodes in the search.");
    return any ? Finding{} : skipped("it reports no nodes");
}

}  // namespace taikai::check
