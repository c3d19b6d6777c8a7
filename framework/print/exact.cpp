#include <taikai/print/analysis_parts.hpp>
#include <taikai/print/commands.hpp>

namespace taikai {
namespace {

void describe_exact_standing(Row& row, const ExactResult& result, const ExactStanding& standing) {
    row.add({"name", "Player"}, result.names[standing.player]);
    row.add({"score", "Score"}, standing.score(), chance_cell);
    row.add({"wins", "Wins"}, standing.wins, chance_cell);
    row.add({"draws", "Draws"}, standing.draws, chance_cell);
    row.add({"losses", "Losses"}, standing.losses, chance_cell);
}

void describe_exact_pairing(Row& row, const ExactResult& result, const ExactPairing& pairing) {
    const bool only_headings = result.names.empty();  // every AI failed
    row.add({"first", "First"}, only_headings ? "" : result.names[pairing.first]);
    row.add({"second", "Second"}, only_headings ? "" : result.names[pairing.second]);
    row.end_names();
    row.add({"first_wins", "First wins"}, pairing.chances[0], chance_cell);
    row.add({"draws", "Draw"}, pairing.chances[1], chance_cell);
    row.add({"second_wins", "Second wins"}, pairing.chances[2], chance_cell);
}

void write_exact_json(std::ostream& out, const ExactResult& result) {
    write_document(out, result.game, [&](JsonWriter& json) {
        json.field("openings", result.openings);
        write_list(json, "players", result.standings, describe_exact_standing, result);
        write_list(json, "pairings", result.pairings, describe_exact_pairing, result);
        write_unanswered_fields(json, result.unanswered);
    });
}

}  // namespace

void print_exact(std::ostream& out, const ExactResult& result, OutputFormat format) {
    if (format == OutputFormat::json) return write_exact_json(out, result);
    const Outputs output = format == OutputFormat::csv ? in_csv : in_text;
    const Table pairings = table_of(output, "Each seating", result.pairings, describe_exact_pairing, result);
    if (format == OutputFormat::csv) return print_table(out, pairings, format);
    Page page(out, format);
    page.title(game_heading(result.game) + ": exact probabilities. Openings: " + result.openings);
    page.table(pairings);
    if (result.standings.size() < 2) return;
    page.table(table_of(in_text, "Standings, against the others from both seats", result.standings,
                        describe_exact_standing, result));
}

}  // namespace taikai
