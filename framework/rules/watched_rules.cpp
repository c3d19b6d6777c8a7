#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/games/move_list.hpp>
#include <taikai/rules/declaration.hpp>
#include <taikai/rules/game_call.hpp>
#include <taikai/rules/watched_rules.hpp>

namespace taikai {
namespace {

using Table = const taikai_game_rules*;

// Lasts for a call into the game and the checks of its answer.
class Call {
public:
    Call(Table table, const char* function, const void* position = nullptr, Move move = no_move)
        : game_(reinterpret_cast<const WatchedRules*>(table)->game) {
        game_call.function = function;
        game_call.position = position;
        game_call.move = move;
        game_call.number = game_call.number + 1;
        game_call.game = game_;
    }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() { game_call.game = nullptr; }

    Table operator->() const { return game_; }
    template <class Function, class... Arguments>
    auto operator()(Function taikai_game_rules::* function, Arguments... arguments) const {
        return (game_->*function)(game_, arguments...);
    }

    template <class... Values>
    [[noreturn, gnu::noinline, gnu::cold]] void fail(fmt::format_string<Values&...> deed, Values... values) const {
        fail_game(*game_, fmt::format(deed, values...).c_str());
    }

    void check_side(int side) const {
        if (side != 0 && side != 1) fail("says that side {} is to move; the sides are 0 and 1", side);
    }
    void check_score(int score) const {
        if (score > game_->max_score || score < -game_->max_score)
            fail("ends with a score of {}, though its `max_score` is {}", score, game_->max_score);
        if (score != 0 && game_->score_step > 1 && score % game_->score_step != 0)
            fail("ends with a score of {}, though its `score_step` is {}", score, game_->score_step);
    }
    taikai_status checked(taikai_status status) const {
        check_side(status.side);
        if (status.is_over == 0) status.score = 0;
        check_score(status.score);
        return status;
    }
    void check_list(const void* position, const Move* moves, std::uint32_t count) const {
        if (count > game_->max_moves) fail("lists {} moves, though its `max_moves` is {}", count, game_->max_moves);
        if (count == 0 && game_->status(game_, position).is_over == 0)
            fail("has a position with no legal move that is not over; end the game there, or offer a pass");
        Move bits = 0;
        for (const Move move : std::span(moves, count)) bits |= move;
        if (bits < 0) fail("lists a move with a negative number");
    }

private:
    Table game_;
};

taikai_status watched_status(Table table, const void* position) {
    const Call call(table, "is_over, side or final_score");
    return call.checked(call(&taikai_game_rules::status, position));
}

std::uint32_t watched_moves(Table table, const void* position, Move* moves) {
    const Call call(table, "moves");
    const std::uint32_t count = call(&taikai_game_rules::moves, position, moves);
    call.check_list(position, moves, count);
    return count;
}

taikai_status watched_play(Table table, const void* position, Move move, void* next) {
    // Only an AI's move can be illegal. If its pointer is bad, this fails before the game is called.
    const void* before = nullptr;
    if (watches_calls_of_ai()) before = std::memcpy(game_call.copy.data(), position, table->position_size);
    const Call call(table, "play", before, move);
    return call.checked(call(&taikai_game_rules::play, position, move, next));
}

taikai_next watched_advance(Table table, void* position, Move move, Move* moves) {
    const Call call(table, "play or moves");
    const taikai_next next = call(&taikai_game_rules::advance, position, move, moves);
    if (next.move_count < 0) return next;
    call.check_side(next.side);
    call.check_list(position, moves, static_cast<std::uint32_t>(next.move_count));
    return next;
}

std::uint32_t watched_likely_moves(Table table, const void* position, Move* moves) {
    const Call call(table, "likely_moves");
    const std::uint32_t count = call(&taikai_game_rules::likely_moves, position, moves);
    GameMoves legal;
    legal.resize(call(&taikai_game_rules::moves, position, legal.data()));
    const auto is_legal = [&](Move move) { return legal.contains(move); };
    if (count > legal.size() || !std::all_of(moves, moves + count, is_legal)) call.fail("has an illegal likely move");
    if (count == 0 && !legal.empty()) call.fail("has no likely move in an unfinished position");
    return count;
}

taikai_cell watched_cell(Table table, const void* position, std::uint32_t cell) {
    const Call call(table, "cell or owner");
    const taikai_cell content = call(&taikai_game_rules::cell, position, cell);
    if (content.piece == TAIKAI_NO_PIECE || content.count == 0) return {TAIKAI_NO_PIECE, 0};
    if (static_cast<std::uint32_t>(content.piece) >= call->look->piece_count)
        call.fail("has piece {} in cell {}, but only {} kinds of piece", content.piece, cell, call->look->piece_count);
    if (content.count < 0) call.fail("has a count of {} in cell {}", content.count, cell);
    return content;
}

void watched_move_text(Table table, const void* position, Move move, char* text) {
    const Call call(table, "move_text", position, move);
    call(&taikai_game_rules::move_text, position, move, text);
    text[TAIKAI_MOVE_TEXT_SIZE - 1] = '\0';
    if (!is_plain_name(text))
        call.fail(R"(calls a move '{}'; a name must not be empty, nor hold a blank, // or any of ,;"\#%)",
                  printable(text));
}

std::uint32_t watched_move_path(Table table, const void* position, Move move, std::int32_t* cells) {
    const Call call(table, "move_path", position, move);
    const std::uint32_t count = call(&taikai_game_rules::move_path, position, move, cells);
    const taikai_look& look = *call->look;
    const std::uint32_t all = (look.layout == TAIKAI_LAYOUT_PLACES ? 0 : look.width * look.height) + look.place_count;
    const auto is_cell = [&](std::int32_t cell) { return static_cast<std::uint32_t>(cell) < all; };
    if (count > TAIKAI_MAX_PATH) call.fail("has a move whose path has {} cells, and not at most 64", count);
    const std::int32_t* outside = std::find_if_not(cells, cells + count, is_cell);
    if (outside != cells + count) {
        const bool has_own_paths = call->move_target == TAIKAI_MOVES_ARE_CODES;
        call.fail("has cell {} in the path of move number {}, but its cells are 0 to {}; {}", *outside, move, all - 1,
                  has_own_paths ? "move_path() lists only cells, and a drop starts at its hand's place"
                                : "if moves are not cells, set `move_target`");
    }
    return count;
}

void watched_write(Table table, const void* position, char* text) {
    const Call call(table, "text");
    call(&taikai_game_rules::write, position, text);
    text[TAIKAI_POSITION_TEXT_SIZE - 1] = '\0';
    if (!is_plain_position_text(text))
        call.fail(R"(writes a position as '{}'; that must be one line, without // or any of ;"\#%)", printable(text));
}

double watched_evaluate(Table table, const void* position) {
    const Call call(table, "evaluate");
    const double value = call(&taikai_game_rules::evaluate, position);
    if (std::isnan(value)) call.fail("evaluates a position as NaN");
    return value;
}

void check_playout_result(const Call& call, std::int32_t result) {
    if (result < -1 || result > 1) call.fail("ends a playout with {}, and not with +1, 0 or -1", result);
}

std::int32_t watched_playout(Table table, const void* position, std::uint64_t seed) {
    const Call call(table, "a playout");
    const std::int32_t result = call(&taikai_game_rules::playout, position, seed);
    check_playout_result(call, result);
    return result;
}

std::int32_t watched_told_playout(Table table, const void* position, std::uint64_t seed, taikai_playout_moves* made) {
    const Call call(table, "a playout");
    const std::int32_t result = call(&taikai_game_rules::told_playout, position, seed, made);
    check_playout_result(call, result);
    const std::uint32_t count = std::max(made->counts[0], made->counts[1]);
    if (count > TAIKAI_MAX_MOVES)
        call.fail("tells {} moves of one side in a playout, which has no room for them", count);
    return result;
}

std::int32_t watched_repetition_score(Table table, const void* position, std::uint32_t plies) {
    const Call call(table, "repetition_score");
    const std::int32_t score = call(&taikai_game_rules::repetition_score, position, plies);
    call.check_score(score);
    return score;
}

}  // namespace

WatchedRules watch_rules(const taikai_game_rules& game) {
    using Rules = taikai_game_rules;
    Rules table = game;
    table.status = watched_status;
    table.moves = watched_moves;
    table.play = watched_play;
    table.advance = watched_advance;
    table.cell = watched_cell;
    table.move_text = watched_move_text;
    table.move_path = watched_move_path;
    table.write = watched_write;
    table.evaluate = watched_evaluate;
    table.playout = watched_playout;
    table.repetition_score = watched_repetition_score;
    if (game.likely_moves != nullptr) table.likely_moves = watched_likely_moves;
    if (game.told_playout != nullptr) table.told_playout = watched_told_playout;
    // Any answer of these is possible.
    table.hash = [](Table own, auto... given) { return Call(own, "hash")(&Rules::hash, given...); };
    table.plies_left = [](Table own, auto... given) { return Call(own, "plies_left")(&Rules::plies_left, given...); };
    table.repetition_key = [](Table own, auto... given) {
        return Call(own, "repetition_key")(&Rules::repetition_key, given...);
    };
    table.reversible_plies = [](Table own, auto... given) {
        return Call(own, "reversible_plies")(&Rules::reversible_plies, given...);
    };
    if (game.read != nullptr)
        table.read = [](Table own, auto... given) { return Call(own, "read or set_up")(&Rules::read, given...); };
    if (game.symmetries > 1) {
        table.transform = [](Table own, auto... given) { Call(own, "transformed")(&Rules::transform, given...); };
        table.transform_move = [](Table own, auto... given) {
            return Call(own, "transformed_move")(&Rules::transform_move, given...);
        };
    }
    return {table, &game};
}

}  // namespace taikai
