// MTD(f): close in on the value with nothing but yes-or-no questions.
//
// Each pass is an alpha-beta search with a null window, which asks "is the value at least beta?".
// The reply moves the lower or the upper bound, and becomes the next guess. The passes go over the
// same positions, so it pays only with a table.
#pragma once

#include <taikai/sdk/search/alphabeta.hpp>
#include <taikai/sdk/search/selective.hpp>

namespace taikai::search {

template <PositionType G, bool Traced>
AnswerFor<G> mtdf(Tree<G>& tree, Value guess) {
    const auto pass = [&](Value alpha, Value beta) {
        using Root = Node<G, Traced>;
        return tree.takes_shortcuts() ? selective(Root(tree, {alpha, beta})) : alphabeta(Root(tree, {alpha, beta}));
    };
    const Goal goal = std::exchange(tree.goal, Goal::one_best);
    auto [lower, upper] = tree.root_window();
    MoveListFor<G> best{tree.root_moves.front()};
    while (lower < upper) {
        const Value beta = guess == lower ? guess + tree.step : guess;
        guess = pass(beta - tree.step, beta);
        if (guess < beta) {
            upper = guess;  // every move failed, which says nothing about which is best
        } else {
            lower = guess;
            best = tree.best_moves;
        }
    }
    tree.goal = goal;
    if (goal == Goal::one_best) return {guess, best};
    pass(guess - tree.step, guess + tree.step);  // the value is known: one more pass finds all moves that reach it
    return {guess, tree.best_moves};
}

}  // namespace taikai::search
