// Tells the author of a game's struct, in plain words, which member is missing or would be overlooked.
#pragma once

#include <concepts>
#include <span>
#include <string_view>

#include <taikai/games/description.hpp>

namespace taikai::detail {

// Each fails by itself, so that one compilation names all that is wrong.
#define TAIKAI_DEMAND(condition, otherwise) \
    static_assert(condition, otherwise);    \
    is_complete = is_complete && (condition)
#define TAIKAI_NEEDS(call, member) \
    TAIKAI_DEMAND(requires(const G& position) { position.call; }, "a game needs the public member: " member)
#define TAIKAI_IS_CONST(call)                                                                                       \
    TAIKAI_DEMAND((                                                                                                 \
                      requires(const G& position) { position.call; } || !requires(G& position) { position.call; }), \
                  "this member of a game must be const: " #call)

template <class G>
consteval bool has_members_of_game() {
    bool is_complete = true;
    TAIKAI_NEEDS(description(), "GameDescription description() const");
    TAIKAI_NEEDS(moves(), "GameMoves moves() const");
    TAIKAI_NEEDS(side(), "int side() const");
    TAIKAI_NEEDS(is_over(), "bool is_over() const");
    TAIKAI_NEEDS(final_score(), "int final_score() const");
    TAIKAI_DEMAND(requires(G& position) { position.play(Move()); }, "a game needs the public member: void play(Move)");
    TAIKAI_DEMAND(
        requires(const G& position) { position.owner(0); } || requires(const G& position) { position.cell(0); },
        "a game needs the public member: int owner(int cell) const, or CellContent cell(int cell) const");

    TAIKAI_IS_CONST(move_text(Move()));
    TAIKAI_IS_CONST(move_path(Move()));
    TAIKAI_IS_CONST(evaluate());
    TAIKAI_IS_CONST(likely_moves());
    TAIKAI_IS_CONST(is_legal(Move()));
    TAIKAI_IS_CONST(plies_left());
    TAIKAI_IS_CONST(hash());
    TAIKAI_IS_CONST(text());
    TAIKAI_IS_CONST(transformed(0));
    TAIKAI_IS_CONST(repetition_key());
    TAIKAI_IS_CONST(reversible_plies());
    TAIKAI_IS_CONST(repetition_score(0));
    TAIKAI_DEMAND(
        !requires(const G& position) { position.transformed(0); } ||
            requires(const G& position) { position.transformed_move(Move(), 0); },
        "beside transformed(), a game needs: Move transformed_move(Move, int symmetry) const");
    TAIKAI_DEMAND(
        !requires { &G::set_up; } || requires(G& position) { position.set_up(std::span<const CellContent>(), 0); },
        "write it as: void set_up(std::span<const CellContent> cells, int side)");
    return is_complete;
}

#undef TAIKAI_DEMAND
#undef TAIKAI_NEEDS
#undef TAIKAI_IS_CONST

}  // namespace taikai::detail
