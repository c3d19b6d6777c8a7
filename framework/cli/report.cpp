#include <iostream>

#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/feedback/feedback.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/report/outputs.hpp>

#include "options.hpp"
#include "progress.hpp"

namespace taikai::cli {
namespace {

std::optional<std::string> read_flat_table(const Arguments& arguments, OutputFormat format) {
    if (!arguments.has("table")) return std::nullopt;
    if (format == OutputFormat::json) throw InputError("--table", "JSON always holds every table");
    return flat_table_names[read_choice(arguments, "table", flat_table_names)];
}

int feedback_command(const Arguments& arguments, const Results& results) {
    for (const char* other : {"table", "anonymous", "format", "brief", "details"})
        if (arguments.has(other))
            throw InputError("--feedback", fmt::format("it only writes pages, so leave out --{}", other));
    ProgressLine progress;
    const FeedbackOptions options{
        .folder = arguments.required("feedback"),
        .solve_time = parse_duration(arguments.find("solve-time").value_or("500ms"), "--solve-time"),
        .plugin_paths = read_plugin_paths(arguments),
        .on_progress = [&](double done, const std::string& what) { progress.show(done, printable(what)); }};
    if (options.folder.empty()) throw InputError("--feedback", "it needs a folder");
    const std::size_t pages = write_feedback(results, options);
    progress.clear();
    std::cout << fmt::format("Wrote {} into {}.\n", counted(pages, "page"), printable(shown_path(options.folder)));
    return 0;
}

int report_command(const Arguments& arguments) {
    ReportStyle style{.format = read_format(arguments), .is_anonymous = arguments.has("anonymous")};
    style.flat_table = read_flat_table(arguments, style.format);
    style.is_brief = !style.flat_table && wants_brief_results(arguments);
    Results results(arguments.required_operand("a results folder"));
    results.look_for_rules(read_plugin_paths(arguments));
    if (arguments.has("feedback")) return feedback_command(arguments, results);
    if (arguments.has("solve-time")) throw InputError("--solve-time", "it goes with --feedback");
    const std::string next_commands = report_tournament(results, style, std::cout, std::cerr);
    if (style.is_anonymous)
        std::cerr << fmt::format("\nTo publish: {}\n", printable(shown_path(results.folder() / anonymous_report_name)));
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
                {"table", "T", "only this table, in full: players, seats, pairs, pairings, rounds or grades"},
                {"anonymous", "", "with aliases and none of the students' text; it writes report-anonymous.html"},
                {"feedback", "FOLDER", "write a page for each student there"},
                {"solve-time", "TIME", "with that, for finding the losing move of each game; default 500ms"},
                option::plugin_path},
    .examples = {"taikai report reports/othello", "taikai report reports/othello --table pairs --format csv",
                 "taikai report reports/class --feedback feedback"},
    .run = report_command,
});

}  // namespace
}  // namespace taikai::cli
