// What a search needs to know about a game before it begins.
#pragma once

#include <string>

#include <taikai/sdk/params.hpp>
#include <taikai/sdk/search/value.hpp>

namespace taikai::search {

struct GameFacts {
    std::string name;
    int max_score = 1;
    bool has_pass = false;
    bool fills_cells = true;  // so its empty cells count the plies
    bool has_likely_moves = false;
    int usual_depth = 4;
    const taikai_game_rules* rules = nullptr;  // only for AnyPosition
};

namespace detail {
// The depth at which even plain minimax answers soon.
constexpr int usual_depth(std::size_t max_plies, std::size_t max_moves, std::size_t first_moves) {
    if (max_plies <= 9 && max_moves <= 9) return to_end;
    return first_moves > 64 ? 2 : 4;
}
}  // namespace detail

template <Game G>
GameFacts facts_of() {
    return {.name = G::name,
            .max_score = G::max_score,
            .has_pass = G::pass != no_move,
            .usual_depth = detail::usual_depth(G::max_plies, G::max_moves, G{}.moves().size())};
}

// Of the game that an AI is being constructed for.
template <PositionType G>
GameFacts facts_of([[maybe_unused]] const Params& params) {
    if constexpr (is_any_position<G>) {
        const taikai_game_rules& game = params.game();
        return {.name = game.name,
                .max_score = game.max_score,
                .has_pass = game.pass != no_move,
                .fills_cells = (game.flags & TAIKAI_GAME_FILLS_CELLS) != 0,
                .has_likely_moves = game.likely_moves != nullptr,
                .usual_depth = detail::usual_depth(game.max_plies, game.max_moves, AnyPosition(game).moves().size()),
                .rules = &game};
    } else {
        return facts_of<G>();
    }
}

}  // namespace taikai::search
