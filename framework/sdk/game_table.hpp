// Turns a game's struct into the C interface's functions. Authors need only game.hpp.
#pragma once

#include <concepts>
#include <memory>
#include <new>

#include <taikai/games/board_text.hpp>
#include <taikai/games/cpu.hpp>
#include <taikai/sdk/declared_look.hpp>
#include <taikai/sdk/derived_rules.hpp>
#include <taikai/sdk/errors.hpp>
#include <taikai/sdk/playout_moves.hpp>

namespace taikai::detail {

[[noreturn, gnu::noinline, gnu::cold]] inline void refuse_rules(const std::string& cause) {
    throw std::logic_error(cause);
}

// The functions are noexcept on purpose: an exception from the rules ends the process, which then tells its text.
// NOLINTBEGIN(bugprone-exception-escape)
template <class G>
class GameTable {
    static_assert(std::is_trivially_copyable_v<G>,
                  "a position is copied as bytes: use std::array and numbers, not std::vector or std::string");
    static_assert(sizeof(G) <= TAIKAI_MAX_POSITION_SIZE, "a position has at most 2,048 bytes: use std::int8_t");
    static_assert(alignof(G) <= alignof(std::uint64_t), "a position is aligned to at most 8 bytes");

public:
    explicit GameTable(const G& start) : look_(start.description()), start_(start) { clear_padding(start_); }

    void write_to(taikai_game_rules& rules) const {
        look_.write_to(rules);
        rules.context = this;
        rules.start = &start_;
        rules.position_size = sizeof(G);
        rules.status = fastest<status>();
        rules.moves = fastest<moves>();
        rules.play = fastest<play>();
        rules.advance = fastest<advance>();
        rules.playout = fastest<playout>();
        rules.hash = fastest<hash>();
        rules.cell = cell;
        add_notation(rules);
        add_knowledge(rules);
        add_repetition(rules);
    }

private:
    using Rules = const taikai_game_rules*;

    static const G& as_game(const void* position) { return *static_cast<const G*>(position); }

    // Positions are compared and hashed as bytes.
    static void clear_padding([[maybe_unused]] G& position) {
#if __has_builtin(__builtin_clear_padding)
        // Outside a union, GCC 12 clears the wrong bytes after a long array of arrays or structs.
        union Whole {
            G position;
        };
        __builtin_clear_padding(reinterpret_cast<Whole*>(&position));
#endif
    }

#ifdef TAIKAI_X86_64
    template <auto Function, class... Arguments>
    [[TAIKAI_AVX2, gnu::flatten]] static auto with_avx2(Arguments... arguments) noexcept {
        return Function(arguments...);
    }
#endif

    // The CPU is asked once, here, and not in every call.
    template <auto Function>
    static auto fastest() {
        return []<class Result, class... Arguments>(Result (*plain)(Arguments...) noexcept) {
#ifdef TAIKAI_X86_64
            if (cpu::has_avx2) plain = with_avx2<Function, Arguments...>;
#endif
            return plain;
        }(Function);
    }

    // A list of type GameMoves is built right in the caller's array.
    template <class List>
    static std::uint32_t list_into(Move* out, List list) {
        if constexpr (std::is_same_v<decltype(list()), GameMoves>) {
            return static_cast<std::uint32_t>((new (out) GameMoves(list()))->size());
        } else {
            GameMoves& copy = *new (out) GameMoves;
            for (const auto move : list()) copy.push_back(static_cast<Move>(move));
            return static_cast<std::uint32_t>(copy.size());
        }
    }

    static taikai_status status(Rules /*game*/, const void* bytes) noexcept {
        const G& position = as_game(bytes);
        const bool is_over = position.is_over();
        return {is_over ? position.final_score() : 0, static_cast<std::int16_t>(position.side()),
                static_cast<std::int16_t>(is_over)};
    }

