#include <cfloat>
#include <cmath>

#include <taikai/worker/move_recorder.hpp>

namespace taikai {

MoveRecorder::MoveRecorder() { scores_->fill(NAN); }

void MoveRecorder::add(const Position& position, std::size_t ply, const taikai_work* work, double seconds) {
    MoveRecord record = MoveRecord::of(ply, work, seconds);
    const GameMoves legal = position.moves();
    for (std::size_t index = 0; index < legal.size(); ++index) {
        const double score = std::exchange((*scores_)[index], NAN);
        if (std::isnan(score)) continue;
        record.scores.emplace_back(position.legal_move_text(legal[index]),
                                   std::clamp<double>(score, -FLT_MAX, FLT_MAX));
    }
    pack_move_record(record, moves_);
}

std::string_view MoveRecorder::take_game() {
    taken_.swap(moves_);
    moves_.clear();
    return taken_;
}

}  // namespace taikai
