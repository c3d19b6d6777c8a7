// What the outputs in analysis.hpp share.
#pragma once

#include <span>

#include <taikai/analysis/player_pool.hpp>
#include <taikai/draw/board.hpp>
#include <taikai/output/figures.hpp>
#include <taikai/output/page.hpp>

namespace taikai {

struct CaptionedBoard {
    Position position;
    BoardStyle style;
    std::vector<std::string> caption;  // lines above the board
};

// Side by side, in as many rows as it takes.
void print_boards(Page& page, std::span<const CaptionedBoard> boards);

// A final score for the side that it belongs to: "wins", "draws", or where it is a margin, "loses by 4".
std::string final_score_text(const Position& game, int score);

// `board` and `side`, in JSON alone.
void add_board(Row& row, const Position& position);
// `complete` and `failures`.
void write_unanswered_fields(JsonWriter& json, const Unanswered& unanswered);

}  // namespace taikai