    static std::uint32_t moves(Rules /*game*/, const void* bytes, Move* out) noexcept {
        const G& position = as_game(bytes);
        return position.is_over() ? 0 : list_into(out, [&] { return position.moves(); });
    }

    static taikai_status play(Rules game, const void* bytes, Move move, void* next) noexcept {
        if (next != bytes) std::memcpy(next, bytes, sizeof(G));
        G& position = *static_cast<G*>(next);
        position.play(move);
        clear_padding(position);
        return status(game, next);
    }

    static taikai_next advance(Rules game, void* bytes, Move move, Move* out) noexcept {
        G& position = *static_cast<G*>(bytes);
        if (move < 0 || !is_legal(position, move)) return {-1, 0};
        position.play(move);
        clear_padding(position);
        return {static_cast<std::int32_t>(moves(game, bytes, out)), position.side()};
    }

    static bool is_legal(const G& position, Move move) {
        if constexpr (requires { position.is_legal(move); }) return position.is_legal(move);
        else return std::ranges::count(position.moves(), move) > 0;
    }

    static std::int32_t playout(Rules game, const void* bytes, std::uint64_t seed) noexcept {
        G position = as_game(bytes);
        Random random(seed);
        if constexpr (requires { position.playout(random); }) {
            return sign_of(position.playout(random));
        } else {
            const int mover = position.side();
            for (std::uint32_t plies = 0; !position.is_over(); ++plies) {
                if (plies == game->max_plies) return 0;  // only a repetition would end it
                const auto legal = position.moves();
                if (std::size(legal) == 0) refuse_rules("a position has no move, but is_over() is false");
                position.play(static_cast<Move>(random.pick(legal)));
            }
            return sign_of(position.side() == mover ? position.final_score() : -position.final_score());
        }
    }

    static std::int32_t told_playout(Rules /*game*/, const void* bytes, std::uint64_t seed,
                                     taikai_playout_moves* made) noexcept {
        G position = as_game(bytes);
        Random random(seed);
        return sign_of(position.playout(random, PlayoutMoves(*made)));
    }

    static std::uint64_t hash(Rules /*game*/, const void* bytes) noexcept {
        if constexpr (requires { as_game(bytes).hash(); }) return as_game(bytes).hash();
        else return hash_bytes(bytes, sizeof(G));
    }

    static taikai_cell cell(Rules /*game*/, const void* bytes, std::uint32_t number) noexcept {
        const G& position = as_game(bytes);
        CellContent content;
        if constexpr (requires { position.cell(0); }) content = position.cell(static_cast<int>(number));
        else content = {position.owner(static_cast<int>(number))};
        if (content.piece == no_piece || content.count == 0) return {TAIKAI_NO_PIECE, 0};
        return {content.piece, content.count};
    }

    static void copy_text(const std::string& text, char* out, std::size_t room) {
        if (text.size() >= room) refuse_rules("this is longer than the limit for such text: " + text);
        std::memcpy(out, text.c_str(), text.size() + 1);
    }

    static void add_notation(taikai_game_rules& rules) {
        if constexpr (requires { G::move_text(no_move); }) rules.flags |= TAIKAI_GAME_FIXED_NAMES;
        if constexpr (requires(const G& position) { position.move_text(no_move); }) {
            rules.move_text = [](Rules /*game*/, const void* bytes, Move move, char* text) noexcept {
                copy_text(as_game(bytes).move_text(move), text, TAIKAI_MOVE_TEXT_SIZE);
            };
        }
        if constexpr (requires(const G& position) { position.move_path(no_move); }) {
            rules.move_path = [](Rules /*game*/, const void* bytes, Move move, std::int32_t* cells) noexcept {
                const auto path = as_game(bytes).move_path(move);
                if (std::size(path) > TAIKAI_MAX_PATH) refuse_rules("a move's path has more than 64 cells");
                std::ranges::copy(path, cells);
                return static_cast<std::uint32_t>(std::size(path));
            };
        }
        if constexpr (requires(const G& position) { position.text(); }) {
            rules.write = [](Rules /*game*/, const void* bytes, char* text) noexcept {
                copy_text(as_game(bytes).text(), text, TAIKAI_POSITION_TEXT_SIZE);
            };
        }
        if constexpr (reads_text || takes_cells) rules.read = read;
    }

