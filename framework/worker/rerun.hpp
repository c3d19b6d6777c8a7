#pragma once

#include <taikai/players/question.hpp>
#include <taikai/store/results.hpp>

namespace taikai {

struct Rerun {
    GameRecord game;
    std::vector<std::string> changed_players;  // those whose files differ from when the game was stored
};

// Plays a game of a stored tournament again, kept or not, with its plugins loaded into this very
// process so that a debugger stops where they crash. What they print goes to our standard error.
// `before_move` gets the game so far and `after_move` also the answer.
Rerun rerun_game(const Results& results, const Pair& pair, std::uint64_t index,
                 std::vector<std::filesystem::path> plugin_paths, const std::function<void(const Line&)>& before_move,
                 const std::function<void(const Line&, const Answer&)>& after_move);

}  // namespace taikai
