#include <sstream>

#include <fmt/format.h>

#include <taikai/base/replace.hpp>
#include <taikai/base/text.hpp>
#include <taikai/html/html.hpp>
#include <taikai/output/figures.hpp>
#include <taikai/print/analysis_parts.hpp>
#include <taikai/print/tuning.hpp>
#include <taikai/summary/remarks.hpp>

namespace taikai {
namespace {

Json tuned_number(const TunedParam& param, double value) {
    return param.is_integer ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

bool is_at_its_edge(const TunedParam& param, double value) {
    const double room = (param.max - param.min) / 25;
    return value <= param.min + room || value >= param.max - room;
}

void describe_tuned_param(Row& row, const TuningResult& tuning, std::size_t index) {
    const TunedParam& param = tuning.params[index];
    const auto add = [&](const Column& column, double value) {
        const Json number = tuned_number(param, value);
        row.add(column, number, Cell(fmt::to_string(value), number.dump()));
    };
    row.add({"name", "Parameter"}, param.name);
    add({"min", "Min"}, param.min);
    add({"max", "Max"}, param.max);
    add({"start", "Start"}, param.start);
    add({"tuned", "Tuned"}, tuning.values[index]);
    row.add({"step"}, Json(param.step));
    row.add({"integer"}, param.is_integer);
}

Json tuned_values(const TuningResult& tuning) {
    Json values = Json::object();
    for (std::size_t index = 0; index < tuning.params.size(); ++index)
        values[tuning.params[index].name] = tuned_number(tuning.params[index], tuning.values[index]);
    return values;
}

Json gain_of(const Summary* match) {
    if (match == nullptr) return nullptr;
    const PairSummary& pair = match->pairs.at(0);
    const MatchStatistics statistics = pair.statistics();
    const auto [wins, draws, losses] = pair.record();
    return {{"elo", statistics.elo.value},
            {"elo_low", statistics.elo.low},
            {"elo_high", statistics.elo.high},
            {"significant", statistics.significant},
            {"score", pair.scored().score()},
            {"games", match->games},
            {"wins", wins},
            {"draws", draws},
            {"losses", losses}};
}

std::string tuning_verdict(const TuningReport& report) {
    if (report.match != nullptr) return verdict(*report.match);
    return fmt::format("Unfinished, after {} of {}. No match has yet tested these values.",
                       with_commas(report.tuning.games), counted(report.tuning.planned_games, "game"));
}

Json path_of(const TuningResult& tuning) {
    Json path = Json::array();
    for (const auto& [games, values] : tuning.path) {
        Json point{{"games", games}, {"params", Json::object()}};
        for (std::size_t index = 0; index < values.size(); ++index)
            point["params"][tuning.params[index].name] = values[index];
        path.push_back(std::move(point));
    }
    return path;
}

}  // namespace

std::vector<std::string> tuning_warnings(const TuningReport& report) {
    const TuningResult& tuning = report.tuning;
    std::vector<std::string> warnings = tuning.warnings;
    std::vector<std::string> at_edges;
    for (std::size_t index = 0; index < tuning.params.size() && report.match != nullptr; ++index)
        if (is_at_its_edge(tuning.params[index], tuning.values[index])) at_edges.push_back(tuning.params[index].name);
    if (!at_edges.empty())
        warnings.push_back(
            fmt::format("At the edge of its range, where a wider one may gain more: {}.", fmt::join(at_edges, ", ")));
    if (report.match != nullptr) std::ranges::copy(tournament_warnings(*report.match), std::back_inserter(warnings));
    return warnings;
}

void write_tuning_json(std::ostream& out, const TuningReport& report) {
    const TuningResult& tuning = report.tuning;
    write_document(out, tuning.game, [&](JsonWriter& json) {
        json.field("player", tuning.player);
        json.field("complete", report.match != nullptr && report.match->complete);
        json.field("games", tuning.games);
        json.field("forfeited", tuning.forfeits);
        json.field("params", tuned_values(tuning));
        json.field("gain", gain_of(report.match));
        json.field("verdict", tuning_verdict(report));
        write_list(json, "ranges", numbers_below(tuning.params.size()), describe_tuned_param, tuning);
        json.field("path", path_of(tuning));
        json.field("warnings", tuning_warnings(report));
        json.field("execution", {{"seconds", tuning.seconds},
                                 {"thinking_seconds", tuning.thinking_seconds},
                                 {"threads", tuning.threads},
                                 {"games_reused", tuning.games_reused},
                                 {"incidents", tuning.incidents}});
    });
}

void write_tuning_page(std::ostream& out, const TuningReport& report) {
    std::ostringstream document;
    write_tuning_json(document, report);
    std::ostringstream data;
    JsonWriter json(data, 0);
    json.object([&] {
        json.key("tuning").raw(document.view());
        json.field("title", game_heading(report.tuning.game));
        json.field("table",
                   page_table_of(numbers_below(report.tuning.params.size()), describe_tuned_param, report.tuning));
    });
    write_page(out, "Tuning " + report.tuning.player, "tuning-page.js", data.view());
}

void print_tuning(std::ostream& out, const TuningReport& report, OutputFormat format) {
    if (format == OutputFormat::json) return write_tuning_json(out, report);
    const TuningResult& tuning = report.tuning;
    const Table table = table_of(format == OutputFormat::csv ? in_csv : in_text, "",
                                 numbers_below(tuning.params.size()), describe_tuned_param, tuning);
    if (format == OutputFormat::csv) return print_table(out, table, format);
    Page page(out, format);
    page.title(
        fmt::format("{}: {}, tuned in {}", game_heading(tuning.game), tuning.player, counted(tuning.games, "game")));
    page.table(table);
    page.paragraph(tuning_verdict(report));
    page.paragraph("For its entry in a config:");
    page.verbatim({"params: " + replaced(json_text(tuned_values(tuning)), {{"\":", "\": "}, {",\"", ", \""}})});
}

}  // namespace taikai
