// Turns priors, a value or both into a complete Monte Carlo tree search (PUCT), with its move scores and its animation.
//
//     struct Central {
//         double prior(const taikai::Connect4& position, taikai::Move column) { return 4 - std::abs(column - 3); }
//     };
//     TAIKAI_EXPORT(taikai::mcts_ai<Central>({.name = "central", .description = "Looks at the middle first"}))
//
// The AI plays the games whose position the class accepts in at least one of these:
//     number value(position)        the expected result of an unfinished game for the side to move, from -1 for a
//                                   loss to 1 for a win. Without it, a random game decides
//     number prior(position, Move)  how much the move deserves a look, from 0 up; they need not add up to 1
//     void priors(position, std::span<const Move>, std::span<double>)     the same for all moves at once
// Below the root, a position's priors are asked for straight after its value, so a network need run only once for
// both. The class may also have a constructor from const Params&, and void new_game(). As in ai.hpp, a position may be
// AnyPosition, and mcts_ai<Class, Struct> is for the struct of a plugin's game.
//
// The AI gets the parameters `playouts`, `exploration` and `reuse`. To change a default, declare a parameter of that
// name in `.params`.
#pragma once

#include <taikai/sdk/ai.hpp>
#include <taikai/sdk/holder.hpp>
#include <taikai/sdk/mcts/puct.hpp>
#include <taikai/sdk/mcts/search.hpp>

namespace taikai {

namespace mcts::detail {

using taikai::detail::Holder;

// As in instance.hpp, braces find only functions that name AnyPosition.
template <class Own>
concept GuidesAnyGame =
    taikai::detail::OptsIntoAnyGame<Own> || requires(Own own, const AnyPosition& position) { own.value({position}); } ||
    requires(Own own, const AnyPosition& position, Move move) { own.prior({position}, move); } ||
    requires(Own own, const AnyPosition& position, std::span<const Move> moves, std::span<double> out) {
        own.priors({position}, moves, out);
    };

// Hands the author's class the struct that is inside an AnyPosition.
template <class Own, class OwnGame>
class OnOwnGame : public Holder<Own> {
public:
    using Holder<Own>::Holder;

    auto value(const AnyPosition& position)
        requires GivesValue<Own, OwnGame>
    {
        return this->own.value(inside(position));
    }
    auto prior(const AnyPosition& position, Move move)
        requires GivesOnePrior<Own, OwnGame>
    {
        return this->own.prior(inside(position), move);
    }
    void priors(const AnyPosition& position, std::span<const Move> moves, std::span<double> out)
        requires GivesAllPriors<Own, OwnGame>
    {
        this->own.priors(inside(position), moves, out);
    }

private:
    static const OwnGame& inside(const AnyPosition& position) { return *static_cast<const OwnGame*>(position.data()); }
};

template <class Own, PositionType G>
class GuidedSearch : Holder<Own>, public Search<G, Puct<G, Own>> {
public:
    explicit GuidedSearch(const Params& params) : Holder<Own>(params), Search<G, Puct<G, Own>>(params, this->own) {}
    GuidedSearch(const GuidedSearch&) = delete;  // the search refers to `own`
    GuidedSearch& operator=(const GuidedSearch&) = delete;

    void new_game() {
        Search<G, Puct<G, Own>>::new_game();
        Holder<Own>::new_game();
    }
};

}  // namespace mcts::detail

template <class Own>
Declaration mcts_ai(About about) {
    using mcts::detail::GuidedSearch;
    static_assert(
        mcts::detail::GuidesAnyGame<Own> ||
            []<class... Games>(std::type_identity<std::variant<Games...>>) {
                return (... || mcts::Guides<Own, Games>);
            }(std::type_identity<GameVariant>{}),
        "mcts_ai needs a class with a public value(const Game&), prior(const Game&, Move) or priors(...)");
    Declaration declaration{std::move(about), {}};
    for_each_game([&]<class G>(G /*start*/) {
        if constexpr (mcts::Guides<Own, G>) declaration.add<GuidedSearch<Own, G>, G>();
    });
    if constexpr (mcts::detail::GuidesAnyGame<Own>) declaration.add<GuidedSearch<Own, AnyPosition>, AnyPosition>();
    declaration.about.kind = Kind::search;
    declaration.about.counters = mcts::counter_names;
    detail::add_missing(declaration.about.params, {mcts::playouts_param, mcts::exploration_param, mcts::reuse_param});
    return declaration;
}

// For a class that takes the struct of a plugin's game as its position. `about.games` must name that game.
template <class Own, class OwnGame>
Declaration mcts_ai(About about) {
    static_assert(!PositionType<OwnGame>, "only a plugin's game is named here: write mcts_ai<YourClass>");
    Declaration declaration = mcts_ai<mcts::detail::OnOwnGame<Own, OwnGame>>(std::move(about));
    declaration.position_size = sizeof(OwnGame);
    return declaration;
}

}  // namespace taikai
