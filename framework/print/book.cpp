#include <taikai/analysis/positions.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/print/analysis_parts.hpp>
#include <taikai/print/commands.hpp>

namespace taikai {
namespace {

void describe_opening(Row& row, const BookOpening& opening) {
    const Line& line = opening.line;
    const std::vector<std::string> names = played_names(line.start, line.moves);
    row.add({"moves", "Moves"}, names, played_text(line.start, line.moves));
    row.add({"board", "", for_programs}, line.starts_from_board() ? Json(position_text(line.start)) : Json());
    row.add({"value", "Value"}, opening.value, search_value_cell);
}

}  // namespace

void print_book(std::ostream& out, const Book& book, std::optional<OutputFormat> format) {
    if (!format) {
        for (const BookOpening& opening : book.openings) out << line_text(opening.line) << '\n';
    } else if (format == OutputFormat::json) {
        write_document(out, book.game, [&](JsonWriter& json) {
            json.field("judged", book.judged);
            write_list(json, "openings", book.openings, describe_opening);
            write_unanswered_fields(json, book.unanswered);
        });
    } else {
        const Outputs output = format == OutputFormat::csv ? in_csv : in_text;
        print_table(out, table_of(output, "", book.openings, describe_opening), *format);
    }
}

}  // namespace taikai
