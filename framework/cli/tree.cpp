#include <iostream>

#include <fmt/format.h>

#include <taikai/analysis/compare_plan.hpp>
#include <taikai/base/text.hpp>
#include <taikai/draw/tree.hpp>
#include <taikai/players/roles.hpp>
#include <taikai/print/commands.hpp>

#include "analysis_options.hpp"

namespace taikai::cli {
namespace {

int read_tree_depth(const Arguments& arguments, const Position& root) {
    constexpr std::uint64_t usual_boards = 250;
    if (!arguments.has("depth")) return std::max(1, deepest_tree(root, usual_boards));
    const bool whole = lower_case(arguments.required("depth")) == "end";
    const int depth = whole ? to_the_end : static_cast<int>(read_integer(arguments, "depth", 0, 1, to_the_end));
    if (const int deepest = deepest_tree(root, most_tree_boards); depth > deepest) {
        throw InputError("--depth", fmt::format("that tree has more than {} boards, too many to draw; use --depth {}, "
                                                "or start later in the game with --moves",
                                                with_commas(most_tree_boards), deepest));
    }
    return depth;
}

// An AI that was given no depth searches just what is drawn, except in a built-in game that it searches to the end.
Entrant read_tree_ai(const Arguments& arguments, const Position& game, int depth) {
    std::vector<Entrant> entrants = read_entrants(arguments, game);
    apply_limit_flags(arguments, entrants);
    const Entrant& entrant = entrants.front();
    const Setting* const own = setting_with_role(entrant, TAIKAI_ROLE_DEPTH);
    const bool reaches_the_end = game.survey().is_small && game.plugin_game() == nullptr;
    if (reaches_the_end || own == nullptr || own->given) return entrant;
    return at_depth(entrant, depth, "--depth");
}

SearchTree read_tree(const Arguments& arguments) {
    const Position game = read_game(arguments);
    Line line = read_line(arguments, game);
    if (arguments.has("ai") && line.play_forced_pass())
        warn("the side to move must pass, so the tree starts after that");
    const int depth = read_tree_depth(arguments, line.position);
    if (!arguments.has("ai")) return game_tree(line, depth);
    if (line.position.is_over()) throw InputError("--ai", "the game is over, so there is nothing to search");

    const Entrant entrant = read_tree_ai(arguments, game, depth);
    ProgressLine progress;
    SearchTree tree = searched_tree(entrant, line, depth, read_seed(arguments), with_progress(progress, "searches", 1));
    progress.clear();
    if (tree.values != SearchTree::Values::traced)
        warn(entrant.spec.name +
             " gives no trace of a search, so the tree shows only its move, and its scores if it has any");
    return tree;
}

int tree_command(const Arguments& arguments) {
    constexpr std::size_t svg = 4;
    constexpr std::size_t dot = 5;
    const std::size_t format = read_format(arguments, {"svg", "dot"}, svg);
    const SearchTree tree = read_tree(arguments);
    if (format == svg) write_tree_svg(std::cout, tree);
    else if (format == dot) write_tree_dot(std::cout, tree);
    else print_tree(std::cout, tree, static_cast<OutputFormat>(format));
    return 0;
}

const CommandEntry tree_entry({
    .name = "tree",
    .group = Group::analysis,
    .summary = "Draw the game tree, with what an AI pruned",
    .options = {option::game(),
                option::moves,
                option::board,
                {"depth", "N", "plies to draw, or end; default: as many as 250 boards allow"},
                option::ai(false),
                option::config,
                option::seed,
                option::timeout,
                option::plugin_path,
                {"format", "F", "svg (default), dot, table, json, csv or markdown"}},
    .examples = {"taikai tree --game tictactoe --moves 'b2 a1 c3 a3 a2' --ai alphabeta > tree.svg",
                 "taikai tree --game othello --depth 3 --ai pvs --format dot | dot -Tpdf > tree.pdf"},
    .run = tree_command,
});

}  // namespace
}  // namespace taikai::cli
