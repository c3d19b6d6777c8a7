#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/quotient.hpp>
#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/print/analysis_parts.hpp>
#include <taikai/print/commands.hpp>

namespace taikai {
namespace {

std::string_view audit_method(const Audit& audit) {
    if (audit.sampled == 0) return "exact";
    return audit.sampled == audit.positions ? "sampled" : "mixed";
}

void describe_audit(Row& row, const Audit& audit) {
    row.add({"ai"}, audit.ai);
    row.add({"method"}, audit_method(audit));
    row.add({"sampled_positions", "", in_json}, audit.sampled);
    row.add({"samples", "", in_json}, audit.sampled > 0 ? Json(audit.samples) : Json());
    row.add({"stated_positions", "", in_json}, audit.stated);
    if (audit.game.plugin_game() != nullptr) {
        row.add({"unproven_positions", "", in_json}, audit.unproven);
        row.add({"trivial_positions", "", in_json}, audit.trivial);
    }
    row.add({"positions"}, audit.positions);
    row.add({"optimal"}, audit.optimal);
    row.add({"keeps_outcome", "", in_json}, audit.keeps_outcome);
    row.add({"never_loses_first"}, audit.never_loses[0]);
    row.add({"never_loses_second"}, audit.never_loses[1]);
}

void describe_wrong_move(Row& row, const Position& position, const AuditedMove& wrong) {
    const std::string prefix = row.is(in_json) ? "" : "wrong_";
    row.add({prefix + "move"}, position.move_text(wrong.move));
    row.add({"probability"}, wrong.chance, share_cell);
    row.add({prefix + "value"}, wrong.value, search_value_cell);
}

void describe_mistake(Row& row, const Mistake& mistake) {
    const Position& position = mistake.line.position;
    row.add({"position"}, line_text(mistake.line));
    add_board(row, position);
    row.add({"value"}, mistake.value, search_value_cell);
    add_moves(row, "best_moves", position, mistake.best_moves);
    if (row.is(in_json)) row.add({"wrong_moves"}, json_list_of(mistake.wrong_moves, describe_wrong_move, position));
    if (row.is(in_json)) row.add({"changes_outcome"}, mistake.changes_outcome());
    row.add({"reachable"}, mistake.reachable);
}

void write_audit_json(std::ostream& out, const Audit& audit) {
    write_document(out, audit.game, [&](JsonWriter& json) {
        json.fields(json_of(describe_audit, audit));
        write_list(json, "mistakes", audit.mistakes, describe_mistake);
        write_unanswered_fields(json, audit.unanswered);
        json.field("warnings", audit.warnings);
    });
}

// A row for each wrong move. The summary stands on every row, so that an audit without mistakes still has one.
void write_audit_csv(std::ostream& out, const Audit& audit) {
    TableBuilder builder;
    const auto add_row = [&](const Mistake& mistake, const AuditedMove& wrong) {
        Row row = row_of(in_csv, describe_audit, audit);
        row.group("mistake", !audit.mistakes.empty(), [&] {
            describe_mistake(row, mistake);
            describe_wrong_move(row, mistake.line.position, wrong);
        });
        row.arrange("wrong_value reachable");
        builder.add(std::move(row));
    };
    for (const Mistake& mistake : audit.mistakes)
        for (const AuditedMove& wrong : mistake.wrong_moves) add_row(mistake, wrong);
    if (audit.mistakes.empty()) add_row({}, {});
    print_table(out, builder.table(""), OutputFormat::csv);
}

void print_audit_summary(Page& page, const Audit& audit) {
    const auto share = [&](std::size_t count) {
        Cell percent = share_cell(quotient(count, audit.positions));
        if (count < audit.positions && percent.shown == "100.0%") percent.shown = ">99.9%";
        return fmt::format("{} of {} ({})", with_commas(count), counted(audit.positions, "position"), percent.shown);
    };
    page.paragraph("It plays only optimal moves in " + share(audit.optimal) + ".");
    if (const GameDescription& game = audit.game.description(); game.score_is_margin())
        page.note(fmt::format("It keeps the win or draw, if not the best {}, in {}.", game.margin_name,
                              share(audit.keeps_outcome)));
    // Late in a random game of some kinds, there is seldom anything left to get wrong.
    if (audit.game.plugin_game() != nullptr && audit.trivial > 0)
        page.note("No move is wrong in " + share(audit.trivial) + ".");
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
    if (audit.unproven > 0)
        page.note(fmt::format("Left out: {} in which not every move could be solved; --solve-nodes allows more.",
                              counted(audit.unproven, "position")));
}

void print_mistake(Page& page, const Mistake& mistake, std::size_t number) {
    const Position& position = mistake.line.position;
    const AuditedMove& wrong = mistake.wrong_moves.front();
    std::string where = "after " + line_text(mistake.line);
    if (mistake.line.starts_from_board()) where = "in " + line_text(mistake.line);
    else if (mistake.line.moves.empty()) where = "at the start";
    page.heading(fmt::format("Mistake {}: {} to move {}{}", number, position.mark(position.side()), where,
                             mistake.reachable == false ? " (its own play never leads here)" : ""));
    const std::string chance = wrong.chance < 1 ? " (" + Cell::percent(wrong.chance, 0).shown + ")" : "";
    print_played_and_right(page, position, {wrong.move, position.move_text(wrong.move) + chance, wrong.value},
                           {mistake.best_moves.front(), moves_text(position, mistake.best_moves), mistake.value});
}

}  // namespace

void print_audit(std::ostream& out, const Audit& audit, OutputFormat format, std::size_t most_drawn) {
    if (format == OutputFormat::json) return write_audit_json(out, audit);
    if (format == OutputFormat::csv) return write_audit_csv(out, audit);
    Page page(out, format);
    page.title(fmt::format("{}: {} against perfect play", game_heading(audit.game), audit.ai));
    if (audit.positions == 0) return page.paragraph("No position was audited.");
    print_audit_summary(page, audit);
    const std::size_t drawn = std::min(most_drawn, audit.mistakes.size());
    for (std::size_t i = 0; i < drawn; ++i) print_mistake(page, audit.mistakes[i], i + 1);
    if (drawn < audit.mistakes.size())
        page.paragraph(fmt::format("{} not shown: see --show N, or --format json.",
                                   counted(audit.mistakes.size() - drawn, "mistake")));
}

}  // namespace taikai
