// What the outputs of `compare`, `exact`, `audit`, `tree` and `replay` share.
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

// A move, and the final score that it leads to for the side that makes it.
struct JudgedMove {
    Move move = no_move;
    std::string text;
    int score = 0;
};

// The boards after the move that was played and after the right one.
void print_played_and_right(Page& page, const Position& before, const JudgedMove& played, const JudgedMove& right);

// Its title, with any parameters that differ from their defaults.
std::string game_heading(const Position& game);

// A JSON document that starts with `format_version` and `game`.
void write_document(std::ostream& out, const Position& game, const std::function<void(JsonWriter&)>& write_fields);
// `board` and `side`, in JSON alone. A plugin's game may have more to a position, and so adds `position_text`.
void add_board(Row& row, const Position& position);
// `complete` and `failures`.
void write_unanswered_fields(JsonWriter& json, const Unanswered& unanswered);

}  // namespace taikai
