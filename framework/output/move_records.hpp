// A move's record as every output of JSON gives it.
#pragma once

#include <taikai/match/record.hpp>

namespace taikai {

// The members value, depth, nodes, seconds and scores, without braces. For null, each of them is null.
void append_record_fields(const MoveRecord* record, std::string& out);
// An object from moves to numbers, or null.
void append_scores(const MoveRecord* record, std::string& out);
// A list beside the game's moves.
std::string records_json(const GameRecord& game);

}  // namespace taikai
