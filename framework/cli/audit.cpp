#include <algorithm>
#include <iostream>

#include <fmt/format.h>

#include <taikai/analysis/proof.hpp>
#include <taikai/base/text.hpp>
#include <taikai/print/commands.hpp>

#include "analysis_options.hpp"

namespace taikai::cli {
namespace {

AuditPlan read_audit_plan(const Arguments& arguments) {
    constexpr std::size_t usual_count = 100;
    constexpr std::int64_t usual_nodes = 300'000;
    const auto most_nodes = read_integer(arguments, "solve-nodes", usual_nodes, 1, std::int64_t{1} << 53);
    const Position game = read_game(arguments);
    const int usual_plies = game.survey().endgame_plies;
    AuditPlan plan{.samples = static_cast<std::size_t>(read_integer(arguments, "samples", 16, 1, 1'000'000)),
                   .seed = read_seed(arguments)};
    std::optional<PositionSet> chosen = read_positions(arguments, game, usual_count, usual_plies);
    plan.whole_game = !chosen && game.survey().is_small;
    if (chosen) plan.set = std::move(*chosen);
    else if (plan.whole_game) plan.set = all_positions(game);
    else plan.set = random_positions(game, usual_count, usual_plies, plan.seed, "");

    std::vector<Entrant> entrants = read_entrants(arguments, game);
    apply_limit_flags(arguments, entrants);
    plan.entrant = entrants.front();
    if (std::ranges::all_of(plan.set.positions, knows_answers)) return plan;
    plan.prover = find_prover(game, Catalog(), static_cast<std::uint64_t>(most_nodes));
    if (!plan.prover) throw InputError("", "an audit needs a solver, and none plays " + std::string(game.game()));
    return plan;
}

void refuse_unproven(const AuditPlan& plan, const Audit& audit) {
    if (audit.unproven < plan.set.positions.size()) return;
    throw InputError("", fmt::format("no solver plays {}, and an exact search could not solve every move of {} in {} "
                                     "each. Take later positions with --plies, raise --solve-nodes, or give a file "
                                     "that scores every move with --positions",
                                     audit.game.game(), audit.unproven == 1 ? "this position" : "any position",
                                     counted(plan.prover.value().spec.limits.nodes.value_or(0), "node")));
}

int audit_command(const Arguments& arguments) {
    const OutputFormat format = read_format(arguments);
    const auto most_drawn = static_cast<std::size_t>(read_integer(arguments, "show", 5, 0, 1'000'000));
    const AuditPlan plan = read_audit_plan(arguments);
    warn_of_all(plan.set.warnings);
    ProgressLine progress;
    const Audit audit = run_audit(plan, with_progress(progress, "questions", read_threads(arguments)));
    progress.clear();
    refuse_unproven(plan, audit);
    print_audit(std::cout, audit, format, most_drawn);
    return unanswered_status(audit.unanswered);
}

const CommandEntry audit_entry({
    .name = "audit",
    .group = Group::analysis,
    .summary = "Check an AI's choices against perfect play",
    .options = {option::game(),
                option::ai(false),
                option::config,
                option::positions,
                option::random,
                option::plies,
                option::moves,
                option::board,
                option::seed,
                {"samples", "N", "moves to ask for where the AI gives no probabilities; default 16"},
                {"solve-nodes", "N", "for solving each move in a large game without a solver; default 300000"},
                {"show", "N", "mistakes to draw; default 5"},
                option::timeout,
                option::threads,
                option::plugin_path,
                option::format},
    .examples = {"taikai audit --game tictactoe --ai win-block",
                 "taikai audit --game othello --ai alphabeta:depth=4 --random 100 --plies 48"},
    .run = audit_command,
});

}  // namespace
}  // namespace taikai::cli
