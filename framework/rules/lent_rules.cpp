#include <atomic>

#include <taikai/rules/lent_rules.hpp>
#include <taikai/sdk/game.hpp>
#include <taikai/sdk/search/evaluations.hpp>

namespace taikai {
namespace {

std::atomic<const LoadedGame*> lent_game = nullptr;

// A bundled game is trusted, so whatever fails inside it is the fault of the AI that called it.
const taikai_game_rules* table_for_ais(const LoadedGame& game) {
    return watches_calls_of_ai() && !game.source.is_bundled ? game.table : &game.unwatched;
}

const taikai_game_rules* lent_table() { return table_for_ais(*lent_game); }

taikai_status lent_status(const void* position) { return lent_table()->status(lent_table(), position); }

// Its caller has room for `max_moves` only.
std::uint32_t lent_moves(const void* position, Move* out) {
    const taikai_game_rules* table = lent_table();
    GameMoves moves;
    const std::uint32_t count = std::min(table->moves(table, position, moves.data()), table->max_moves);
    std::copy_n(moves.data(), count, out);
    return count;
}

std::int32_t lent_outcome(const void* position) {
    const taikai_status status = lent_status(position);
    return static_cast<std::int32_t>(status.is_over != 0 ? outcome_of(status.side, status.score) : Outcome::ongoing);
}

std::int32_t lent_owner(const void* position, std::uint32_t cell) {
    const taikai_game_rules* table = lent_table();
    const std::int32_t piece = table->cell(table, position, cell).piece;
    return piece == TAIKAI_NO_PIECE ? nobody : table->look->pieces[piece].side;
}

const char* lent_move_text(Move move) { return lent_game.load()->target_name(move); }

// A built-in game as a plugin would declare it.
template <Game G>
struct Evaluated : G {
    // Its steps are whole or half points, and a null window of any width gives right answers.
    double evaluate() const { return search::evaluations<G>.front().evaluate(*this); }
    int plies_left() const { return this->empties(); }
};

template <Game G>
const taikai_game_rules& built_in_table() {
    static const GameRules functions(Evaluated<G>{});
    static const taikai_game_rules table = [] {
        taikai_game_rules rules{.size = sizeof(taikai_game_rules), .name = G::name};
        functions.write_to(rules);
        rules.evaluation_step = 1;
        complete_rules(rules);
        return rules;
    }();
    return table;
}

}  // namespace

bool is_simple(const GameDescription& game) {
    const Move targets = game.move_target == MoveTarget::column ? game.width : game.cells();
    return game.alternates && game.repetitions == 0 && game.move_target != MoveTarget::code &&
           targets <= static_cast<Move>(MoveList::capacity) && game.pass <= static_cast<Move>(MoveList::capacity) &&
           game.max_plies <= TAIKAI_MAX_PLY;
}

taikai_rules simple_rules_of(const LoadedGame& game) {
    const taikai_game_rules& full = game.unwatched;
    return {.size = sizeof(taikai_rules),
            .layout = 0,
            .name = full.name,
            .position_size = full.position_size,
            .max_moves = full.max_moves,
            .max_plies = full.max_plies,
            .width = full.look->width,
            .height = full.look->height,
            .pass = full.pass,
            .start = [](void* position) { std::memcpy(position, lent_table()->start, lent_table()->position_size); },
            .legal_moves = lent_moves,
            .play = [](void* position, Move move) { lent_table()->play(lent_table(), position, move, position); },
            .side = [](const void* position) -> std::int32_t { return lent_status(position).side; },
            .outcome = lent_outcome,
            .final_score = [](const void* position) { return lent_status(position).score; },
            .owner = lent_owner,
            .hash = [](const void* position) { return lent_table()->hash(lent_table(), position); },
            .move_text = lent_move_text};
}

const taikai_game_rules& lend_rules(const Position& game) {
    const LoadedGame* loaded = loaded_game(game);
    if (loaded == nullptr) return *game.visit([]<class G>(const G& /*start*/) { return &built_in_table<G>(); });
    lent_game = loaded;
    return *table_for_ais(*loaded);
}

}  // namespace taikai
