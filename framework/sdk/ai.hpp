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
// An exception forfeits the game, and its text goes into the report.
#pragma once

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
    const char* counters = "";  // names for turn.work().counters[0], [1], ..., separated by spaces
    bool deterministic = true;  // without a clock, the same seed gives the same moves
    bool thread_safe = true;    // false if instances share global variables
    std::uint32_t flags = 0;    // any of TAIKAI_SOLVER, TAIKAI_SUGGESTED and TAIKAI_UNPRUNED
};

// An AI, ready to export.
struct Declaration {
    struct Factory {
        std::string_view game;
        std::uint32_t layout;
        void (*create)(const Params&, taikai_instance&);
    };
    About about;
    std::vector<Factory> factories;

    template <class Ai, Game G>
    void add() {
        if constexpr (detail::Plays<Ai, G>) factories.push_back({G::name, G::layout, detail::Instance<Ai, G>::create});
    }
};

template <class Ai>
Declaration ai(About about) {
    Declaration declaration{std::move(about), {}};
    for_each_game([&]<class G>(G /*start*/) { declaration.add<Ai, G>(); });
    return declaration;
}

template <template <class> class Ai>
Declaration ai(About about) {
    Declaration declaration{std::move(about), {}};
    for_each_game([&]<class G>(G /*start*/) {
        if constexpr (requires { typename Ai<G>; }) declaration.add<Ai<G>, G>();
    });
    return declaration;
}

namespace detail {

inline std::int32_t create_ai(const taikai_ai* ai, const taikai_setup* setup, taikai_instance* instance) noexcept {
    try {
        const auto& declaration = *static_cast<const Declaration*>(ai->context);
        for (const auto& factory : declaration.factories) {
            if (factory.game != setup->rules->name || factory.layout != setup->rules->layout) continue;
            factory.create(Params(declaration.about.params, {setup->settings, setup->setting_count}), *instance);
            return 1;
        }
        throw std::invalid_argument(std::string("it was not built for ") + setup->rules->name);
    } catch (...) {
        write_current_error(setup->error);
        return 0;
    }
}

inline void add_to(Library& library, Declaration declaration) {
    const Declaration& kept = library.keep(std::move(declaration));
    const About& about = kept.about;
    std::string games;
    for (const auto& factory : kept.factories) games.append(factory.game).append(" ");
    std::uint32_t flags = about.flags;
    if (about.deterministic) flags |= TAIKAI_DETERMINISTIC;
    if (about.thread_safe) flags |= TAIKAI_THREAD_SAFE;
    library.add(taikai_ai{.size = sizeof(taikai_ai),
                          .kind = static_cast<std::uint32_t>(about.kind),
                          .flags = flags,
                          .param_count = static_cast<std::uint32_t>(about.params.size()),
                          .params = about.params.data(),
                          .name = about.name,
                          .aliases = about.aliases,
                          .games = library.keep(games).c_str(),
                          .counters = about.counters,
                          .description = about.description,
                          .create = create_ai,
                          .context = &kept});
}

}  // namespace detail
}  // namespace taikai
