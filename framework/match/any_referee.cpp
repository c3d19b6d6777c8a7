#include <fmt/format.h>

#include <taikai/games/notation.hpp>
#include <taikai/match/any_referee.hpp>

namespace taikai {

void Referee<AnyPosition>::fail_to_repeat(const GameWalk& walk, Move move) {
    const Position position = walk.position();
    throw GameFault(position.game(), fmt::format("lists move number {} in \"{}\", but then calls it illegal", move,
                                                 position_text(position)));
}

void Referee<AnyPosition>::refuse(Move move, const Lent& lent, Player& player) const {
    const Position position = walk_->position();
    // A plugin in this process may have written to its list. It is then tried again in a process of its own.
    const bool was_offered = player.own_process() != nullptr &&
                             std::ranges::count(std::span(lent.legal).first(walk_->move_count()), move) > 0;
    if (was_offered || position.is_legal(move)) fail_to_repeat(*walk_, move);
    throw_illegal_move(position, move);
}

}  // namespace taikai
