#include <algorithm>
#include <iostream>

#include <fmt/format.h>

#include <taikai/analysis/game_graph.hpp>
#include <taikai/base/text.hpp>
#include <taikai/print/commands.hpp>

#include "analysis_options.hpp"

namespace taikai::cli {
namespace {

Position first_small_game() {
    const std::vector<Position> games = all_games();
    return *std::ranges::find_if(games, [](const Position& game) { return game.survey().is_small; });
}

void require_small(const Position& game, const std::string& place) {
    if (game.survey().is_small) return;
    throw InputError(place, fmt::format("{} {}. `taikai run` samples any game", game.game(), why_not_small(game)));
}

void add_exact_openings(const Config& config, ExactPlan& plan) {
    if (const int plies = config.openings.random_plies; plies > 0) {
        plan.openings = all_random_openings(config.game, plies);
        plan.openings_text = std::to_string(plies) + (plies == 1 ? " random ply" : " random plies");
    } else if (const std::filesystem::path& file = config.openings.file; !file.empty()) {
        plan.openings.clear();
        const auto add = [&](const FilePosition& opening) { plan.openings.push_back({opening.line.position}); };
        if (const auto warning = read_opening_file({file, config.openings.plies}, config.game, add)) warn(*warning);
        plan.openings_text = file.filename().string() + " (" + counted(plan.openings.size(), "opening") + ")";
    }
}

ExactPlan read_exact_plan(const Arguments& arguments) {
    if (!arguments.operand()) {
        const Position game =
            arguments.has("game") || arguments.has("config") ? read_game(arguments) : first_small_game();
        require_small(game, arguments.has("game") ? "--game" : "--config");
        return {.game = game, .entrants = read_entrants(arguments, game)};
    }
    if (arguments.has("config")) throw InputError("--config", "a CONFIG is given already");
    ConfigFlags flags{.ais = arguments.all("ai")};
    if (arguments.has("game")) flags.values["game"] = arguments.required("game");
    const Config config = load_config(*arguments.operand(), flags);
    require_small(config.game, *arguments.operand());
    warn_of_all(config.warnings);
    ExactPlan plan{.game = config.game, .gauntlet = config.format == Format::gauntlet};
    add_exact_openings(config, plan);
    plan.entrants = enter_players(config.players, config.game, read_catalog(arguments, config.plugin_paths));
    return plan;
}

int exact_command(const Arguments& arguments) {
    const OutputFormat format = read_format(arguments);
    ExactPlan plan = read_exact_plan(arguments);
    apply_limit_flags(arguments, plan.entrants);
    ProgressLine progress;
    const ExactResult result = exact_tournament(plan, with_progress(progress, "AIs", read_threads(arguments)));
    progress.clear();
    print_exact(std::cout, result, format);
    return unanswered_status(result.unanswered);
}

const CommandEntry exact_entry({
    .name = "exact",
    .group = Group::analysis,
    .operand = "[CONFIG]",
    .summary = "Work out a tournament's true probabilities in a small game",
    .options = {{"game", "G", "one of up to 500,000 positions, such as hex:size=3; default: tictactoe"},
                option::ai(true),
                option::config,
                option::timeout,
                option::threads,
                option::plugin_path,
                option::format},
    .examples = {"taikai exact --game tictactoe --ai random --ai win-block", "taikai exact configs/ladder.yaml"},
    .run = exact_command,
});

}  // namespace
}  // namespace taikai::cli
