// What the outputs in analysis.hpp share.
#pragma once

#include <span>

#include <taikai/analysis/player_pool.hpp>
#include <taikai/draw/board.hpp>
#include <taikai/output/json_writer.hpp>
#include <taikai/output/page.hpp>

namespace taikai {

struct CaptionedBoard {
    Position position;
    BoardStyle style;
    std::vector<std::string> caption;  // lines above the board
};

// Side by side, in as many rows as it takes.
void print_boards(Page& page, std::span<const CaptionedBoard> boards);

Cell search_value_cell(std::optional<double> value);
// A final score for the side that it belongs to: "wins", "draws", or where it is a margin, "loses by 4".
std::string final_score_text(const Position& game, int score);
// A cell that is left blank in CSV, and counts as a number.
inline Cell absent_cell() { return Cell::number(std::nullopt, 0); }
inline Cell flag_cell(bool flag) { return flag ? "true" : "false"; }
// A percentage that keeps two digits however small it is.
Cell small_share_cell(std::optional<double> share);

void write_move_list(JsonWriter& json, std::string_view key, const Position& game, std::span<const Move> moves);
// `board` and `side`.
void write_board_fields(JsonWriter& json, const Position& position);
// `complete` and `failures`.
void write_unanswered_fields(JsonWriter& json, const Unanswered& unanswered);

}  // namespace taikai
