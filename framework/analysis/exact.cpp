#include "exact.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

#include <taikai/analysis/game_graph.hpp>
#include <taikai/analysis/positions.hpp>
#include <taikai/games/notation.hpp>

namespace taikai {
namespace {

using Shares = std::vector<double>;  // by node of the graph

struct Policy {
    std::vector<double> chances;    // by edge of the graph
    std::optional<Line> silent_in;  // where the AI gave none
};

Shares opening_shares(const GameGraph& graph, const std::vector<WeightedOpening>& openings) {
    Shares shares(graph.nodes().size());
    for (const WeightedOpening& opening : openings) {
        const std::optional<std::size_t> node = graph.find(opening.position);
        if (!node) throw InputError("", "no game leads to the opening \"" + position_text(opening.position) + "\"");
        shares[*node] += opening.weight;
    }
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares) share /= total;
    return shares;
}

// The end of the nodes from `begin` on of which none is another's child.
std::size_t end_of_layer(const GameGraph& graph, std::size_t begin) {
    constexpr std::size_t most_at_a_time = 4096;
    std::size_t end = std::min(graph.nodes().size(), begin + most_at_a_time);
    for (std::size_t at = begin; at < end; ++at)
        for (std::size_t edge = graph.nodes()[at].first_edge; edge < graph.nodes()[at].end_edge; ++edge)
            end = std::min<std::size_t>(end, graph.edges()[edge]);
    return end;
}

// It asks only where the AI can get to, and so a layer at a time.
Policy ask_policy(RemotePlayer& player, const GameGraph& graph, const Shares& openings) {
    Policy policy{.chances = std::vector<double>(graph.edges().size())};
    // Bit s is set where the AI can get to when it plays side s.
    std::vector<unsigned> seats(openings.size());
    std::ranges::transform(openings, seats.begin(), [](double share) { return share > 0 ? 3U : 0U; });
    const auto is_asked = [&](std::size_t at) {
        const GameGraph::Node& node = graph.nodes()[at];
        const bool is_its_turn = (seats[at] & 1U << node.side) != 0;
        return is_its_turn && node.has_choice();
    };
    for (std::size_t begin = 0, end = 0; begin < seats.size(); begin = end) {
        end = end_of_layer(graph, begin);
        std::deque<Line> lines;
        std::vector<SeededLine> to_ask;
        for (std::size_t at = begin; at < end; ++at)
            if (is_asked(at)) to_ask.push_back({&lines.emplace_back(graph.line(at)), at});
        const std::vector<std::vector<double>> answers = steady_probabilities(player, to_ask);
        auto answer = answers.begin();
        for (std::size_t at = begin; at < end; ++at) {
            const GameGraph::Node& node = graph.nodes()[at];
            if (node.must_pass) policy.chances[node.first_edge] = 1;
            if (is_asked(at)) {
                if (answer->empty()) return {.silent_in = graph.line(at)};
                std::ranges::copy(*answer++, &policy.chances[node.first_edge]);
            }
            const unsigned waiting_seats = seats[at] & ~(1U << node.side);
            for (std::size_t edge = node.first_edge; edge < node.end_edge; ++edge)
                seats[graph.edges()[edge]] |= policy.chances[edge] > 0 ? seats[at] : waiting_seats;
        }
    }
    return policy;
}

std::array<double, 3> outcome_chances(const GameGraph& graph, const Policy& first, const Policy& second,
                                      Shares shares) {
    std::array<double, 3> outcomes{};
    for (std::size_t at = 0; at < shares.size(); ++at) {
        if (shares[at] == 0) continue;
        const GameGraph::Node& node = graph.nodes()[at];
        if (node.outcome != Outcome::ongoing) outcomes[static_cast<std::size_t>(node.outcome)] += shares[at];
        const std::vector<double>& chances = (node.side == 0 ? first : second).chances;
        for (std::size_t edge = node.first_edge; edge < node.end_edge; ++edge)
            shares[graph.edges()[edge]] += shares[at] * chances[edge];
    }
    // Rounding must not leave a certain outcome just beside 1.
    const double total = outcomes[0] + outcomes[1] + outcomes[2];
    for (double& chance : outcomes) chance /= total;
    return outcomes;
}

std::vector<ExactStanding> exact_standings(const ExactResult& result) {
    std::vector<ExactStanding> standings;
    standings.reserve(result.names.size());
    for (std::size_t player = 0; player < result.names.size(); ++player) standings.push_back({player});
    for (const auto& [first, second, chances] : result.pairings) {
        if (first == second && standings.size() > 1) continue;
        for (const auto& [player, winning] : {std::pair(first, 0UL), std::pair(second, 2UL)}) {
            standings[player].wins += chances[winning];
            standings[player].draws += chances[1];
            standings[player].losses += chances[2 - winning];
        }
    }
    std::erase_if(standings, [](const ExactStanding& row) { return row.score() + row.losses == 0; });
    for (ExactStanding& row : standings) {
        const double games = row.wins + row.draws + row.losses;
        row = {row.player, row.wins / games, row.draws / games, row.losses / games};
    }
    std::ranges::stable_sort(standings, std::greater(), &ExactStanding::score);
    return standings;
}

void refuse_silent_ais(const std::vector<Entrant>& entrants, const std::vector<Policy>& policies) {
    std::string cause;
    for (std::size_t i = 0; i < policies.size(); ++i) {
        const std::optional<Line>& line = policies[i].silent_in;
        if (!line) continue;
        cause += entrants[i].spec.name + " gives no move probabilities";
        if (!line->moves.empty()) cause.append(" ").append(where_in_game(*line));
        cause += ". ";
    }
    if (cause.empty()) return;
    throw InputError("", cause +
                             "An exact result needs them: C++ gives them through candidates(), score() or "
                             "probabilities(), C through TAIKAI_PROBABILITIES, and a script as a list of moves. They "
                             "do not count if the AI used chance to find them: list all the moves that it might draw "
                             "instead. `taikai run` and `taikai audit` work without them, by sampling.");
}

}  // namespace

