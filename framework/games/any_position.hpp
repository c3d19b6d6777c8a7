// A position of whichever game the host has loaded, played through that game's table of functions.
#pragma once

#include <algorithm>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <taikai/games/description.hpp>

namespace taikai {

// It lives on the stack, and a copy moves only the bytes that its game uses. It does not know the moves that led to
// it, so it does not see a repetition: see repetitions.hpp.
class AnyPosition {
public:
    explicit AnyPosition(const taikai_game_rules& game) : AnyPosition(game, game.start) {}
    AnyPosition(const taikai_game_rules& game, const void* bytes)
        : AnyPosition(game, bytes, game.status(&game, bytes)) {}
    AnyPosition(const taikai_game_rules& game, const void* bytes, taikai_status status)
        : game_(&game), status_(status) {
        std::memcpy(bytes_.data(), bytes, game.position_size);
    }
    // The position after a legal move.
    AnyPosition(const AnyPosition& before, Move move) : game_(before.game_) {
        status_ = game_->play(game_, before.data(), move, bytes_.data());
    }
    AnyPosition(const AnyPosition& other) : AnyPosition(*other.game_, other.data(), other.status_) {}
    AnyPosition& operator=(const AnyPosition& other) {
        if (this == &other) return *this;
        game_ = other.game_;
        status_ = other.status_;
        std::memcpy(bytes_.data(), other.data(), game_->position_size);
        return *this;
    }

    const taikai_game_rules& game() const { return *game_; }
    const void* data() const { return bytes_.data(); }
    taikai_status status() const { return status_; }

    // In a fixed order. Empty when the game is over; only the pass when that is forced.
    GameMoves moves() const { return listed_by(game_->moves); }
    // Those worth a selective search; all of them if the game does not say.
    GameMoves likely_moves() const {
        return listed_by(game_->likely_moves != nullptr ? game_->likely_moves : game_->moves);
    }
    bool is_legal(Move move) const { return moves().contains(move); }
    // `move` must be legal.
    void play(Move move) { status_ = game_->play(game_, data(), move, bytes_.data()); }
    bool is_over() const { return status_.is_over != 0; }
    // Of a finished game, for the side to move.
    int final_score() const { return status_.score; }
    // A move may leave it unchanged.
    int side() const { return status_.side; }
    // No game from here has more plies, passes apart.
    int empties() const { return static_cast<int>(game_->plies_left(game_, data())); }
    std::uint64_t hash() const { return game_->hash(game_, data()); }

    // The game's own opinion of an unfinished position, for the side to move.
    double evaluate() const { return game_->evaluate(game_, data()); }
    // The result of one random game: +1, 0 or -1 for the side to move.
    int playout(std::uint64_t seed) const { return game_->playout(game_, data(), seed); }

    CellContent cell(int number) const {
        const taikai_cell content = game_->cell(game_, data(), static_cast<std::uint32_t>(number));
        return {content.piece, content.count};
    }
    int owner(int number) const {
        const int piece = cell(number).piece;
        return piece == no_piece ? nobody : game_->look->pieces[piece].side;
    }
    // `move` must be legal.
    std::string move_text(Move move) const {
        std::array<char, TAIKAI_MOVE_TEXT_SIZE> text{};
        game_->move_text(game_, data(), move, text.data());
        return {text.data(), strnlen(text.data(), text.size())};
    }

    // Symmetry 0 changes nothing.
    AnyPosition transformed(int symmetry) const {
        AnyPosition image = *this;
        if (symmetry != 0) game_->transform(game_, data(), static_cast<std::uint32_t>(symmetry), image.bytes_.data());
        return image;
    }
    Move transformed_move(Move move, int symmetry) const {
        return symmetry == 0 ? move : game_->transform_move(game_, data(), move, static_cast<std::uint32_t>(symmetry));
    }

    // The same for a position and its mirror images.
    std::uint64_t symmetric_hash() const {
        std::uint64_t least = hash();
        for (std::uint32_t symmetry = 1; symmetry < game_->symmetries; ++symmetry)
            least = std::min(least, transformed(static_cast<int>(symmetry)).hash());
        return least;
    }

    bool operator==(const AnyPosition& other) const {
        return game_ == other.game_ && std::memcmp(data(), other.data(), game_->position_size) == 0;
    }

private:
    GameMoves listed_by(decltype(taikai_game_rules::moves) list) const {
        GameMoves moves;
        moves.resize(list(game_, data(), moves.data()));
        return moves;
    }

    const taikai_game_rules* game_;
    taikai_status status_;
    alignas(std::uint64_t) std::array<std::byte, TAIKAI_MAX_POSITION_SIZE> bytes_;
};

inline AnyPosition after(const AnyPosition& position, Move move) { return {position, move}; }

}  // namespace taikai
