// The top of the game tree, with what a search did in it.
#pragma once

#include <taikai/analysis/player_pool.hpp>

namespace taikai {

inline constexpr std::uint64_t most_tree_boards = 5000;

// How the true value stands to the one that a search returned.
enum class ValueBound : std::uint8_t { exact, at_least, at_most };

// Why a node was searched less deeply than its place calls for.
enum class TreeShortcut : std::uint8_t { none, reduced, probe };

struct TreeNode {
    Position position;
    Move move = no_move;  // that led here
    int ply = 0;
    std::vector<std::size_t> children;  // in the order of the search, the pruned ones last
    std::optional<double> value;        // for the first player
    ValueBound bound = ValueBound::exact;
    bool pruned = false;  // the search never came here
    bool cutoff = false;
    bool table_hit = false;
    TreeShortcut shortcut = TreeShortcut::none;
    bool chosen = false;  // the move that the AI plays
    std::string move_name{};
};

struct SearchTree {
    enum class Values : std::uint8_t {
        perfect,  // where they are known without an AI: all in a small game, else those that the drawn tree proves
        traced,   // what the AI's search returned
        scores    // the AI has no trace, so at most its score for each move from the root
    };
    std::vector<TreeNode> nodes;  // the root first, and each node before its children
    Values values = Values::perfect;
    std::optional<std::string> ai;
    std::uint64_t searched_nodes = 0;  // in the whole search, drawn or not
};

// The greatest depth at which the tree has at most so many nodes; `to_the_end` if all of it has.
int deepest_tree(const Position& root, std::uint64_t most_nodes);

// For both, `depth` must not pass deepest_tree(root, most_tree_boards).
SearchTree game_tree(const Line& root, int depth);
// Of a deepening search it shows the last finished round, and of MTD(f) all its passes together. The line must
// not end in a finished game or a forced pass. Throws Interrupted, or std::runtime_error if the AI fails.
SearchTree searched_tree(const Entrant& entrant, const Line& line, int depth, std::uint64_t seed,
                         const PoolOptions& options);

}  // namespace taikai
