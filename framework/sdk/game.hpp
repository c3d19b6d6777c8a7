// The one header that a game in C++ needs. "Writing a game" in the manual goes through an example.
//
//     TAIKAI_EXPORT(taikai::game<Nim>({.name = "nim", .description = "Whoever takes the last stick wins"}))
//
// A game is a struct that holds one position in plain numbers and arrays. It starts as the first position, or has a
// constructor from const Params&. It has:
//     GameDescription description() const   the board, the limits and the look; asked of the first position
//     GameMoves moves() const               the legal moves of an unfinished game, or any range of them;
//                                           moves_in() lists a bitboard
//     void play(Move)                       only ever given a legal move
//     int side() const                      0 when the first player is to move, else 1
//     bool is_over() const
//     int final_score() const               for side(): above 0 is a win
//     int owner(int cell) const             0, 1 or nobody; or, for several kinds of piece or for counts,
//     CellContent cell(int cell) const
// If a move is not the number of a cell or a column (MoveTarget::code), it also has:
//     std::string move_text(Move) const     make it static if the position does not matter
//     std::vector<int> move_path(Move) const   the cells that a person picks
// It may also have:
//     number evaluate() const               for the searches: how good the position is for side()
//     GameMoves likely_moves() const        those worth a selective search
//     bool is_legal(Move) const             for any number from 0; quicker than looking through moves()
//     int playout(Random&)                  plays to the end at random; the score for the side to move at first
//     int playout(Random&, PlayoutMoves)    the same, calling add(side, move) for each move; it speeds RAVE up
//     int plies_left() const                no game from here is longer, passes apart
//     std::uint64_t hash() const
//     void set_up(std::span<const CellContent>, int side)   so that a board can be given as text; or, if the
//     std::string text() const, void read(std::string_view) cells are not the whole position, these two.
//                                           They start from the first position, and throw to refuse
//     transformed(int symmetry) const, Move transformed_move(Move, int symmetry) const
//     std::uint64_t repetition_key() const, int reversible_plies() const, int repetition_score(int plies) const
// abi/game.h states each contract in full. Any other exception stops the run.
#pragma once

#include <functional>
#include <mutex>

#include <taikai/sdk/export.hpp>
#include <taikai/sdk/game_members.hpp>
#include <taikai/sdk/game_table.hpp>
#include <taikai/sdk/move_bits.hpp>
#include <taikai/sdk/params.hpp>

namespace taikai {

struct AboutGame {
    const char* name = "";
    const char* title = "";    // as in "Connect Four"; by default the name
    const char* aliases = "";  // separated by spaces
    const char* description = "";
    std::vector<Param> params{};  // each with a default
};

// A game with its parameters settled, made from its first position.
class GameRules {
public:
    template <class G>
    explicit GameRules(const G& start) {
        if constexpr (detail::has_members_of_game<G>()) {
            const auto table = std::make_shared<const detail::GameTable<G>>(start);
            write_ = [table](taikai_game_rules& rules) { table->write_to(rules); };
        }
    }

    // The table lasts as long as any copy of this object.
    void write_to(taikai_game_rules& rules) const { write_(rules); }

private:
    std::function<void(taikai_game_rules&)> write_;
};

// A game, ready to export.
struct GameDeclaration {
    AboutGame about;
    std::function<GameRules(const Params&)> create;
};

// For a game whose struct depends on its parameters. To refuse them, throw an exception that says why.
inline GameDeclaration game(AboutGame about, std::function<GameRules(const Params&)> create) {
    return {std::move(about), std::move(create)};
}

template <class G>
GameDeclaration game(AboutGame about) {
    static_assert(std::default_initializable<G> || std::constructible_from<G, const Params&>,
                  "a game needs a public constructor from const Params&, or one without arguments");
    return game(std::move(about), [](const Params& params) {
        if constexpr (std::constructible_from<G, const Params&> && !std::is_aggregate_v<G>) return GameRules(G(params));
        else return GameRules(G());
    });
}

namespace detail {

inline std::int32_t create_game(const taikai_game* game, const taikai_game_setup* setup,
                                taikai_game_rules* rules) noexcept {
    try {
        // Never destroyed: threads may still be playing while the process exits.
        static auto& created = *new std::vector<GameRules>;
        static std::mutex creating;
        const std::lock_guard lock(creating);
        const auto& declaration = *static_cast<const GameDeclaration*>(game->context);
        const Params params(declaration.about.params, {setup->settings, setup->setting_count});
        created.emplace_back(declaration.create(params)).write_to(*rules);
        return 1;
    } catch (...) {
        write_current_error(setup->error);
        return 0;
    }
}

inline void add_to(Library& library, GameDeclaration declaration) {
    const GameDeclaration& kept = library.keep(std::move(declaration));
    const AboutGame& about = kept.about;
    library.add(taikai_game{.size = sizeof(taikai_game),
                            .param_count = static_cast<std::uint32_t>(about.params.size()),
                            .params = about.params.data(),
                            .name = about.name,
                            .title = about.title,
                            .aliases = about.aliases,
                            .description = about.description,
                            .create = create_game,
                            .context = &kept});
}

}  // namespace detail
}  // namespace taikai
