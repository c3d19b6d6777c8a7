// The one header that an AI in C++ needs.
//
//     struct Lucky {
//         taikai::Move choose(const auto& position, taikai::Turn& turn) { return turn.random().pick(turn.legal()); }
//     };
//     TAIKAI_EXPORT(taikai::ai<Lucky>({.name = "lucky", .description = "Plays at random"}))
//
// An AI is a class, or a class template over the game. It plays the games whose position it accepts
// in at least one of these:
//     Move choose(position, Turn&)
//     MoveList candidates(position, Turn&)   one is drawn at random; an empty list means all legal moves
//     double score(position, Move)           a move with the top score is drawn at random
// It may also have:
//     a constructor from const Params&
//     void new_game()                        forget everything, in constant time
//     bool scores(position, Turn&, std::span<double>)          a number for each of turn.legal(),
//     bool probabilities(position, Turn&, std::span<double>)   or false if it has none here
//     Move trace(position, Turn&, const taikai_step_sink&)     choose(), telling each step
//     Move trace_mcts(position, Turn&, const MctsTrace&)       the same for a Monte Carlo tree search
// A position is a built-in game's own type, or AnyPosition, which is any game at all and whose list of moves is
// GameMoves. `const auto&`, or a class template, gets AnyPosition only if the class has
//     static constexpr bool plays_any_game = true;
// An exception forfeits the game, and its text goes into the report.
#pragma once

#include <cstddef>
#include <vector>

#include <taikai/games/all.hpp>
#include <taikai/sdk/export.hpp>
#include <taikai/sdk/instance.hpp>

namespace taikai {

enum class Kind : std::uint8_t { random = TAIKAI_KIND_RANDOM, rule = TAIKAI_KIND_RULE, search = TAIKAI_KIND_SEARCH };

struct About {
    const char* name = "";
    const char* aliases = "";  // separated by spaces
    const char* description = "";
    Kind kind = Kind::rule;
    std::vector<Param> params{};
    const char* counters = "";  // names for turn.work().counters[0], [1], ..., separated by spaces; see taikai_ai
    bool deterministic = true;  // without a clock, the same seed gives the same moves
    bool thread_safe = true;    // false if instances share global variables
    std::uint32_t flags = 0;    // any of TAIKAI_SOLVER, TAIKAI_SUGGESTED and TAIKAI_UNPRUNED
    const char* games = "";     // it plays only the games of these names, which spaces separate
};

// An AI, ready to export.
struct Declaration {
    using Create = void (*)(const Params&, taikai_instance&);
    struct Factory {
        std::string_view game;
        std::uint32_t layout;
        Create create;
    };
    About about;
    std::vector<Factory> factories;  // for built-in games
    Create create_other = nullptr;   // for a game that none of those is for
    std::size_t position_size = 0;   // of the struct that create_other takes a position for, if it does

