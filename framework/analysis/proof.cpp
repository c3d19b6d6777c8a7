#include "proof.hpp"

#include <algorithm>
#include <cmath>

#include <taikai/analysis/game_graph.hpp>
#include <taikai/players/roles.hpp>

namespace taikai {
namespace {

std::vector<int> values_from_scores(RemotePlayer& solver, const Line& line) {
    const auto scores = solver.ask(fresh_question(solver, line, 0).wanting(Wanted::scores)).numbers;
    if (!scores || std::ranges::any_of(*scores, [](double score) { return std::isnan(score); }))
        throw PlayerFault(FaultKind::error, "it gave no score for some move");
    std::vector<int> values;
    values.reserve(scores->size());
    for (const double score : *scores) values.push_back(as_final_score(line.position, score));
    return values;
}

}  // namespace

std::optional<Entrant> find_prover(const Position& game, const Catalog& catalog, std::uint64_t most_nodes) {
    if (std::optional<Entrant> solver = unbounded_solver(game, catalog)) return solver;
    return exact_search(game, catalog, most_nodes);
}

std::optional<Proof> prove(RemotePlayer& prover, const Line& line) {
    const Answer answer = prover.ask(fresh_question(prover, line, 0));
    if (!answer.value() || (answer.work.flags & TAIKAI_SOLVED) == 0) return std::nullopt;
    // Short of the end, a search can prove who wins, but not by how much.
    const bool knows_margin = is_solver(prover.entrant()) || (answer.work.flags & TAIKAI_TO_END) != 0;
    if (line.position.max_score() > 1 && !knows_margin) return std::nullopt;
    return Proof{as_final_score(line.position, answer.work.value), answer.move};
}

std::vector<int> prove_move_values(RemotePlayer& prover, const Line& line) {
    if (is_solver(prover.entrant())) return values_from_scores(prover, line);
    std::vector<int> values;
    for (const Move move : line.position.moves()) {
        Line next = line;
        next.play(move);
        while (next.play_forced_pass()) continue;
        const std::optional<Proof> proof =
            next.position.is_over() ? Proof{next.position.final_score()} : prove(prover, next);
        if (!proof) return {};
        values.push_back(value_for_side(line.position.side(), next.position, proof->value));
    }
    return values;
}

}  // namespace taikai
