#include <charconv>
#include <map>
#include <ranges>

#include <fmt/compile.h>

#include <taikai/games/notation.hpp>
#include <taikai/rules/game_walk.hpp>
#include <taikai/store/named_game.hpp>
#include <taikai/store/packed_game.hpp>

namespace taikai {
namespace {

bool has_fixed_names(const Position& game) { return (game.plugin_game()->table->flags & TAIKAI_GAME_FIXED_NAMES) != 0; }

// Removes the text up to `end`, and `end` itself.
std::string_view take_field(std::string_view& text, std::string_view end) {
    const std::size_t size = text.find(end);
    if (size == text.npos) refuse_packed_game();
    const std::string_view field = text.substr(0, size);
    text.remove_prefix(size + end.size());
    return field;
}

std::size_t number_in(std::string_view field, std::size_t most) {
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), number);
    if (error != std::errc() || end != field.data() + field.size() || number > most) refuse_packed_game();
    return number;
}

// Returns the move. A fixed name may still stand for several, such as either side's drop, of which one is legal.
Move play_move_called(std::string_view name, GameWalk& walk, GameMoves& legal, const Position& game) {
    thread_local std::map<const PluginGame*, std::unordered_map<std::string, Move>> known_by_game;
    auto& known = known_by_game[game.plugin_game()];
    const auto found = known.find(std::string(name));
    if (found != known.end() && walk.play(found->second, legal.data())) return found->second;
    const Position position = walk.position();
    for (const Move move : position.moves()) {
        if (position.legal_move_text(move) != name) continue;
        if (has_fixed_names(game)) known[std::string(name)] = move;
        if (!walk.play(move, legal.data())) refuse_packed_game();
        return move;
    }
    refuse_packed_game();
}

void replay_names(const Position& game, GameRecord& record) {
    Line& line = record.line;
    try {
        if (!record.board.empty()) line.start = parse_board(game, record.board);
    } catch (const NotationError&) {
        refuse_packed_game();
    }
    GameWalk walk(*loaded_game(game));
    GameMoves legal;
    walk.begin(line.start.data(), legal.data());
    for (const auto name : std::views::split(record.named_moves, ' ')) {
        if (walk.is_over()) refuse_packed_game();
        line.moves.push_back(play_move_called({name.begin(), name.end()}, walk, legal, game));
    }
    line.position = walk.position();
    if (record.opening_plies > line.moves.size()) refuse_packed_game();
}

}  // namespace

char* write_named_game(char* out, Outcome outcome, std::size_t opening_plies, std::string_view board,
                       std::string_view moves) {
    return fmt::format_to(out, FMT_COMPILE("[{},{},\"{}\",\"{}\"]\n"), static_cast<int>(outcome), opening_plies, board,
                          moves);
}

std::string_view take_named_game(std::string_view& bytes) { return take_field(bytes, "\n"); }

void read_named_game(std::string_view& bytes, const Position& game, GameRecord& into) {
    std::string_view text = take_named_game(bytes);
    take_field(text, "[");
    into.outcome = static_cast<Outcome>(number_in(take_field(text, ","), TAIKAI_ONGOING));
    into.opening_plies = number_in(take_field(text, ",\""), TAIKAI_MAX_GAME_PLIES);
    into.board = take_field(text, "\",\"");
    into.named_moves = take_field(text, "\"]");
    into.line.start = game.start();
    into.line.position = into.line.start;
    into.line.moves.clear();
    if (!is_absent(game)) replay_names(game, into);
}

std::string& MoveNamer::name_of(Move move) {
    const auto index = static_cast<std::size_t>(move);
    return index < small_moves_.size() ? small_moves_[index] : other_moves_[move];
}

bool MoveNamer::spell_known(std::span<const Move> moves) {
    text_.resize(std::max(text_.size(), moves.size() * TAIKAI_MOVE_TEXT_SIZE));
    char* out = text_.data();
    for (const Move move : moves) {
        const std::string& name = name_of(move);
        if (name.empty()) return false;
        for (const char c : name) *out++ = c;
        *out++ = ' ';
    }
    size_ = moves.empty() ? 0 : static_cast<std::size_t>(out - text_.data()) - 1;
    return true;
}

std::string_view MoveNamer::text_of(const Position& start, std::span<const Move> moves) {
    if (!has_fixed_names(start)) return text_ = played_text(start, moves);
    if (!spell_known(moves)) {
        const std::vector<std::string> names = played_names(start, moves);
        for (std::size_t ply = 0; ply < moves.size(); ++ply) name_of(moves[ply]) = names[ply];
        spell_known(moves);
    }
    return {text_.data(), size_};
}

}  // namespace taikai
