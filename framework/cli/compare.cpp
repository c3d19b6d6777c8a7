#include <iostream>

#include <taikai/base/files.hpp>
#include <taikai/print/commands.hpp>

#include "compare_request.hpp"

namespace taikai::cli {
namespace {

CompareConfig read_compare_config(const Arguments& arguments) {
    if (arguments.operand() && arguments.has("config")) throw InputError("--config", "a CONFIG is given already");
    if (arguments.operand()) return load_compare_config(*arguments.operand(), read_plugin_paths(arguments));
    if (!arguments.has("config")) return {};
    const Config config = load_config(arguments.required("config"));
    return {.game = config.game, .plugin_paths = config.plugin_paths, .players = config.players};
}

int compare_command(const Arguments& typed) {
    const CompareConfig config = read_compare_config(typed);
    warn_of_all(config.warnings);
    const Arguments arguments = with_config_options(typed, config);
    const std::optional<OutputFormat> format = read_format_or_page(arguments);
    const int threads = read_threads(arguments);
    std::vector<std::string> warnings;
    ComparePlan plan = plan_comparison(read_compare_request(arguments, config), warnings);
    warn_of_all(warnings);

    ProgressLine progress;
    Comparison comparison = run_comparison(std::move(plan), with_progress(progress, "searches", threads));
    progress.clear();
    const std::vector<std::string> found = comparison.warnings;
    comparison.warnings.insert(comparison.warnings.begin(), warnings.begin(), warnings.end());
    if (const std::optional<std::string> page = arguments.find("page"))
        replace_file(*page, [&](std::ostream& out) { write_comparison_page(out, comparison); });
    if (format) print_comparison(std::cout, comparison, *format, arguments.has("totals"));
    else write_comparison_page(std::cout, comparison);
    warn_of_all(found);
    return unanswered_status(comparison.unanswered);
}

const CommandEntry compare_entry({
    .name = "compare",
    .group = Group::analysis,
    .operand = "[CONFIG]",
    .summary = "Compare the work that searches do on the same positions",
    .options = {option::game(),
                option::ai(true),
                option::config,
                option::moves,
                option::board,
                option::positions,
                option::random,
                option::plies,
                option::seed,
                {"depths", "LIST", "give each AI these depths in turn, such as 1..8 or 2,4,end"},
                {"baseline", "A", "show nodes as a share of this AI's"},
                {"by-ply", "", "also count the nodes at each ply"},
                {"totals", "", "leave out the rows by position"},
                {"move-time", "TIME", "each search's budget of time"},
                {"nodes", "N", "each search's budget of nodes"},
                option::timeout,
                option::threads,
                option::plugin_path,
                {"page", "FILE", "also write the page of --format html to this file"},
                option::format_or_page},
    .examples = {"taikai compare --game tictactoe --ai minimax --ai alphabeta --by-ply",
                 "taikai compare --game othello --ai alphabeta --ai pvs --random 20 --plies 16 --depths 1..6 --totals",
                 "taikai compare configs/node-counts.yaml"},
    .run = compare_command,
});

}  // namespace
}  // namespace taikai::cli