std::vector<WeightedOpening> all_random_openings(const Position& game, int plies) {
    const GameGraph& graph = GameGraph::of(game);
    const std::vector<GameGraph::Node>& nodes = graph.nodes();
    Shares shares(nodes.size());
    shares[0] = 1;
    for (int ply = 0; ply < plies; ++ply) {
        Shares next(nodes.size());
        for (std::size_t at = 0; at < nodes.size(); ++at)
            for (std::size_t edge = nodes[at].first_edge; edge < nodes[at].end_edge; ++edge)
                next[graph.edges()[edge]] +=
                    shares[at] / static_cast<double>(nodes[at].end_edge - nodes[at].first_edge);
        shares = std::move(next);
    }
    std::vector<WeightedOpening> openings;
    for (std::size_t at = 0; at < nodes.size(); ++at)
        if (shares[at] > 0 && nodes[at].outcome == Outcome::ongoing)
            openings.push_back({graph.line(at).position, shares[at]});
    return openings;
}

ExactResult exact_tournament(const ExactPlan& plan, const PoolOptions& options) {
    const GameGraph& graph = GameGraph::of(plan.game);
    const Shares openings = opening_shares(graph, plan.openings);
    std::vector<Policy> policies(plan.entrants.size());
    std::vector<PoolTask> tasks;
    for (std::size_t i = 0; i < policies.size(); ++i) {
        const auto ask = [&, i](RemotePlayer& player) { policies[i] = ask_policy(player, graph, openings); };
        tasks.push_back({&plan.entrants[i], ask});
    }
    ExactResult result{.game = plan.game, .openings = plan.openings_text, .unanswered = run_tasks(tasks, options)};
    refuse_silent_ais(plan.entrants, policies);

    std::vector<std::size_t> answered;
    for (std::size_t i = 0; i < policies.size(); ++i) {
        if (policies[i].chances.empty()) continue;
        answered.push_back(i);
        result.names.push_back(plan.entrants[i].spec.name);
    }
    for (std::size_t first = 0; first < answered.size(); ++first) {
        for (std::size_t second = 0; second < answered.size(); ++second) {
            if (plan.gauntlet && answered[first] != 0 && answered[second] != 0) continue;
            result.pairings.push_back(
                {first, second,
                 outcome_chances(graph, policies[answered[first]], policies[answered[second]], openings)});
        }
    }
    result.standings = exact_standings(result);
    return result;
}

}  // namespace taikai
