#include <ostream>
#include <ranges>

#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/report/outputs.hpp>
#include <taikai/report/telling_losses.hpp>
#include <taikai/rules/loaded_game.hpp>
#include <taikai/summary/remarks.hpp>

namespace taikai {
namespace {

void print_json(std::ostream& out, const Summary& summary, PairLists lists) {
    JsonWriter json(out);
    write_summary_json(json, summary, lists);
}

void write_report_files(const Results& results, const Summary& summary) {
    // That is 200 players in a round robin. At 1,000 the lists would take 300 MB, written anew by every run.
    constexpr std::size_t most_listed_pairs = 20'000;
    const PairLists lists = summary.pairs.size() <= most_listed_pairs ? PairLists::included : PairLists::left_out;
    replace_file(results.folder() / "summary.json", [&](std::ostream& out) { print_json(out, summary, lists); });
    replace_file(results.folder() / "report.html",
                 [&](std::ostream& out) { write_html_report(out, results, summary); });
    if (summary.info.has_students())
        replace_file(results.folder() / "grades.csv",
                     [&](std::ostream& out) { print_flat_table(out, summary, "grades", OutputFormat::csv); });
}

void print_warnings(const Summary& summary, std::ostream& warnings) {
    constexpr std::size_t most_incidents = 10;
    for (const std::string& warning : tournament_warnings(summary))
        warnings << "warning: " << printable(warning) << '\n';
    const std::vector<std::string>& incidents = summary.info.execution.incidents;
    for (const std::string& incident : incidents | std::views::take(most_incidents))
        warnings << "warning: incident: " << printable(incident) << '\n';
    if (incidents.size() > most_incidents)
        warnings << "warning: summary.json lists all " << counted(incidents.size(), "incident") << '\n';
}

// One that forfeits needs mending more than one that is only weak.
std::optional<std::size_t> loser_to_look_at(const Results& results, const Summary& summary) {
    if (summary.standings.empty() || is_absent(summary.info.game)) return std::nullopt;
    const std::vector<std::size_t> failing = summary.select(summary.standings, &PlayerTally::has_forfeits);
    const std::size_t loser = failing.empty() ? summary.standings.back() : failing.back();
    return telling_losses(results, summary, loser).empty() ? std::nullopt : std::optional(loser);
}

std::string next_commands(const Results& results, const Summary& summary) {
    std::string lines = fmt::format("All tables: taikai report {} --details\n", printable(summary.folder_word()));
    if (summary.info.has_students())
        lines += fmt::format("A page for each student: taikai report {} --feedback feedback\n",
                             printable(summary.folder_word()));
    if (const std::optional<std::size_t> loser = loser_to_look_at(results, summary))
        lines +=
            printable(fmt::format("Why {} lost: {}", summary.name_of(*loser), summary.replay_command(*loser))) + '\n';
    return lines;
}

}  // namespace

Summary summarize_and_write_report(const Results& results) {
    Summary summary = summarize(results);
    write_report_files(results, summary);
    return summary;
}

std::string report_tournament(const Results& results, const ReportStyle& style, std::ostream& out,
                              std::ostream& warnings) {
    const auto& [format, is_brief, flat_table, is_anonymous] = style;
    Summary summary = summarize(results);
    std::optional<Disguise> disguise;
    if (is_anonymous) disguise.emplace(summary.info);
    // The files come first: a reader such as `head`, or mpirun after Ctrl-C, may end us while we print.
    std::exception_ptr failure;
    try {
        if (!disguise) write_report_files(results, summary);
        else
            replace_file(results.folder() / anonymous_report_name,
                         [&](std::ostream& page) { write_anonymous_report(page, results, summary, *disguise); });
    } catch (const std::runtime_error&) {
        failure = std::current_exception();  // results on a full or read-only disk can still be printed
    }
    if (disguise) summary = disguise->of(summary);
    if (flat_table || format == OutputFormat::csv)
        print_flat_table(out, summary, flat_table.value_or("players"), format);
    else if (format == OutputFormat::json) print_json(out, summary, PairLists::included);
    else if (is_brief) print_brief_report(Page(out, format), summary);
    else print_text_report(Page(out, format), summary);
    out.flush();
    print_warnings(summary, warnings);
    if (failure) std::rethrow_exception(failure);
    return is_brief && !is_anonymous ? next_commands(results, summary) : "";
}

}  // namespace taikai
