#include <csignal>
#include <iostream>

#include <taikai/base/files.hpp>
#include <taikai/plan/old_openings.hpp>
#include <taikai/plan/opening_advice.hpp>
#include <taikai/print/commands.hpp>
#include <taikai/process/signals.hpp>
#include <taikai/report/outputs.hpp>
#include <taikai/tournament/run.hpp>

#include "options.hpp"
#include "run_status.hpp"

namespace taikai::cli {
namespace {

// Each replaces the config's key of that meaning.
std::vector<Option> config_options() {
    std::vector<Option> options = playing_options();
    options.insert(options.begin() + 1, {"games", "N", "for each pair of players (default 100)"});
    options.insert(options.end(), {{"tournament", "T", "round-robin (default), gauntlet, swiss or knockout"},
                                   {"rounds", "N", "of a Swiss (default: as many as a knockout would have)"},
                                   {"anchor", "PLAYER", "the player rated 0"},
                                   {"sprt", "ELO0,ELO1", "stop a match of two as soon as it is decided"}});
    return options;
}

Config read_config(const Arguments& arguments) {
    ConfigFlags flags{.ais = arguments.all("ai"), .plugin_paths = arguments.all("plugin-path")};
    flags.values = given_values(arguments, config_options());
    flags.submissions = arguments.all("submissions");
    if (arguments.has("no-sandbox") && !flags.values.emplace("sandbox", "false").second)
        throw InputError("--no-sandbox", "--sandbox says the opposite");
    if (flags.values.empty() && flags.ais.empty() && flags.submissions.empty())
        arguments.required_operand("a config, or --game and two --ai");
    return load_config(arguments.operand().value_or(""), flags);
}

void show_plan(Plan& plan, const std::filesystem::path& folder, OutputFormat format) {
    plan.prepare(ScratchFolder().path(), {});
    RunInfo info = plan.info();
    if (const auto warning = repeat_forecast(plan.config(), info.opening_supply)) info.warnings.push_back(*warning);
    warn_of_all(info.execution.incidents);
    warn_of_all(info.warnings);
    print_plan(std::cout, info, plan.matches(), folder, format);
}

int run_command(const Arguments& arguments) {
    const OutputFormat format = read_format(arguments);
    const bool dry_run = arguments.has("dry-run");
    const std::unique_ptr<Cluster> cluster = dry_run ? nullptr : Cluster::join();
    catch_interrupts();
    const auto folder_of = [&](const Config& config) -> std::filesystem::path {
        return arguments.find("out").value_or(default_folder(config.name));
    };
    if (cluster && !cluster->is_leader()) {
        assist_tournament(*cluster, [&] { return read_config(arguments); }, folder_of);
        return 0;
    }
    Config config = read_config(arguments);
    const std::filesystem::path folder = folder_of(config);
    if (folder.empty()) throw InputError("--out", "it needs a folder");
    const bool keeps_old_openings = !arguments.has("fresh") && has_old_default_openings(folder, config);
    if (keeps_old_openings) keep_old_default_openings(config);
    if (cluster) cluster->send_briefing({keeps_old_openings});
    Plan plan(std::move(config));
    if (dry_run) {
        show_plan(plan, folder, format);
        return 0;
    }
    RunStatus status(plan, folder);
    // mpirun gives each rank a terminal, even when its own output goes to a file.
    const ReportStyle style{format, !cluster && wants_brief_results(arguments)};
    std::string next_commands;
    const auto report = [&] {
        status.clear();
        std::signal(SIGPIPE, SIG_IGN);  // a reader that has left does not make the run a failure
        next_commands = report_tournament(Results(folder, Results::Check::none), style, std::cout, std::cerr);
    };
    const bool finished = run_tournament(plan, {folder, arguments.has("fresh"), cluster.get()},
                                         {[&](const Execution& execution) { status.start(execution); },
                                          [&](const Progress& progress) { status.show(progress); }, report});
    status.end(finished);
    std::cout << next_commands;
    return finished ? 0 : 130;
}

std::vector<Option> run_options() {
    std::vector<Option> options = config_options();
    options.insert(options.begin() + 1, option::ai(true));
    options.insert(options.end(), {{"no-sandbox", "", "run submissions without one, if you trust them"},
                                   {"submissions", "PATH", "add a player for each student in this folder or zip", true},
                                   {"out", "DIR", "where the results go (default: reports/NAME)"},
                                   {"fresh", "", "set the stored games aside and play them all again"},
                                   {"dry-run", "", "check everything and print the plan, but play nothing"},
                                   option::plugin_path,
                                   option::details,
                                   option::format});
    return options;
}

const CommandEntry run_entry({
    .name = "run",
    .group = Group::tournaments,
    .operand = "[CONFIG]",
    .summary = "Play a tournament, or the games that it still lacks",
    .options = run_options(),
    .examples = {"taikai run configs/othello.yaml",
                 "taikai run --game connect4 --ai random --ai alphabeta:depth=4 --games 200",
                 "taikai run --game othello --submissions class.zip --games 10"},
    .run = run_command,
});

}  // namespace
}  // namespace taikai::cli
