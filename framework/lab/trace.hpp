// Records a search for the animation. ui/lab/trace.js reads the result, which is, in the machine's byte order:
//   a uint32, and that many bytes of JSON, padded to a multiple of 8 in all: the counts of what follows
//   the frames (TraceFrame), the positions and edges (trace_tree.hpp), and a line with each position's board
//   if the JSON says `has_residues`, a TraceResidue for each frame
#pragma once

#include <taikai/players/remote_player.hpp>

namespace taikai::lab {

// Enough for plain minimax on all of tic-tac-toe. A longer search is recorded up to here, and marked.
inline constexpr std::size_t most_frames = 2'400'000;
inline constexpr std::size_t most_positions = 300'000;
inline constexpr std::size_t most_position_bytes = 40'000'000;  // of large boards and positions there are fewer
inline constexpr std::size_t most_named_moves = 30'000;

// Numbers are from the first player's side.
struct TraceFrame {
    double total = 0;  // how much of the full tree has been dealt with, by visiting or pruning it
    float alpha = 0;
    float beta = 0;
    float value = 0;
    std::int16_t move = -1;  // an index of the trace's named moves
    std::uint8_t phase = 0;
    std::uint8_t flags = 0;  // those of taikai_step, and the two below
};

// What a frame's numbers lost as floats. A null window of a fractional evaluation is narrower than a float can hold.
struct TraceResidue {
    float alpha = 0;
    float beta = 0;
    float value = 0;
};

// On a DONE frame: the search has scored the position as a repetition.
inline constexpr std::uint8_t repetition_flag = 64;
// On a ROUND frame: it searches to a new depth, so counting starts again.
inline constexpr std::uint8_t new_count_flag = 128;

// Nothing if the AI has no trace. Throws if the steps are not those of a search from this position.
std::optional<std::string> record_trace(RemotePlayer& player, const Question& question, Clock::time_point deadline);

}  // namespace taikai::lab
