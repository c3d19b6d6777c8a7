// Turns an evaluation, a move ordering or both into a complete search AI, with every parameter and
// counter of the bundled searches, their move scores and their animation.
//
//     struct Mobile {
//         int evaluate(const taikai::Othello& position) { return std::popcount(position.playable()); }
//     };
//     TAIKAI_EXPORT(taikai::search_ai<Mobile>({.name = "mobile", .description = "Keeps its options open"}))
//
// The AI plays the games whose position the class accepts in at least one of these:
//     number evaluate(position)        how good an unfinished position is for the side to move;
//                                      clamped to 999,999 either way. Without it, the game's default is used
//     number priority(position, Move)  a move with a higher priority is searched sooner
// Both must give the same answer whenever they see the same position. The class may also have a
// constructor from const Params&, and void new_game(). As in ai.hpp, a position may be AnyPosition,
// and search_ai<Class, Struct> is for the struct of a plugin's game.
//
// The AI gets the parameters of `alphabeta`, and `algorithm` (minimax, alphabeta, pvs or mtdf). Its
// own functions are the defaults, under the names eval=own and order=own. To change another default,
// declare a parameter of that name in `.params`.
#pragma once

#include <taikai/sdk/ai.hpp>
#include <taikai/sdk/holder.hpp>
#include <taikai/sdk/search/evaluations.hpp>
#include <taikai/sdk/search/searcher.hpp>

namespace taikai {

namespace search::detail {

template <class Own, class G>
concept Evaluates = requires(Own own, const G& position) { own.evaluate(position); };
template <class Own, class G>
concept Prioritises = requires(Own own, const G& position, Move move) { own.priority(position, move); };

// As in instance.hpp, braces find only functions that name AnyPosition.
template <class Own>
concept KnowsAnyGame = taikai::detail::OptsIntoAnyGame<Own> || requires(Own own, const AnyPosition& position) {
    own.evaluate({position});
} || requires(Own own, const AnyPosition& position, Move move) { own.priority({position}, move); };

using taikai::detail::Holder;

// Hands the author's class the struct that is inside an AnyPosition.
template <class Own, class OwnGame>
class OnOwnGame : public Holder<Own> {
public:
    explicit OnOwnGame(const Params& params) : Holder<Own>(params) {}

    auto evaluate(const AnyPosition& position)
        requires Evaluates<Own, OwnGame>
    {
        return this->own.evaluate(*static_cast<const OwnGame*>(position.data()));
    }
    auto priority(const AnyPosition& position, Move move)
        requires Prioritises<Own, OwnGame>
    {
        return this->own.priority(*static_cast<const OwnGame*>(position.data()), move);
    }
};

template <class Own, PositionType G>
class OwnSearch : Holder<Own>, public Searcher<G> {
public:
    explicit OwnSearch(const Params& params)
        : Holder<Own>(params), Searcher<G>(options(params), knowledge(this->own, params), facts_of<G>(params)) {}
    OwnSearch(const OwnSearch&) = delete;  // the search refers to `own`
    OwnSearch& operator=(const OwnSearch&) = delete;

    void new_game() {
        Searcher<G>::new_game();
        Holder<Own>::new_game();
    }

private:
    static Options options(const Params& params) {
        Options options = read_options(params);
        // The default order names priority(), which may be written for another of the AI's games.
        if (!Prioritises<Own, G> && !params.given("order")) std::erase(options.order, Order::own);
        return options;
    }

    static Knowledge<G> knowledge(Own& own, const Params& params) {
        const std::string eval = params.text("eval");
        Knowledge<G> known = bundled_knowledge<G>(params, Evaluates<Own, G> && eval == "own" ? "" : eval);
        if constexpr (Evaluates<Own, G>) {
            if (eval.empty() || eval == "own") {
                known.evaluation = [&own](const G& position) { return static_cast<Value>(own.evaluate(position)); };
                known.step = std::is_integral_v<decltype(own.evaluate(std::declval<const G&>()))> ? 1 : 0x1p-10;
            }
        }
        if constexpr (Prioritises<Own, G>)
            known.priority = [&own](const G& from, Move move) { return static_cast<double>(own.priority(from, move)); };
        return known;
    }
};

}  // namespace search::detail

template <class Own>
Declaration search_ai(About about) {
    using search::detail::Evaluates;
    using search::detail::Prioritises;
    Declaration declaration{std::move(about), {}};
    bool evaluates = false;
    bool prioritises = false;
    const auto add = [&]<class G>(std::type_identity<G> /*game*/) {
        evaluates = evaluates || Evaluates<Own, G>;
        prioritises = prioritises || Prioritises<Own, G>;
        if constexpr (Evaluates<Own, G> || Prioritises<Own, G>) declaration.add<search::detail::OwnSearch<Own, G>, G>();
    };
    for_each_game([&]<class G>(G /*start*/) { add(std::type_identity<G>{}); });
    if constexpr (search::detail::KnowsAnyGame<Own>) add(std::type_identity<AnyPosition>{});
    static_assert(
        search::detail::KnowsAnyGame<Own> ||
            []<class... Games>(std::type_identity<std::variant<Games...>>) {
                return (... || (Evaluates<Own, Games> || Prioritises<Own, Games>));
            }(std::type_identity<GameVariant>{}),
        "search_ai needs a class with a public evaluate(const Game&) or priority(const Game&, Move)");

    declaration.about.kind = Kind::search;
    std::vector<Param>& params = declaration.about.params;
    std::vector<Param> shared = search::shared_params(evaluates, prioritises);
    shared.push_back(search::algorithm_param());
    if (search::detail::KnowsAnyGame<Own>) shared.push_back(search::moves_param());
    detail::add_missing(params, shared);
    declaration.about.counters = search::counter_names;
    return declaration;
}

// For a class that takes the struct of a plugin's game as its position. `about.games` must name that game.
template <class Own, class OwnGame>
Declaration search_ai(About about) {
    static_assert(!PositionType<OwnGame>, "only a plugin's game is named here: write search_ai<YourClass>");
    Declaration declaration = search_ai<search::detail::OnOwnGame<Own, OwnGame>>(std::move(about));
    declaration.position_size = sizeof(OwnGame);
    return declaration;
}

}  // namespace taikai
