#include <fmt/format.h>

#include <taikai/rules/game_fault.hpp>
#include <taikai/rules/game_walk.hpp>

namespace taikai {

void GameWalk::begin(const void* start, Move* legal) {
    const taikai_game_rules* table = game_->table;
    std::memcpy(bytes_.data(), start, table->position_size);
    now_ = {static_cast<std::int32_t>(table->moves(table, data(), legal)), table->status(table, data()).side};
    plies_ = 0;
    score_by_repetition_.reset();
    repetitions_.keep_first(0);
    if (table->repetitions != 0) repetitions_.add(data());
}

void GameWalk::look_for_repetition() {
    score_by_repetition_ = repetitions_.add(data());
    if (score_by_repetition_) now_.move_count = 0;
}

Outcome GameWalk::outcome() const {
    if (score_by_repetition_) return outcome_of(side(), *score_by_repetition_);
    const taikai_status status = game_->table->status(game_->table, data());
    if (status.is_over == 0) throw GameFault(game_->name, "has a position with no legal move that is not over");
    return outcome_of(status.side, status.score);
}

Position GameWalk::position() const {
    Position position = Position(*game_).with_data(data());
    if (score_by_repetition_) position.end_by_repetition(*score_by_repetition_);
    return position;
}

void GameWalk::fail_to_keep_promise(taikai_next next, Move* legal) const {
    const taikai_game_rules* table = game_->table;
    // The watched table words these.
    table->status(table, data());
    table->moves(table, data(), legal);
    if (plies_ >= table->max_plies) {
        throw GameFault(game_->name, fmt::format("did not end within its `max_plies` of {}; if positions can repeat, "
                                                 "set `repetitions`, or count the moves and call it a draw",
                                                 table->max_plies));
    }
    if (next.side == now_.side && game_->description.alternates)
        throw GameFault(game_->name, "left the same side to move, though it says that it `alternates`");
    throw GameFault(game_->name, "gave different answers about the same position");
}

}  // namespace taikai
