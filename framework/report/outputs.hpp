// The ways to print a tournament's summary. report_tournament() chooses among them, and columns.hpp has their tables.
#pragma once

#include <taikai/output/json_writer.hpp>
#include <taikai/output/page.hpp>
#include <taikai/report/disguise.hpp>

namespace taikai {

inline constexpr const char* anonymous_report_name = "report-anonymous.html";

struct ReportStyle {
    OutputFormat format = OutputFormat::table;
    bool is_brief = false;                    // see print_brief_report()
    std::optional<std::string> flat_table{};  // only this one
    bool is_anonymous = false;                // its only file is then `anonymous_report_name`
};

// Writes summary.json, report.html and for a class grades.csv into the results folder, and then prints the results to
// `out`. Warnings go to `warnings`, and in JSON to both. After brief results it returns the commands to go on with, for
// the caller to end on.
std::string report_tournament(const Results& results, const ReportStyle& style, std::ostream& out,
                              std::ostream& warnings);

// Only writes the files.
Summary summarize_and_write_report(const Results& results);

// For a person at a terminal: the verdict, the standings and the pruning.
void print_brief_report(Page page, const Summary& summary);

// For the terminal and Markdown. However large the field, only the standings are in full.
void print_text_report(Page page, const Summary& summary);

// One table in full, a figure to a column, for spreadsheets and scripts. `format` must not be json.
inline const std::vector<std::string> flat_table_names{"players", "seats", "pairs", "pairings", "rounds", "grades"};
void print_flat_table(std::ostream& out, const Summary& summary, std::string_view name, OutputFormat format);

// `pairings` and `pairs` grow with the square of the players.
enum class PairLists : std::uint8_t { included, left_out };
// The document that docs/output.md describes. All but `execution` depends on the games alone.
void write_summary_json(JsonWriter& json, const Summary& summary, PairLists lists);

// report.html. Its size is bounded by the number of players, and does not grow with the games.
void write_html_report(std::ostream& out, const Results& results, const Summary& summary);
// The same with aliases. `summary` is the real one.
void write_anonymous_report(std::ostream& out, const Results& results, const Summary& summary,
                            const Disguise& disguise);
// The members that ui/report draws a report from, apart from the games to replay.
void write_report_fields(JsonWriter& json, const Summary& summary);

}  // namespace taikai
