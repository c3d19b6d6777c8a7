#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/print/analysis.hpp>
#include <taikai/print/analysis_parts.hpp>

namespace taikai {
namespace {

const Answer* rerun_answer(const Replay& replay, std::size_t move) {
    const auto found = replay.answers.find(move);
    return found != replay.answers.end() ? &found->second : nullptr;
}

const std::string& replayed_mover(const Replay& replay, const ReviewedMove& move) {
    return replay.players[static_cast<std::size_t>(move.before.side())];
}

void write_reviewed_move(JsonWriter& json, const Replay& replay, std::size_t index) {
    const ReviewedMove& move = replay.review.moves[index];
    const Answer* const answer = rerun_answer(replay, index);
    json.field("number", index + 1);
    json.field("player", replayed_mover(replay, move));
    json.field("move", move.before.move_text(move.move));
    json.field("opening", move.opening);
    write_board_fields(json, move.before);
    json.field("value_before", move.value_before);
    json.field("value_after", move.value_after);
    write_move_list(json, "best_moves", move.before, move.best_moves);
    json.field("ai_value", answer != nullptr ? answer->value() : std::nullopt);
    json.field("nodes", answer != nullptr ? std::optional(answer->work.nodes) : std::nullopt);
}

void write_replay_json(std::ostream& out, const Replay& replay) {
    const GameRecord& game = replay.game;
    JsonWriter json(out);
    const auto write_move = [&](std::string_view key, std::optional<std::size_t> index) {
        if (index) json.key(key).object([&] { write_reviewed_move(json, replay, *index); });
        else json.field(key, std::nullopt);
    };
    json.object([&] {
        json.field("format_version", 1);
        json.field("game", game.line.start.game());
        json.field("first", replay.players[0]);
        json.field("second", replay.players[1]);
        json.field("index", game.index);
        json.field("start", position_text(game.line.start));
        write_move_list(json, "moves", game.line.start, game.line.moves);
        json.field("opening_plies", game.opening_plies);
        json.field("result", outcome_name(game.outcome));
        json.field("reason", game.reason());
        if (!game.fault) json.field("fault", std::nullopt);
        else
            json.key("fault").object([&] {
                json.field("player", replay.players[static_cast<std::size_t>(game.fault->seat)]);
                json.field("position", position_text(game.line.position));
                json.field("seed", game.fault->seed);
                json.field("message", game.fault->message);
            });
        write_move("first_losing_move", replay.review.first_losing_move);
        write_move("last_losing_move", replay.review.last_losing_move);
        json.key("plies").array([&] {
            for (std::size_t i = 0; i < game.line.moves.size(); ++i)
                json.object([&] { write_reviewed_move(json, replay, i); });
        });
        json.key("warnings").values(replay.warnings);
    });
}

void write_replay_csv(std::ostream& out, const Replay& replay) {
    Table table{.header = {"number", "player", "move", "opening", "value_before", "value_after", "best_moves",
                           "first_losing_move", "ai_value", "nodes"}};
    for (std::size_t i = 0; i < replay.review.moves.size(); ++i) {
        const ReviewedMove& move = replay.review.moves[i];
        const Answer* const answer = rerun_answer(replay, i);
        table.rows.push_back({Cell::count(i + 1), replayed_mover(replay, move), move.before.move_text(move.move),
                              flag_cell(move.opening), search_value_cell(move.value_before),
                              search_value_cell(move.value_after), moves_text(move.before, move.best_moves),
                              flag_cell(replay.review.first_losing_move == i),
                              search_value_cell(answer != nullptr ? answer->value() : std::nullopt),
                              answer != nullptr ? Cell::count(answer->work.nodes) : absent_cell()});
    }
    print_table(out, table, OutputFormat::csv);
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
        if (const Answer* answer = rerun_answer(replay, i); answer != nullptr && answer->value())
            caption.push_back("value " + signed_value_text(answer->work.value));
        boards.push_back({before.after(move.move), {.highlight = move.move}, std::move(caption)});
    }
    print_boards(page, boards);
}

void print_forfeit_story(Page& page, const Replay& replay) {
    const Fault& fault = *replay.game.fault;
    const Position& position = replay.game.line.position;
    page.paragraph(fmt::format("{} wins: {} forfeited at move {} ({}), with seed {}.",
                               replay.players[static_cast<std::size_t>(1 - fault.seat)],
                               replay.players[static_cast<std::size_t>(fault.seat)], replay.game.line.moves.size() + 1,
                               replay.game.reason(), fault.seed));
    page.verbatim(split(fault.message, '\n'));
    page.paragraph("The position was \"" + position_text(position) + "\", where * marks a legal move:");
    page.drawing(draw_board(position, {.legal_moves = true}));
}

void print_turning_point(Page& page, const Replay& replay, std::size_t index, std::string_view what) {
    const ReviewedMove& move = replay.review.moves[index];
    const Position& before = move.before;
    page.paragraph(fmt::format("{} was move {}, {}. {} should have played {}.", what, index + 1,
                               before.move_text(move.move), replayed_mover(replay, move),
                               (move.best_moves.size() > 1 ? "one of " : "") + moves_text(before, move.best_moves)));
    const Move best = move.best_moves.front();
    const std::array<CaptionedBoard, 2> boards{
        {{before.after(move.move),
          {.highlight = move.move},
          {"played " + before.move_text(move.move), final_score_text(before, *move.value_after)}},
         {before.after(best),
          {.highlight = best},
          {"right: " + before.move_text(best), final_score_text(before, *move.value_before)}}}};
    print_boards(page, boards);
}

void print_why_it_ended_so(Page& page, const Replay& replay) {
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
    if (end.description().counts_pieces()) {
        const auto [fewer, more] = std::minmax({end.piece_count(0), end.piece_count(1)});
        text += fmt::format(", {} {} to {}", more, end.description().counted_pieces, fewer);
    }
    return text + ".";
}

}  // namespace

void print_replay(std::ostream& out, const Replay& replay, OutputFormat format) {
    if (format == OutputFormat::json) return write_replay_json(out, replay);
    if (format == OutputFormat::csv) return write_replay_csv(out, replay);
    const Position& game = replay.game.line.start;
    Page page(out, format);
    page.title(fmt::format("{}, game {}: {} ({}) against {} ({})", game.title(), replay.game.index, replay.players[0],
                           game.mark(0), replay.players[1], game.mark(1)));
    print_game_boards(page, replay);
    if (std::ranges::any_of(replay.review.moves, &ReviewedMove::changes_outcome))
        page.paragraph("?? marks a move that gave up a win or a draw.");
    if (replay.game.fault) return print_forfeit_story(page, replay);
    page.paragraph(game_result_sentence(replay));
    print_why_it_ended_so(page, replay);
}

}  // namespace taikai
