#include <fmt/compile.h>

#include <taikai/games/notation.hpp>
#include <taikai/output/json_writer.hpp>
#include <taikai/output/move_records.hpp>
#include <taikai/output/table.hpp>
#include <taikai/report/export.hpp>

namespace taikai {
namespace {

// One position in which a player chose. The names are escaped for the format.
struct Choice {
    std::string_view player;
    std::string_view opponent;
    std::uint64_t index;
    std::size_t ply;
    const Position& position;
    Move move;
    const MoveRecord* record;
    std::optional<int> outcome;  // a forfeited game has no final score
};

std::string whole_position(const Position& position, const std::string& board) {
    return position.plugin_game() != nullptr ? position_text(position) : board + ' ' + position.mark(position.side());
}

// Boards and the names of moves hold nothing that JSON must escape.
void append_as_json(const Choice& choice, std::string& out) {
    const Position& position = choice.position;
    const std::string board = board_text(position);
    fmt::format_to(
        std::back_inserter(out),
        FMT_COMPILE(
            R"({{"player":{},"opponent":{},"index":{},"ply":{},"board":"{}","side":"{}","position":"{}","move":"{}",)"),
        choice.player, choice.opponent, choice.index, choice.ply, board, position.mark(position.side()),
        whole_position(position, board), position.legal_move_text(choice.move));
    append_record_fields(choice.record, out);
    out += R"(,"outcome":)" + (choice.outcome ? std::to_string(*choice.outcome) : "null") + "}\n";
}

template <class Number>
std::string csv_number(const std::optional<Number>& number) {
    return number ? fmt::to_string(*number) : "";
}

std::string record_as_csv(const MoveRecord* record) {
    if (record == nullptr) return ",,,,";
    std::string scores;
    if (!record->scores.empty()) append_scores(record, scores);
    return fmt::format("{},{},{},{},{}", csv_number(record->value), csv_number(record->depth),
                       csv_number(record->nodes), record->seconds, csv_field(scores));
}

void append_as_csv(const Choice& choice, std::string& out) {
    const Position& position = choice.position;
    // A spreadsheet takes a leading dash for a formula, and our readers take a dot for an empty cell.
    std::string board = board_text(position);
    std::ranges::replace(board, '-', '.');
    fmt::format_to(std::back_inserter(out), "{},{},{},{},{},{},{},{},{},{}\n", choice.player, choice.opponent,
                   choice.index, choice.ply, board, position.mark(position.side()),
                   csv_field(whole_position(position, board)), csv_field(position.legal_move_text(choice.move)),
                   record_as_csv(choice.record), csv_number(choice.outcome));
}

std::optional<int> final_score_for(int side, const GameRecord& game) {
    if (game.fault) return std::nullopt;
    const Position& end = game.line.position;
    return end.side() == side ? end.final_score() : -end.final_score();
}

}  // namespace

std::uint64_t export_positions(const Results& results, const GameFilter& filter, ExportFormat format,
                               std::ostream& out) {
    const bool is_csv = format == ExportFormat::csv;
    if (is_csv) out << "player,opponent,index,ply,board,side,position,move,value,depth,nodes,seconds,scores,outcome\n";
    std::vector<std::string> names = results.info().names();
    std::ranges::transform(names, names.begin(), is_csv ? csv_field : json_string);
    std::string text;
    return for_each_matching_game(results, filter, [&](const Pair& pair, const GameRecord& game) {
        const std::array<std::size_t, 2> seats = pair.seats(game.index);
        Position position = game.line.start;
        text.clear();
        for (std::size_t ply = 0; ply < game.line.moves.size(); position.play(game.line.moves[ply++])) {
            if (ply < game.opening_plies || game.line.moves[ply] == position.rules().pass) continue;
            const auto seat = static_cast<std::size_t>(position.side());
            const Choice choice{.player = names[seats[seat]],
                                .opponent = names[seats[1 - seat]],
                                .index = game.index,
                                .ply = ply,
                                .position = position,
                                .move = game.line.moves[ply],
                                .record = record_at(game.records, ply),
                                .outcome = final_score_for(position.side(), game)};
            (is_csv ? append_as_csv : append_as_json)(choice, text);
        }
        return (out << text).good();
    });
}

}  // namespace taikai
