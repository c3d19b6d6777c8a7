#include <ostream>

#include <fmt/format.h>

#include <taikai/base/json.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/output/table.hpp>
#include <taikai/report/export.hpp>

namespace taikai {
namespace {

// One position in which a player chose.
struct Choice {
    std::string_view player;
    std::string_view opponent;
    std::uint64_t index;
    std::size_t ply;
    const Position& position;
    Move move;
    std::optional<int> outcome;  // a forfeited game has no final score
};

std::string choice_as_json(const Choice& choice) {
    const Position& position = choice.position;
    return json_text(nlohmann::ordered_json{{"player", choice.player},
                                            {"opponent", choice.opponent},
                                            {"index", choice.index},
                                            {"ply", choice.ply},
                                            {"board", board_text(position)},
                                            {"side", std::string{position.mark(position.side())}},
                                            {"position", position_text(position)},
                                            {"move", position.legal_move_text(choice.move)},
                                            {"outcome", choice.outcome}});
}

std::string choice_as_csv(const Choice& choice) {
    const Position& position = choice.position;
    // A spreadsheet takes a leading dash for a formula, and our readers take a dot for an empty cell.
    std::string board = board_text(position);
    std::ranges::replace(board, '-', '.');
    const std::string side{position.mark(position.side())};
    const std::string whole = position.plugin_game() != nullptr ? position_text(position) : board + " " + side;
    return fmt::format("{},{},{},{},{},{},{},{},{}", csv_field(choice.player), csv_field(choice.opponent), choice.index,
                       choice.ply, board, side, csv_field(whole), csv_field(position.legal_move_text(choice.move)),
                       choice.outcome ? std::to_string(*choice.outcome) : "");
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
    if (is_csv) out << "player,opponent,index,ply,board,side,position,move,outcome\n";
    const std::vector<std::string> names = results.info().names();
    return for_each_matching_game(results, filter, [&](const Pair& pair, const GameRecord& game) {
        const std::array<std::size_t, 2> seats = pair.seats(game.index);
        Position position = game.line.start;
        for (std::size_t ply = 0; ply < game.line.moves.size(); position.play(game.line.moves[ply++])) {
            if (ply < game.opening_plies || position.must_pass()) continue;
            const auto seat = static_cast<std::size_t>(position.side());
            const Choice choice{.player = names[seats[seat]],
                                .opponent = names[seats[1 - seat]],
                                .index = game.index,
                                .ply = ply,
                                .position = position,
                                .move = game.line.moves[ply],
                                .outcome = final_score_for(position.side(), game)};
            out << (is_csv ? choice_as_csv(choice) : choice_as_json(choice)) << '\n';
        }
        return out.good();
    });
}

}  // namespace taikai