    static constexpr bool reads_text = requires(G position) { position.read(std::string_view()); };
    static constexpr bool takes_cells = requires(G position) { position.set_up(std::span<const CellContent>(), 0); };

    static std::int32_t read(Rules game, const char* text, void* bytes, char* error) noexcept {
        const auto& table = *static_cast<const GameTable*>(game->context);
        try {
            G& position = *new (bytes) G(table.start_);
            if constexpr (reads_text) {
                position.read(std::string_view(text));
            } else if constexpr (takes_cells) {
                const BoardContents board = read_board(table.look_.description(), text);
                position.set_up(std::span(board.cells), board.side);
            }
            clear_padding(position);
            return 1;
        } catch (...) {
            write_current_error(error);
            return 0;
        }
    }

    static double evaluate(Rules /*game*/, const void* bytes) noexcept {
        return static_cast<double>(as_game(bytes).evaluate());
    }

    static std::uint32_t likely_moves(Rules /*game*/, const void* bytes, Move* out) noexcept {
        const G& position = as_game(bytes);
        return position.is_over() ? 0 : list_into(out, [&] { return position.likely_moves(); });
    }

    static void add_knowledge(taikai_game_rules& rules) {
        if constexpr (requires(const G& position) { position.evaluate(); }) {
            rules.evaluate = fastest<evaluate>();
            rules.evaluation_step = std::is_integral_v<decltype(std::declval<const G&>().evaluate())> ? 1 : 0x1p-10;
        }
        if constexpr (requires(const G& position) { position.likely_moves(); })
            rules.likely_moves = fastest<likely_moves>();
        if constexpr (requires(G position, Random random, PlayoutMoves made) { position.playout(random, made); })
            rules.told_playout = fastest<told_playout>();
        if constexpr (requires(const G& position) { position.plies_left(); }) {
            rules.plies_left = [](Rules /*game*/, const void* bytes) noexcept {
                return static_cast<std::uint32_t>(as_game(bytes).plies_left());
            };
        }
        if constexpr (requires(const G& position) { position.transformed(0); }) {
            rules.transform = [](Rules /*game*/, const void* bytes, std::uint32_t symmetry, void* image) noexcept {
                clear_padding(*new (image) G(as_game(bytes).transformed(static_cast<int>(symmetry))));
            };
            rules.transform_move = [](Rules /*game*/, const void* bytes, Move move, std::uint32_t symmetry) noexcept {
                return static_cast<Move>(as_game(bytes).transformed_move(move, static_cast<int>(symmetry)));
            };
        }
    }

    static void add_repetition(taikai_game_rules& rules) {
        if constexpr (requires(const G& position) { position.repetition_key(); }) {
            rules.repetition_key = [](Rules /*game*/, const void* bytes) noexcept -> std::uint64_t {
                return as_game(bytes).repetition_key();
            };
        }
        if constexpr (requires(const G& position) { position.reversible_plies(); }) {
            rules.reversible_plies = [](Rules /*game*/, const void* bytes) noexcept {
                return static_cast<std::uint32_t>(as_game(bytes).reversible_plies());
            };
        }
        if constexpr (requires(const G& position) { position.repetition_score(0); }) {
            rules.repetition_score = [](Rules /*game*/, const void* bytes, std::uint32_t plies) noexcept {
                return static_cast<std::int32_t>(as_game(bytes).repetition_score(static_cast<int>(plies)));
            };
        }
    }

    DeclaredLook look_;
    G start_;
};
// NOLINTEND(bugprone-exception-escape)

}  // namespace taikai::detail
