// What `compare`, `exact`, `audit`, `tree` and `replay` share. The readers throw InputError.
#pragma once

#include <taikai/analysis/player_pool.hpp>
#include <taikai/analysis/positions.hpp>

#include "options.hpp"
#include "progress.hpp"

namespace taikai::cli {

namespace option {
inline const Option positions{"positions", "FILE",
                              "move lists, boards, OBF, or games as GGF, PGN, SGF, WTHOR, CSV or jsonl"};
inline const Option random{"random", "N", "N distinct positions from seeded random play"};
inline const Option plies{"plies", "P", "the length of that random play, or where to stop each game of that file"};
inline const Option seed{"seed", "S", "for all that is random; default 1"};
inline const Option timeout{"timeout", "TIME", "give up on a move after this; default: 60s without a new node"};
}  // namespace option

std::uint64_t read_seed(const Arguments& arguments);
int read_threads(const Arguments& arguments);
// From positions and plies.
PositionFile read_positions_option(const Arguments& arguments);
// From moves and board, positions, or random and plies. Nothing if none of them is set.
std::optional<PositionSet> read_positions(const Arguments& arguments, const Position& game, std::size_t usual_count,
                                          int usual_plies);

// From --timeout, --move-time and --nodes, where they are given.
void apply_limit_flags(const Arguments& arguments, std::vector<Entrant>& entrants);

// Shows a pool's progress in `line`, counting its tasks as `tasks` (a plural), and lets Ctrl-C end it tidily.
PoolOptions with_progress(ProgressLine& line, const std::string& tasks, int threads);
// Prints the failures on standard error and returns the exit status, or throws Interrupted.
int unanswered_status(const Unanswered& unanswered);

}  // namespace taikai::cli