    template <class Ai, class G>
    void add() {
        if constexpr (detail::Plays<Ai, G>) {
            constexpr Create create = detail::Instance<Ai, G>::create;
            if constexpr (Game<G>) factories.push_back({G::name, G::layout, create});
            else create_other = create;
        }
    }
};

template <class Ai>
Declaration ai(About about) {
    Declaration declaration{std::move(about), {}};
    for_each_game([&]<class G>(G /*start*/) { declaration.add<Ai, G>(); });
    if constexpr (detail::OptsIntoAnyGame<Ai> || detail::NamesAnyPosition<Ai>) declaration.add<Ai, AnyPosition>();
    return declaration;
}

namespace detail {

// Not a lambda: in one, Clang would form Ai<AnyPosition> even where the AI's constraints forbid it.
template <template <class> class Ai, class G>
void add_template(Declaration& declaration) {
    if constexpr (requires { typename Ai<G>; }) {
        declaration.add<Ai<G>, G>();
        if constexpr (OptsIntoAnyGame<Ai<G>>) declaration.add<Ai<AnyPosition>, AnyPosition>();
    }
}

}  // namespace detail

template <template <class> class Ai>
Declaration ai(About about) {
    Declaration declaration{std::move(about), {}};
    for_each_game([&]<class G>(G /*start*/) { detail::add_template<Ai, G>(declaration); });
    return declaration;
}

// An AI that takes the struct of a plugin's game as its position. `about.games` must name that game.
template <class Ai, class OwnGame>
Declaration ai(About about) {
    static_assert(!PositionType<OwnGame>, "only a plugin's game is named here: write ai<YourAi>");
    static_assert(detail::Plays<Ai, OwnGame>, "the AI needs a public choose(), candidates() or score() for this game");
    Declaration declaration{.about = std::move(about), .factories = {}, .position_size = sizeof(OwnGame)};
    declaration.add<Ai, OwnGame>();
    return declaration;
}

namespace detail {

// An author's own parameter replaces the one of its name.
inline void add_missing(std::vector<Param>& params, const std::vector<Param>& usual) {
    for (const Param& param : usual)
        if (std::ranges::none_of(params, [&](const Param& own) { return std::string_view(own.name) == param.name; }))
            params.push_back(param);
}

// Whether `about.games` holds a game's name, whatever its parameters.
inline bool names_game(const About& about, std::string_view game) {
    const auto between_spaces = [](std::string_view text) { return std::string(1, ' ').append(text).append(1, ' '); };
    return between_spaces(about.games).find(between_spaces(game.substr(0, game.find(':')))) != std::string::npos;
}

inline bool may_play(const About& about, std::string_view game) {
    return *about.games == '\0' || names_game(about, game);
}

inline Declaration::Create creator_for(const Declaration& declaration, const taikai_rules& rules) {
    const std::string refusal = std::string("it was not built for ") + rules.name;
    if (!may_play(declaration.about, rules.name)) throw std::invalid_argument(refusal);
    for (const auto& factory : declaration.factories)
        if (factory.game == rules.name && factory.layout == rules.layout) return factory.create;
    if (declaration.create_other == nullptr) throw std::invalid_argument(refusal);
    if (declaration.position_size == 0) return declaration.create_other;
    if (!names_game(declaration.about, rules.name))
        throw std::invalid_argument("it is written for one game's struct, so its .games must name that game");
    if (rules.layout != 0 || rules.position_size != declaration.position_size)
        throw std::invalid_argument(refusal + ", whose position is another struct");
    return declaration.create_other;
}

inline std::int32_t create_ai(const taikai_ai* ai, const taikai_setup* setup, taikai_instance* instance) noexcept {
    try {
        const auto& declaration = *static_cast<const Declaration*>(ai->context);
        const taikai_game_rules* game = setup->size > offsetof(taikai_setup, game) ? setup->game : nullptr;
        const Params params(declaration.about.params, {setup->settings, setup->setting_count}, game);
        creator_for(declaration, *setup->rules)(params, *instance);
        return 1;
    } catch (...) {
        write_current_error(setup->error);
        return 0;
    }
}

// Empty for an AI that plays every game.
inline std::string game_list(const Declaration& declaration) {
    if (declaration.create_other != nullptr) return declaration.about.games;
    std::string games;
    for (const auto& factory : declaration.factories)
        if (may_play(declaration.about, factory.game)) games.append(factory.game).append(" ");
    return games;
}

inline void add_to(Library& library, Declaration declaration) {
    const Declaration& kept = library.keep(std::move(declaration));
    const About& about = kept.about;
    const std::string& games = library.keep(game_list(kept));
    const bool plays_others = kept.create_other != nullptr;
    std::uint32_t flags = about.flags;
    if (plays_others) flags |= TAIKAI_ANY_GAME;
    if (about.deterministic) flags |= TAIKAI_DETERMINISTIC;
    if (about.thread_safe) flags |= TAIKAI_THREAD_SAFE;
    library.add(taikai_ai{.size = sizeof(taikai_ai),
                          .kind = static_cast<std::uint32_t>(about.kind),
                          .flags = flags,
                          .param_count = static_cast<std::uint32_t>(about.params.size()),
                          .params = about.params.data(),
                          .name = about.name,
                          .aliases = about.aliases,
                          .games = plays_others && games.empty() ? nullptr : games.c_str(),
                          .counters = about.counters,
                          .description = about.description,
                          .create = create_ai,
                          .context = &kept});
}

}  // namespace detail
}  // namespace taikai
