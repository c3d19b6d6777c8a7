#include <sstream>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/html/html.hpp>
#include <taikai/output/figures.hpp>
#include <taikai/print/analysis_parts.hpp>
#include <taikai/print/commands.hpp>

namespace taikai {
namespace {

// As in 2026-01-31 09:30.
std::string short_date(std::string date) {
    std::ranges::replace(date, 'T', ' ');
    return date.substr(0, 16);
}

void describe_past_run(Row& row, const History& history, const HistoryRun& run) {
    constexpr std::size_t most_named = 6;
    Json players = Json::array();
    std::vector<std::string> labels;
    for (const std::size_t version : run.versions) {
        players.push_back({{"name", history.versions[version].name}, {"version", history.versions[version].number}});
        if (labels.size() < most_named || !row.is(for_people)) labels.push_back(history.label(version));
    }
    if (labels.size() < run.versions.size())
        labels.push_back(fmt::format("and {} more", run.versions.size() - labels.size()));
    row.add({"run", "Run"}, run.number);
    row.add({"date", "Started (UTC)"}, run.date, row.is(for_people) ? short_date(run.date) : run.date);
    row.add({"name"}, run.name);
    row.add({"game"}, run.game);
    row.add({"players", "Players"}, players, fmt::format("{}", fmt::join(labels, ", ")));
    row.add({"games", "Games"}, run.outcome.games);
    row.add({"verdict", "Verdict", for_programs | in_page}, run.outcome.verdict);
}

void describe_version(Row& row, const History& history, std::size_t index) {
    const PlayerVersion& version = history.versions[index];
    const std::optional<std::size_t>& group = version.rated.rating.group;
    row.add({"name"}, version.name);
    row.add({"version"}, version.number);
    row.add({"label", "Version"}, history.label(index));
    row.add({"first_run", "Since run"}, version.first_run);
    row.add({"games", "Games"}, version.rated.record().games());
    add_elo(row, version.rated.rating.elo);
    row.add({"group", "Group"}, group ? Json(*group + 1) : Json())
        .wanted_if(group && !history.is_linked_to_anchor(index));
    row.add({"linked"}, history.is_linked_to_anchor(index));
}

// Each player's versions together.
std::vector<std::size_t> versions_in_order(const History& history) {
    std::map<std::string, std::size_t> first_of_name;
    std::vector<std::size_t> order;
    for (const PlayerVersion& version : history.versions) {
        first_of_name.try_emplace(version.name, order.size());
        order.push_back(order.size());
    }
    std::ranges::stable_sort(order, {},
                             [&](std::size_t index) { return first_of_name.at(history.versions[index].name); });
    return order;
}

void write_history_json(std::ostream& out, const History& history) {
    write_document(out, history.game, [&](JsonWriter& json) {
        write_list(json, "runs", history.runs, describe_past_run, history);
        write_list(json, "ratings", versions_in_order(history), describe_version, history);
        json.field("notes", history.notes);
    });
}

}  // namespace

void print_history(std::ostream& out, const History& history, OutputFormat format) {
    if (format == OutputFormat::json) return write_history_json(out, history);
    if (format == OutputFormat::csv)
        return print_table(out, table_of(in_csv, "", history.runs, describe_past_run, history), format);
    Page page(out, format);
    page.title(fmt::format("{}: {}", history.runs.back().name, counted(history.runs.size(), "run")));
    for (const HistoryRun& run : history.runs) {
        Row row = row_of(in_text, describe_past_run, history, run);
        page.paragraph(fmt::format("Run {}, {} UTC: {}. {}.", run.number, row["date"].cell.shown,
                                   row["players"].cell.shown, counted(run.outcome.games, "game")));
        page.note(run.outcome.verdict);
    }
    page.table(table_of(in_text, "Ratings across all runs", versions_in_order(history), describe_version, history));
    for (const std::string& note : history.notes) page.note(note);
}

void write_history_page(std::ostream& out, const History& history) {
    std::ostringstream document;
    write_history_json(document, history);
    std::ostringstream data;
    JsonWriter json(data, 0);
    json.object([&] {
        json.key("history").raw(document.view());
        json.field("title", game_heading(history.game));
        json.field("runs", page_table_of(history.runs, describe_past_run, history));
        json.field("ratings", page_table_of(versions_in_order(history), describe_version, history));
    });
    write_page(out, history.runs.back().name, "history-page.js", data.view());
}

}  // namespace taikai
