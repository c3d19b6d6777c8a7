// The evaluations that the `eval` parameter names.
#pragma once

#include <taikai/sdk/params.hpp>
#include <taikai/sdk/search/connect4_eval.hpp>
#include <taikai/sdk/search/knowledge.hpp>
#include <taikai/sdk/search/othello_positional.hpp>
#include <taikai/sdk/search/tictactoe_eval.hpp>

namespace taikai::search {

template <Game G>
struct NamedEvaluation {
    std::string_view name;
    Value (*evaluate)(const G&);
};

namespace detail {
template <auto Evaluate, Game G>
Value as_value(const G& position) {
    return Evaluate(position);
}
}  // namespace detail

// A game's first evaluation is its default. A game that lists none calls every unfinished position even.
template <Game G>
inline constexpr std::array evaluations{NamedEvaluation<G>{"even", [](const G&) { return Value{0}; }}};

template <>
inline constexpr std::array evaluations<TicTacToe>{NamedEvaluation<TicTacToe>{"expert", tictactoe::expert}};

template <>
inline constexpr std::array evaluations<Othello>{
    NamedEvaluation<Othello>{"positional", detail::as_value<othello::positional>},
    NamedEvaluation<Othello>{"weights", detail::as_value<othello::weights>},
    NamedEvaluation<Othello>{"discs", detail::as_value<othello::discs>}};

template <>
inline constexpr std::array evaluations<Connect4>{
    NamedEvaluation<Connect4>{"threats", detail::as_value<connect4::threats>},
    NamedEvaluation<Connect4>{"lines", detail::as_value<connect4::lines>}};

// The default if `name` is empty. Throws std::invalid_argument if the game has no such evaluation.
template <Game G>
Knowledge<G> bundled_knowledge(std::string_view name = "") {
    std::string known;
    for (const NamedEvaluation<G>& evaluation : evaluations<G>) {
        if (name.empty() || name == evaluation.name) return {.evaluation = evaluation.evaluate};
        known.append(known.empty() ? "" : ", ").append(evaluation.name);
    }
    throw std::invalid_argument("eval=" + std::string(name) + " is not for " + G::name + ", which has: " + known);
}

// The same for the game that an AI is being constructed for. AnyPosition has only its game's own evaluation.
template <PositionType G>
Knowledge<G> bundled_knowledge([[maybe_unused]] const Params& params, std::string_view name) {
    if constexpr (is_any_position<G>) {
        if (!name.empty())
            throw std::invalid_argument("eval=" + std::string(name) + " is not for " + params.game().name +
                                        "; without it, the game's own evaluation is used");
        constexpr Value finest_step = 0x1p-20;  // a finer one could be rounded away beside the bonus for a win
        return {.evaluation = [](const G& position) { return position.evaluate(); },
                .step = std::max(params.game().evaluation_step, finest_step)};
    } else {
        return bundled_knowledge<G>(name);
    }
}

}  // namespace taikai::search
