#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/quotient.hpp>
#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/print/analysis.hpp>
#include <taikai/print/analysis_parts.hpp>

namespace taikai {
namespace {

std::string_view audit_method(const Audit& audit) {
    if (audit.sampled == 0) return "exact";
    return audit.sampled == audit.positions ? "sampled" : "mixed";
}

void write_mistake_fields(JsonWriter& json, const Mistake& mistake) {
    const Position& position = mistake.line.position;
    json.field("position", line_text(mistake.line));
    write_board_fields(json, position);
    json.field("value", mistake.value);
    write_move_list(json, "best_moves", position, mistake.best_moves);
    json.key("wrong_moves").objects(mistake.wrong_moves, [&](const AuditedMove& wrong) {
        json.field("move", position.move_text(wrong.move));
        json.field("probability", wrong.chance);
        json.field("value", wrong.value);
    });
    json.field("changes_outcome", mistake.changes_outcome());
    json.field("reachable", mistake.reachable);
}

void write_audit_json(std::ostream& out, const Audit& audit) {
    JsonWriter json(out);
    json.object([&] {
        json.field("format_version", 1);
        json.field("game", audit.game.game());
        json.field("ai", audit.ai);
        json.field("method", audit_method(audit));
        json.field("sampled_positions", audit.sampled);
        json.field("samples", audit.sampled > 0 ? std::optional(audit.samples) : std::nullopt);
        json.field("stated_positions", audit.stated);
        json.field("positions", audit.positions);
        json.field("optimal", audit.optimal);
        json.field("keeps_outcome", audit.keeps_outcome);
        json.field("never_loses_first", audit.never_loses[0]);
        json.field("never_loses_second", audit.never_loses[1]);
        json.key("mistakes").objects(audit.mistakes, [&](const Mistake& one) { write_mistake_fields(json, one); });
        write_unanswered_fields(json, audit.unanswered);
        json.key("warnings").values(audit.warnings);
    });
}

// The summary stands on every row, so that an audit without mistakes still has one.
void write_audit_csv(std::ostream& out, const Audit& audit) {
    const auto maybe = [](std::optional<bool> flag) { return flag ? flag_cell(*flag) : Cell(); };
    Table table{.header = {"ai", "method", "positions", "optimal", "never_loses_first", "never_loses_second",
                           "position", "value", "best_moves", "wrong_move", "probability", "wrong_value", "reachable"}};
    const std::vector<Cell> summary{audit.ai,
                                    std::string(audit_method(audit)),
                                    Cell::count(audit.positions),
                                    Cell::count(audit.optimal),
                                    maybe(audit.never_loses[0]),
                                    maybe(audit.never_loses[1])};
    for (const Mistake& mistake : audit.mistakes) {
        for (const AuditedMove& wrong : mistake.wrong_moves) {
            std::vector<Cell>& row = table.rows.emplace_back(summary);
            row.insert(row.end(),
                       {line_text(mistake.line), search_value_cell(mistake.value),
                        moves_text(audit.game, mistake.best_moves), audit.game.move_text(wrong.move),
                        Cell::percent(wrong.chance), search_value_cell(wrong.value), maybe(mistake.reachable)});
        }
    }
    if (table.rows.empty()) table.rows.push_back(summary);
    print_table(out, table, OutputFormat::csv);
}

void print_audit_summary(Page& page, const Audit& audit) {
    const auto share = [&](std::size_t count) {
        Cell percent = Cell::percent(quotient(count, audit.positions));
        if (count < audit.positions && percent.shown == "100.0%") percent.shown = ">99.9%";
        return fmt::format("{} of {} ({})", with_commas(count), counted(audit.positions, "position"), percent.shown);
    };
    page.paragraph("It plays only optimal moves in " + share(audit.optimal) + ".");
    if (const GameDescription& game = audit.game.description(); game.score_is_margin())
        page.note(fmt::format("It keeps the win or draw, if not the best {}, in {}.", game.margin_name,
                              share(audit.keeps_outcome)));
    for (const int side : {0, 1}) {
        const std::optional<bool> never_loses = audit.never_loses[static_cast<std::size_t>(side)];
        const char* const safe = audit.sampled > 0 ? "no way to beat it was found" : "it never loses";
        if (never_loses)
            page.note(fmt::format("As the {} player {}.", side == 0 ? "first" : "second",
                                  *never_loses ? safe : "it can lose"));
    }
    if (audit.sampled == 0) page.note("Method: exact, from its move probabilities.");
    else
        page.note(
            fmt::format("Method: sampled. It gave no move probabilities in {}, so it was asked for {} in each; "
                        "a rare mistake may be missed.",
                        counted(audit.sampled, "position"), counted(audit.samples, "move")));
    if (audit.stated > 0) page.note("The file stated the right answers in " + counted(audit.stated, "position") + ".");
}

void print_mistake(Page& page, const Mistake& mistake, std::size_t number) {
    const Position& position = mistake.line.position;
    const AuditedMove& wrong = mistake.wrong_moves.front();
    const std::string text = line_text(mistake.line);
    page.heading(fmt::format("Mistake {}: {} to move {}{}", number, position.mark(position.side()),
                             mistake.line.starts_from_board() ? "in " + text
                             : text == "start"                ? "at the start"
                                                              : "after " + text,
                             mistake.reachable == false ? " (its own play never leads here)" : ""));
    const std::string chance = wrong.chance < 1 ? " (" + Cell::percent(wrong.chance, 0).shown + ")" : "";
    const Move best = mistake.best_moves.front();
    const std::array<CaptionedBoard, 2> boards{
        {{position.after(wrong.move),
          {.highlight = wrong.move},
          {"played " + position.move_text(wrong.move) + chance, final_score_text(position, wrong.value)}},
         {position.after(best),
          {.highlight = best},
          {"right: " + moves_text(position, mistake.best_moves), final_score_text(position, mistake.value)}}}};
    print_boards(page, boards);
}

}  // namespace

void print_audit(std::ostream& out, const Audit& audit, OutputFormat format, std::size_t most_drawn) {
    if (format == OutputFormat::json) return write_audit_json(out, audit);
    if (format == OutputFormat::csv) return write_audit_csv(out, audit);
    Page page(out, format);
    page.title(fmt::format("{}: {} against perfect play", audit.game.title(), audit.ai));
    if (audit.positions == 0) return page.paragraph("No position was audited.");
    print_audit_summary(page, audit);
    const std::size_t drawn = std::min(most_drawn, audit.mistakes.size());
    for (std::size_t i = 0; i < drawn; ++i) print_mistake(page, audit.mistakes[i], i + 1);
    if (drawn < audit.mistakes.size())
        page.paragraph(fmt::format("{} not shown: see --show N, or --format json.",
                                   counted(audit.mistakes.size() - drawn, "mistake")));
}

}  // namespace taikai
