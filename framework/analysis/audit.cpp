#include "audit.hpp"

#include <algorithm>
#include <map>

#include <taikai/analysis/game_graph.hpp>
#include <taikai/analysis/proof.hpp>

namespace taikai {
namespace {

// Both vectors follow position.moves(), and are empty until they are known.
struct Examination {
    std::vector<double> chances;
    bool sampled = false;
    std::vector<int> values;
    bool unproven = false;
};

std::vector<int> known_values(const TestPosition& test) {
    const Position& position = test.asked.position;
    if (has_perfect_values(position)) return perfect_move_values(position);
    if (test.passes()) return {};
    const std::map<Move, int> stated(test.stated.move_scores.begin(), test.stated.move_scores.end());
    std::vector<int> values;
    for (const Move move : position.moves()) {
        if (!stated.contains(move)) return {};
        values.push_back(as_final_score(position, stated.at(move)));
    }
    return values;
}

void ask_prover(RemotePlayer& prover, const Line& line, Examination& exam) {
    exam.values = prove_move_values(prover, line);
    exam.unproven = exam.values.empty();
}

std::vector<double> sample_chances(RemotePlayer& player, const Line& line, std::uint64_t seed, std::size_t most) {
    constexpr std::size_t samples_at_a_time = 1024;
    const GameMoves moves = line.position.moves();
    const std::size_t samples = moves.size() == 1 ? 1 : most;
    std::vector<double> chances(moves.size());
    for (std::size_t first = 0; first < samples; first += samples_at_a_time) {
        std::vector<Question> questions;
        for (std::size_t sample = first; sample < std::min(samples, first + samples_at_a_time); ++sample)
            questions.push_back(fresh_question(player, line, seed + sample));
        for (const Answer& answer : player.ask_all(questions))
            ++chances[static_cast<std::size_t>(std::ranges::find(moves, answer.move) - moves.begin())];
    }
    for (double& chance : chances) chance /= static_cast<double>(samples);
    return chances;
}

void ask_examinee(RemotePlayer& player, const Line& line, const AuditPlan& plan, Examination& exam) {
    const std::uint64_t seed = mix(plan.seed) ^ line.position.hash();
    exam.chances = steady_probabilities(player, {{&line, seed}}).front();
    exam.sampled = exam.chances.empty();
    if (exam.sampled) exam.chances = sample_chances(player, line, seed, plan.samples);
}

Unanswered examine(const AuditPlan& plan, const PoolOptions& options, std::vector<Examination>& exams) {
    std::vector<PoolTask> tasks;
    for (std::size_t i = 0; i < exams.size(); ++i) {
        const Line& line = plan.set.positions[i].asked;
        Examination& exam = exams[i];
        tasks.push_back({&plan.entrant, [&](RemotePlayer& player) { ask_examinee(player, line, plan, exam); }});
        if (exam.values.empty() && plan.prover)
            tasks.push_back({&*plan.prover, [&](RemotePlayer& prover) { ask_prover(prover, line, exam); }});
    }
    return run_tasks(tasks, options);
}

// Its wrong_moves are empty if there is no mistake.
Mistake find_mistake(const Line& line, const Examination& exam) {
    Mistake mistake{.line = line, .value = std::ranges::max(exam.values)};
    const GameMoves moves = line.position.moves();
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (exam.values[i] == mistake.value) mistake.best_moves.push_back(moves[i]);
        else if (exam.chances[i] > 0) mistake.wrong_moves.push_back({moves[i], exam.chances[i], exam.values[i]});
    }
    std::ranges::stable_sort(mistake.wrong_moves, {}, &AuditedMove::value);
    return mistake;
}

// Follows the AI's own play from the start, from each seat, against every reply.
void trace_own_play(const std::vector<Examination>& exams, Audit& audit) {
    const GameGraph& graph = GameGraph::of(audit.game);
    for (const int side : {0, 1}) {
        std::vector<bool> reached(graph.nodes().size());
        reached[0] = true;
        bool loses = false;
        auto exam = exams.begin();  // one for each node that has a choice
        for (std::size_t at = 0; at < reached.size(); ++at) {
            const GameGraph::Node& node = graph.nodes()[at];
            if (node.outcome != Outcome::ongoing) {
                loses = loses || (reached[at] && node.side == side && node.value < 0);
                continue;
            }
            const std::vector<double> chances = node.has_choice() ? exam++->chances : std::vector{1.0};
            for (std::size_t edge = node.first_edge; reached[at] && edge < node.end_edge; ++edge)
                if (node.side != side || chances[edge - node.first_edge] > 0) reached[graph.edges()[edge]] = true;
        }
        audit.never_loses[static_cast<std::size_t>(side)] = !loses;
        for (Mistake& mistake : audit.mistakes)
            if (mistake.line.position.side() == side)
                mistake.reachable = reached[graph.find(mistake.line.position).value()];
    }
}

auto mistake_rank(const Mistake& mistake) {
    const int worst = mistake.wrong_moves.front().value;
    return std::tuple(mistake.reachable.value_or(false), mistake.changes_outcome() && worst < 0,
                      mistake.changes_outcome(), mistake.value - worst);
}

}  // namespace

bool Mistake::changes_outcome() const { return sign_of(wrong_moves.front().value) != sign_of(value); }

PositionSet all_positions(const Position& game) {
    PositionSet set;
    const GameGraph& graph = GameGraph::of(game);
    for (std::size_t at = 0; at < graph.nodes().size(); ++at)
        if (graph.nodes()[at].has_choice()) set.positions.emplace_back(FilePosition{.line = graph.line(at)});
    return set;
}

bool knows_answers(const TestPosition& position) {
    return has_perfect_values(position.asked.position) || !known_values(position).empty();
}

Audit run_audit(const AuditPlan& plan, const PoolOptions& options) {
    const std::vector<TestPosition>& positions = plan.set.positions;
    Audit audit{.ai = plan.entrant.spec.name, .game = plan.entrant.game, .samples = plan.samples};
    audit.warnings = plan.set.warnings;
    std::vector<Examination> exams(positions.size());
    for (std::size_t i = 0; i < exams.size(); ++i) exams[i].values = known_values(positions[i]);
    audit.unanswered = examine(plan, options, exams);

    for (std::size_t i = 0; i < exams.size(); ++i) {
        audit.unproven += exams[i].unproven ? 1 : 0;
        if (exams[i].chances.empty() || exams[i].values.empty()) continue;
        Mistake mistake = find_mistake(positions[i].asked, exams[i]);
        const bool optimal = mistake.wrong_moves.empty();
        ++audit.positions;
        audit.optimal += optimal ? 1 : 0;
        audit.keeps_outcome += optimal || !mistake.changes_outcome() ? 1 : 0;
        audit.trivial += mistake.best_moves.size() == exams[i].values.size() ? 1 : 0;
        audit.sampled += exams[i].sampled ? 1 : 0;
        const bool is_listed = plan.whole_game || has_perfect_values(positions[i].asked.position);
        audit.stated += !is_listed && knows_answers(positions[i]) ? 1 : 0;
        if (!optimal) audit.mistakes.push_back(std::move(mistake));
    }
    if (plan.whole_game && audit.positions == exams.size()) trace_own_play(exams, audit);
    std::ranges::stable_sort(audit.mistakes, std::greater(), mistake_rank);
    return audit;
}

}  // namespace taikai
