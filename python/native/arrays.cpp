#include "arrays.hpp"

namespace taikai::python {

Planes::Planes(const GameDescription& game) : cells_(static_cast<std::size_t>(game.cells())) {
    constexpr std::size_t neutral = 2;
    const auto group_of = [&](int piece) {
        const int side = game.piece(piece).side;
        return side == nobody ? neutral : static_cast<std::size_t>(side);
    };
    std::array<std::size_t, 3> kinds{};
    std::vector<std::size_t> ranks;  // within the piece's group
    ranks.reserve(static_cast<std::size_t>(game.piece_kinds()));
    for (int piece = 0; piece < game.piece_kinds(); ++piece) ranks.push_back(kinds[group_of(piece)]++);

    const std::size_t for_a_side = std::max(kinds[0], kinds[1]);
    for (std::size_t mover = 0; mover < 2; ++mover) {
        for (int piece = 0; piece < game.piece_kinds(); ++piece) {
            const std::size_t group = group_of(piece);
            const std::size_t turn = group == neutral ? neutral : group ^ mover;
            plane_of_piece_[mover].push_back(turn * for_a_side + ranks[static_cast<std::size_t>(piece)]);
        }
    }
    shape_ = {2 * for_a_side + kinds[neutral], cells_};
    if (game.cells() == game.grid_cells())
        shape_ = {shape_.front(), static_cast<std::size_t>(game.height), static_cast<std::size_t>(game.width)};
}

void Planes::write(const Position& position, float* out) const {
    std::fill_n(out, size(), 0.0F);
    const std::vector<std::size_t>& planes = plane_of_piece_[static_cast<std::size_t>(position.side())];
    for (std::size_t cell = 0; cell < cells_; ++cell) {
        const auto [piece, count] = position.cell(static_cast<int>(cell));
        if (piece != no_piece) out[planes[static_cast<std::size_t>(piece)] * cells_ + cell] = static_cast<float>(count);
    }
}

Actions::Actions(const Position& start)
    : pass_(start.description().pass), are_targets_(start.description().move_target != MoveTarget::code) {
    const GameDescription& game = start.description();
    const GameMoves first = start.moves();
    // Nothing declares how large a code can be. But a game that opens with all of 0 to max_moves - 1 has no others.
    const bool has_small_codes = std::ssize(first) == game.max_moves && std::ranges::max(first) < game.max_moves;
    if (game.move_target == MoveTarget::cell) numbered_ = static_cast<std::size_t>(game.cells());
    else if (game.move_target == MoveTarget::column) numbered_ = static_cast<std::size_t>(game.width);
    else if (has_small_codes) numbered_ = first.size();
    count_ = numbered_ == 0 ? static_cast<std::size_t>(game.max_moves) : numbered_ + (pass_ == no_move ? 0 : 1);
}

}  // namespace taikai::python
