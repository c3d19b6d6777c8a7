#include <csignal>
#include <iostream>

#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/print/tuning.hpp>
#include <taikai/process/signals.hpp>
#include <taikai/report/outputs.hpp>
#include <taikai/tuning/run_tuning.hpp>

#include "options.hpp"
#include "progress.hpp"

namespace taikai::cli {
namespace {

// Each replaces the key of that meaning under `tune`.
std::vector<Option> tuning_options() {
    return {{"player", "NAME", "which of the config's players to tune"},
            {"games", "N", "for the tuning; default 2,500 for each parameter, and at least 5,000"},
            {"match-games", "N", "for the closing match; default a tenth of those, from 200 to 2,000"},
            {"parallel", "N", "the most threads that it can use, on all ranks; default 32"}};
}

TuneConfig read_tune_config(const Arguments& arguments) {
    ConfigFlags flags{.ais = arguments.all("ai"), .plugin_paths = arguments.all("plugin-path")};
    flags.values = given_values(arguments, playing_options());
    if (flags.ais.empty()) arguments.required_operand("a config, or --game, --ai and --param");
    return load_tune_config(arguments.operand().value_or(""), flags,
                            {given_values(arguments, tuning_options()), arguments.all("param")});
}

// Not the tournament's own folder, whose report the closing match would replace.
std::filesystem::path tuning_folder(const Arguments& arguments, const Config& config) {
    if (!arguments.has("out")) return default_folder(config.name + "-tuning");
    if (arguments.required("out").empty()) throw InputError("--out", "it needs a folder");
    return arguments.required("out");
}

void show_steps(ProgressLine& line, const TuningResult& tuning) {
    std::string text =
        fmt::format("Tuning: {} / {} games", with_commas(tuning.games), with_commas(tuning.planned_games));
    if (const auto each = quotient(tuning.seconds, tuning.games - tuning.games_reused); each && tuning.seconds > 1) {
        const double left = std::ceil(*each * static_cast<double>(tuning.planned_games - tuning.games));
        text += fmt::format("  {} left", duration_text(std::chrono::duration<double>(left)));
    }
    line.show(quotient(tuning.games, tuning.planned_games), text);
}

void report_tuning(const TuningResult& tuning, bool has_match, const std::filesystem::path& folder,
                   OutputFormat format) {
    std::optional<Summary> match;
    if (has_match) match = summarize_and_write_report(Results(folder, Results::Check::none));
    const TuningReport report{tuning, match ? &*match : nullptr};
    replace_file(folder / "tuning.json", [&](std::ostream& out) { write_tuning_json(out, report); });
    replace_file(folder / "tuning.html", [&](std::ostream& out) { write_tuning_page(out, report); });
    std::signal(SIGPIPE, SIG_IGN);  // a reader that has left does not make the tuning a failure
    print_tuning(std::cout, report, format);
    std::cout.flush();
    warn_of_all(tuning_warnings(report));
    warn_of_all(tuning.incidents);
}

int tune_command(const Arguments& arguments) {
    const OutputFormat format = read_format(arguments);
    const std::unique_ptr<Cluster> cluster = Cluster::join();
    catch_interrupts();
    if (cluster && !cluster->is_leader()) {
        const auto load = [&] { return TuningPlan(read_tune_config(arguments)).plan().config(); };
        assist_tournament(*cluster, load, [&](const Config& config) { return tuning_folder(arguments, config); });
        return 0;
    }
    TuningPlan tuning(read_tune_config(arguments));
    const std::filesystem::path folder = tuning_folder(arguments, tuning.plan().config());
    if (cluster) cluster->send_briefing({});

    ProgressLine line;
    const auto started = [&](const TuningResult& stored) {
        if (stored.games_reused == 0) return;
        std::cerr << fmt::format("Reusing {} from {}; --fresh replays all.\n",
                                 counted(stored.games_reused, "stored game"), printable(shown_path(folder)));
    };
    const auto match_progressed = [&](const Progress& match) {
        line.show(
            quotient(match.done, match.done + match.left),
            fmt::format("Closing match: {} / {} games", with_commas(match.done), with_commas(match.done + match.left)));
    };
    const auto ended = [&](const TuningResult& result, bool has_match) {
        line.clear();
        report_tuning(result, has_match, folder, format);
    };
    const bool finished =
        run_tuning(tuning, {folder, arguments.has("fresh"), cluster.get()},
                   {started, [&](const TuningResult& now) { show_steps(line, now); }, match_progressed, ended});
    std::cerr << fmt::format("\nCharts: {}\n", printable(shown_path(folder / "tuning.html")));
    if (!finished) std::cerr << "Interrupted. The finished steps are stored; run it again without --fresh to go on.\n";
    return finished ? 0 : 130;
}

std::vector<Option> tune_options() {
    std::vector<Option> options{option::ai(false),
                                {"param", "NAME=MIN..MAX", "tune this one, in place of the config's; repeat it", true}};
    std::ranges::copy(tuning_options(), std::back_inserter(options));
    std::ranges::copy(playing_options(), std::back_inserter(options));
    options.insert(options.end(), {{"out", "DIR", "where the results go (default: reports/NAME-tuning)"},
                                   {"fresh", "", "set the stored steps aside and play them all again"},
                                   option::plugin_path,
                                   option::format});
    return options;
}

const CommandEntry tune_entry({
    .name = "tune",
    .group = Group::authors,
    .operand = "[CONFIG]",
    .summary = "Find better values for a player's numbers, and test them",
    .options = tune_options(),
    .examples = {"taikai tune --game connect4 --ai mcts:playouts=100 --param exploration=0.1..3 --games 2000"},
    .run = tune_command,
});

}  // namespace
}  // namespace taikai::cli
