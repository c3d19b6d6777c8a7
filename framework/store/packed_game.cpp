#include <taikai/games/notation.hpp>
#include <taikai/store/named_game.hpp>
#include <taikai/store/packed_game.hpp>

namespace taikai {
namespace {

std::size_t byte_at(std::string_view bytes, std::size_t index) { return static_cast<unsigned char>(bytes[index]); }

}  // namespace

void refuse_packed_game() { throw std::runtime_error("a stored game is damaged"); }

std::string packed_board(const Position& start) {
    if (start == start.start()) return "";
    return start.plugin_game() != nullptr ? position_text(start) : board_text(start) + start.mark(start.side());
}

std::string pack_game(const GameRecord& game) {
    const std::string board = packed_board(game.line.start);
    if (game.line.start.plugin_game() != nullptr) {
        const std::string names = played_text(game.line.start, game.line.moves);
        std::string text(named_game_overhead + board.size() + names.size(), '\0');
        const char* end = write_named_game(text.data(), game.outcome, game.opening_plies, board, names);
        return text.substr(0, static_cast<std::size_t>(end - text.data()));
    }
    const std::vector<std::uint8_t> moves(game.line.moves.begin(), game.line.moves.end());
    std::string bytes(packed_header_size + board.size() + moves.size(), '\0');
    pack_game(bytes.data(), game.outcome, game.opening_plies, board, moves);
    return bytes;
}

std::string_view take_packed_game(std::string_view& bytes, const Position& game) {
    if (game.plugin_game() != nullptr) return take_named_game(bytes);
    if (bytes.size() < packed_header_size) refuse_packed_game();
    const bool has_board = (byte_at(bytes, 1) & packed_board_flag) != 0;
    const std::size_t size =
        packed_header_size + (has_board ? static_cast<std::size_t>(game.cells()) + 1 : 0) + byte_at(bytes, 0);
    if (bytes.size() < size || byte_at(bytes, 2) > byte_at(bytes, 0)) refuse_packed_game();
    const std::string_view packed = bytes.substr(0, size);
    bytes.remove_prefix(size);
    return packed;
}

void unpack_game(std::string_view& bytes, const Position& game, GameRecord& into) {
    if (game.plugin_game() != nullptr) return read_named_game(bytes, game, into);
    const std::string_view packed = take_packed_game(bytes, game);
    const std::string_view moves = packed.substr(packed.size() - byte_at(packed, 0));
    const std::string_view board = packed.substr(packed_header_size, packed.size() - packed_header_size - moves.size());
    into.outcome = static_cast<Outcome>(byte_at(packed, 1) % packed_board_flag);
    into.opening_plies = byte_at(packed, 2);
    try {
        into.line.start = board.empty() ? game.start() : parse_board(game, board);
    } catch (const NotationError&) {
        refuse_packed_game();
    }
    into.line.moves.resize(moves.size());
    into.line.position = into.line.start.visit([&](auto position) {
        for (std::size_t ply = 0; ply < moves.size(); ++ply) {
            const auto move = static_cast<Move>(byte_at(moves, ply));
            if (!position.is_legal(move)) refuse_packed_game();
            into.line.moves[ply] = move;
            position.play(move);
        }
        return Position(position);
    });
}

std::string stored_moves_text(const GameRecord& game) {
    return game.line.start.plugin_game() != nullptr ? game.named_moves : played_text(game.line.start, game.line.moves);
}

}  // namespace taikai
