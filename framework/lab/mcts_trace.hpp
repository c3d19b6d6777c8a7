// Records a Monte Carlo tree search for the animation. ui/lab/mcts-trace.js reads the result, which starts as in
// trace.hpp, with the tree's nodes in the JSON. Then come the frames, the terms and the tallies.
#pragma once

#include <taikai/players/remote_player.hpp>

namespace taikai::lab {

// A longer search is recorded up to here, and marked.
inline constexpr std::size_t most_mcts_nodes = 30'000;
inline constexpr std::size_t most_mcts_rows = 2'000'000;  // frames, terms and tallies together

enum class MctsPhase : std::uint8_t { start, select, expand, play_out, propagate, end };

struct MctsFrame {
    std::int32_t node = 0;  // the end of the path so far
    // Those of `propagate` are tallies. Those of `select` and `expand` are the terms that `node` was chosen by.
    std::uint32_t first_row = 0;
    std::uint32_t row_count = 0;
    float value = 0;  // the exploration constant on the way down, and the result from then on
    MctsPhase phase = MctsPhase::start;
    std::uint8_t flags = 0;  // TAIKAI_MCTS_UCB1 or TAIKAI_MCTS_KNOWN
    std::uint16_t padding = 0;
};

// A child as selection saw it.
struct MctsTerms {
    std::int32_t node = 0;
    float mean = 0;
    float bonus = 0;
    float sum = 0;
};

// A node once it has taken in a result.
struct MctsTally {
    std::int32_t node = 0;
    std::uint32_t visits = 0;
    float mean = 0;
    std::uint32_t proof = 0;  // 0 or one of TAIKAI_MCTS_PROVEN_*
};

// Nothing if the AI has no such trace. Throws if the steps are not those of a search from this position.
std::optional<std::string> record_mcts_trace(RemotePlayer& player, const Question& question,
                                             Clock::time_point deadline);

}  // namespace taikai::lab
