#include <iostream>

#include <taikai/report/outputs.hpp>

#include "options.hpp"

namespace taikai::cli {
namespace {

std::optional<std::string> read_flat_table(const Arguments& arguments, OutputFormat format) {
    if (!arguments.has("table")) return std::nullopt;
    if (format == OutputFormat::json) throw InputError("--table", "JSON always holds every table");
    return flat_table_names[read_choice(arguments, "table", flat_table_names)];
}

int report_command(const Arguments& arguments) {
    ReportStyle style{.format = read_format(arguments)};
    style.flat_table = read_flat_table(arguments, style.format);
    style.is_brief = !style.flat_table && wants_brief_results(arguments);
    Results results(arguments.required_operand("a results folder"));
    results.look_for_rules(read_plugin_paths(arguments));
    const std::string next_commands = report_tournament(results, style, std::cout, std::cerr);
    if (!next_commands.empty() && !arguments.has("brief")) std::cout << '\n' << next_commands;
    return 0;
}

const CommandEntry report_entry({
    .name = "report",
    .group = Group::tournaments,
    .operand = "DIR",
    .summary = "Print stored results, and rebuild summary.json and report.html",
    .options = {option::format,
                option::details,
                {"brief", "", "only the one screen that a terminal gets, also through a pipe or as markdown"},
                {"table", "T", "only this table, in full: players, seats, pairs or pairings"},
                option::plugin_path},
    .examples = {"taikai report reports/othello", "taikai report reports/othello --table pairs --format csv"},
    .run = report_command,
});

}  // namespace
}  // namespace taikai::cli
