#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/html/html.hpp>
#include <taikai/html/html_games.hpp>
#include <taikai/output/move_records.hpp>
#include <taikai/print/analysis_parts.hpp>
#include <taikai/print/commands.hpp>

namespace taikai {
namespace {

const std::string& replayed_mover(const Replay& replay, const ReviewedMove& move) {
    return replay.players[static_cast<std::size_t>(move.before.side())];
}

void describe_replayed_move(Row& row, const Replay& replay, std::size_t index) {
    // A game that was forfeited at once has only headings.
    const ReviewedMove move = replay.review.moves.empty() ? ReviewedMove{} : replay.review.moves[index];
    const MoveRecord* const recorded = record_at(replay.game.records, index);
    const MoveRecord record = recorded != nullptr ? *recorded : MoveRecord{};
    row.add({"number", "Ply"}, index + 1);
    row.add({"player", "Player"}, replayed_mover(replay, move));
    row.add({"move", "Move"}, move.before.move_text(move.move));
    row.add({"opening"}, move.opening);
    add_board(row, move.before);
    row.add({"value_before"}, move.value_before, search_value_cell);
    row.add({"value_after"}, move.value_after, search_value_cell);
    add_moves(row, "best_moves", move.before, move.best_moves);
    row.add({"first_losing_move", "", in_csv}, replay.review.first_losing_move == index);
    row.add({"ai_value", "Value"}, record.value, search_value_cell).wanted_if(record.value.has_value());
    const bool has_nodes = record.nodes || (recorded != nullptr && !row.is(for_people));
    row.add({"nodes", "Nodes"}, has_nodes ? Json(record.nodes.value_or(0)) : Json()).wanted_if(has_nodes);
    row.add({"depth", "Depth"}, Json(record.depth)).wanted_if(record.depth.has_value());
    row.add({"seconds", "Time"}, recorded != nullptr ? std::optional(record.seconds) : std::nullopt, Cell::seconds);
}

Json replayed_fault_json(const Replay& replay) {
    const std::optional<Fault>& fault = replay.game.fault;
    if (!fault) return nullptr;
    return {{"player", replay.players[static_cast<std::size_t>(fault->seat)]},
            {"position", text_to_reproduce(replay.game.line)},
            {"seed", fault->seed},
            {"message", fault->message}};
}

void write_replay_json(std::ostream& out, const Replay& replay) {
    const GameRecord& game = replay.game;
    const auto move_or_null = [&](std::optional<std::size_t> index) {
        return index ? json_of(describe_replayed_move, replay, *index) : Json();
    };
    write_document(out, game.line.start, [&](JsonWriter& json) {
        json.field("first", replay.players[0]);
        json.field("second", replay.players[1]);
        json.field("index", game.index);
        json.field("start", position_text(game.line.start));
        json.field("moves", played_names(game.line.start, game.line.moves));
        json.field("opening_plies", game.opening_plies);
        if (replay.is_recorded) json.key("records").raw(records_json(game));
        json.field("result", outcome_name(game.outcome));
        json.field("reason", game.reason());
        if (game.line.start.description().repetitions != 0)
            json.field("by_repetition", ended_by_repetition(game.line.position));
        json.field("fault", replayed_fault_json(replay));
        json.field("first_losing_move", move_or_null(replay.review.first_losing_move));
        json.field("last_losing_move", move_or_null(replay.review.last_losing_move));
        write_list(json, "plies", numbers_below(game.line.moves.size()), describe_replayed_move, replay);
        json.field("warnings", replay.warnings);
    });
}

void print_game_boards(Page& page, const Replay& replay) {
    std::vector<CaptionedBoard> boards;
    if (replay.game.line.starts_from_board()) boards.push_back({replay.game.line.start, {}, {"start"}});
    for (std::size_t i = 0; i < replay.review.moves.size(); ++i) {
        const ReviewedMove& move = replay.review.moves[i];
        const Position& before = move.before;
        std::vector<std::string> caption{fmt::format("{}. {} {}{}", i + 1, before.mark(before.side()),
                                                     before.move_text(move.move), move.changes_outcome() ? " ??" : "")};
        if (move.opening) caption.emplace_back("opening");
        if (const MoveRecord* record = record_at(replay.game.records, i); record != nullptr && record->value)
            caption.push_back("value " + signed_value_text(*record->value));
        boards.push_back(
            {before.after(move.move), {.highlighted_cells = before.move_path(move.move)}, std::move(caption)});
    }
    print_boards(page, boards);
}

void print_forfeit(Page& page, const Replay& replay) {
    const Fault& fault = *replay.game.fault;
    const Position& position = replay.game.line.position;
    page.paragraph(fmt::format("{} wins: {} forfeited at move {} ({}), with seed {}.",
                               replay.players[static_cast<std::size_t>(1 - fault.seat)],
                               replay.players[static_cast<std::size_t>(fault.seat)], replay.game.line.moves.size() + 1,
                               replay.game.reason(), fault.seed));
    page.verbatim(split(fault.message, '\n'));
    const std::string where =
        reads_boards(position) ? "\"" + position_text(position) + "\"" : "the one " + where_in_game(replay.game.line);
    page.paragraph("The position was " + where + ", where * marks a legal move:");
    page.drawing(draw_board(position, {.legal_moves = true}));
}

void print_turning_point(Page& page, const Replay& replay, std::size_t index, std::string_view what) {
    const ReviewedMove& move = replay.review.moves[index];
    const Position& before = move.before;
    page.paragraph(fmt::format("{} was move {}, {}. {} should have played {}.", what, index + 1,
                               before.move_text(move.move), replayed_mover(replay, move),
                               (move.best_moves.size() > 1 ? "one of " : "") + moves_text(before, move.best_moves)));
    const Move best = move.best_moves.front();
    print_played_and_right(page, before, {move.move, before.move_text(move.move), *move.value_after},
                           {best, before.move_text(best), *move.value_before});
}

void print_losing_moves(Page& page, const Replay& replay) {
    const Review& review = replay.review;
    const std::size_t own_from = replay.game.opening_plies;
    const bool all_solved = review.solved_from <= own_from;
    if (review.first_losing_move) {
        print_turning_point(page, replay, *review.first_losing_move,
                            all_solved ? "The first losing move" : "The first losing move found");
        if (review.last_losing_move != review.first_losing_move)
            print_turning_point(page, replay, *review.last_losing_move,
                                "The opponent gave the game back. The last losing move");
    } else if (replay.game.outcome == Outcome::draw) {
        for (std::size_t i = review.solved_from; i < review.moves.size(); ++i)
            if (review.moves[i].changes_outcome() && *review.moves[i].value_before > 0)
                print_turning_point(page, replay, i, "A missed win");
    } else if (all_solved) {
        page.paragraph(fmt::format("The loser made no losing move: the game was lost from the {}.",
                                   own_from > 0 ? "opening" : "start"));
    } else if (review.solved_from < review.moves.size()) {
        page.paragraph(fmt::format("The game was already lost before move {}.", review.solved_from + 1));
    }
    if (!all_solved)
        page.paragraph(fmt::format("Moves up to {} were not solved; --solve-time allows longer.", review.solved_from));
}

std::string game_result_sentence(const Replay& replay) {
    const Position& end = replay.game.line.position;
    const bool first_won = replay.game.outcome == Outcome::first_wins;
    std::string text = replay.game.outcome == Outcome::draw ? "A draw" : replay.players[first_won ? 0 : 1] + " wins";
    if (ended_by_repetition(end)) text += " by repetition";
    if (const GameDescription& game = end.description(); game.counts_pieces()) {
        const int named_first = replay.game.outcome == Outcome::second_wins ? 1 : 0;
        text += fmt::format(", {} {} to {}", end.piece_count(named_first), game.counted_pieces,
                            end.piece_count(1 - named_first));
    } else if (game.score_is_margin() && end.final_score() != 0) {
        text += fmt::format("; the {} is {}", game.margin_name, std::abs(end.final_score()));
    }
    return text + ".";
}

}  // namespace

void write_replay_page(std::ostream& out, const Replay& replay) {
    const nlohmann::json data{{"game", game_for_page(replay.game.line.start)},
                              {"names", replay.players},
                              {"record", record_for_page({0, 1}, replay.game)}};
    write_page(out, replay.players[0] + " against " + replay.players[1], "replay-page.js", json_text(data));
}

void print_replay(std::ostream& out, const Replay& replay, OutputFormat format) {
    if (format == OutputFormat::json) return write_replay_json(out, replay);
    if (format == OutputFormat::csv)
        return print_table(
            out, table_of(in_csv, "", numbers_below(replay.review.moves.size()), describe_replayed_move, replay),
            format);
    const Position& game = replay.game.line.start;
    Page page(out, format);
    page.title(fmt::format("{}, game {}: {} ({}) against {} ({})", game_heading(game), replay.game.index,
                           replay.players[0], game.mark(0), replay.players[1], game.mark(1)));
    print_game_boards(page, replay);
    if (std::ranges::any_of(replay.review.moves, &ReviewedMove::changes_outcome))
        page.paragraph("?? marks a move that gave up a win or a draw.");
    if (replay.is_recorded) {
        const auto plies = std::views::transform(replay.game.records, &MoveRecord::ply);
        page.table(table_of(in_text, "What each player said, with values from its own side", plies,
                            describe_replayed_move, replay));
    }
    if (replay.game.fault) return print_forfeit(page, replay);
    page.paragraph(game_result_sentence(replay));
    print_losing_moves(page, replay);
}

}  // namespace taikai
