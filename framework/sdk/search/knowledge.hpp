#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

#include <taikai/abi/turn.h>
#include <taikai/sdk/random.hpp>
#include <taikai/sdk/search/value.hpp>

namespace taikai::search {

// All that a search knows about a game beyond its rules.
template <PositionType G>
struct Knowledge {
    // How good an unfinished position is for the side to move.
    std::function<Value(const G&)> evaluation{};
    // The width of a null window. Any width gives right answers; the evaluation's smallest step prunes most.
    Value step = 1;
    // For order=own: a move with a higher priority is tried sooner.
    std::function<double(const G&, Move)> priority{};

    Value evaluate(const G& position, taikai_work& work) const {
        ++work.evaluations;
        const Value value = evaluation(position);
        if (std::isnan(value)) throw std::domain_error("the evaluation returned NaN");
        return std::clamp(value, -max_evaluation, max_evaluation);
    }
};

// Whether the evaluation gave all images of a position the same value, in a thousand positions of random play.
inline bool seems_symmetric(const Knowledge<AnyPosition>& knowledge, const taikai_game_rules& game) {
    Random random;
    AnyPosition position(game);
    for (int sample = 0; sample < 1000; ++sample) {
        const Value value = knowledge.evaluation(position);
        for (int symmetry = 1; symmetry < static_cast<int>(game.symmetries); ++symmetry)
            if (knowledge.evaluation(position.transformed(symmetry)) != value) return false;
        position.play(random.pick(position.moves()));
        if (position.is_over()) position = AnyPosition(game);
    }
    return true;
}

}  // namespace taikai::search
