#pragma once

#include <array>

#include <taikai/games/position.hpp>
#include <taikai/match/move_record.hpp>
#include <taikai/process/guarded.hpp>

namespace taikai {

// Packs the records of one game after another.
class MoveRecorder {
public:
    MoveRecorder();

    // For taikai_turn::scores.
    double* lent_scores() const { return scores_->data(); }
    // `position` is the one before the move.
    void add(const Position& position, std::size_t ply, const taikai_work* work, double seconds);
    // Those since the last call. They are valid until the next move.
    std::string_view take_game();

private:
    Guarded<std::array<double, TAIKAI_MOVE_ROOM>> scores_;
    std::string moves_;
    std::string taken_;
};

}  // namespace taikai
