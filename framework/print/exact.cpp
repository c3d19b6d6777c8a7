#include <taikai/print/analysis.hpp>
#include <taikai/print/analysis_parts.hpp>

namespace taikai {
namespace {

// Only a certainty may look like one.
Cell exact_chance_cell(double chance) {
    constexpr double last_digit = 1e-5;
    Cell cell = Cell::percent(chance, 3);
    if (chance == 0 || chance == 1) cell.shown = chance == 0 ? "0%" : "100%";
    else if (chance < last_digit) cell.shown = "<0.001%";
    else if (chance > 1 - last_digit) cell.shown = ">99.999%";
    return cell;
}

void write_exact_json(std::ostream& out, const ExactResult& result) {
    JsonWriter json(out);
    json.object([&] {
        json.field("format_version", 1);
        json.field("game", result.game.game());
        json.field("openings", result.openings);
        json.key("players").objects(result.standings, [&](const ExactStanding& standing) {
            json.field("name", result.names[standing.player]);
            json.field("score", standing.score());
            json.field("wins", standing.wins);
            json.field("draws", standing.draws);
            json.field("losses", standing.losses);
        });
        json.key("pairings").objects(result.pairings, [&](const ExactPairing& pairing) {
            json.field("first", result.names[pairing.first]);
            json.field("second", result.names[pairing.second]);
            json.field("first_wins", pairing.chances[0]);
            json.field("draws", pairing.chances[1]);
            json.field("second_wins", pairing.chances[2]);
        });
        write_unanswered_fields(json, result.unanswered);
    });
}

Table exact_pairings_table(const ExactResult& result, std::vector<std::string> header) {
    Table table{.title = "Each seating", .header = std::move(header), .key_columns = 2};
    for (const auto& [first, second, chances] : result.pairings) {
        table.rows.push_back({result.names[first], result.names[second], exact_chance_cell(chances[0]),
                              exact_chance_cell(chances[1]), exact_chance_cell(chances[2])});
    }
    return table;
}

Table exact_standings_table(const ExactResult& result) {
    Table table{"Standings, against the others from both seats", {"Player", "Score", "Wins", "Draws", "Losses"}};
    for (const ExactStanding& row : result.standings) {
        table.rows.push_back({result.names[row.player], exact_chance_cell(row.score()), exact_chance_cell(row.wins),
                              exact_chance_cell(row.draws), exact_chance_cell(row.losses)});
    }
    return table;
}

}  // namespace

void print_exact(std::ostream& out, const ExactResult& result, OutputFormat format) {
    if (format == OutputFormat::json) return write_exact_json(out, result);
    if (format == OutputFormat::csv)
        return print_table(out, exact_pairings_table(result, {"first", "second", "first_wins", "draws", "second_wins"}),
                           format);
    Page page(out, format);
    page.title(std::string(result.game.title()) + ": exact probabilities. Openings: " + result.openings);
    page.table(exact_pairings_table(result, {"First", "Second", "First wins", "Draw", "Second wins"}));
    if (result.standings.size() > 1) page.table(exact_standings_table(result));
}

}  // namespace taikai
