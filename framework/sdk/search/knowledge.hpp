#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <utility>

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
    // How much the evaluation usually changes when both sides move. Margins are multiples of it, so that they suit an
    // evaluation of any scale. The search measures it if it is 0.
    Value swing = 0;

    Value evaluate(const G& position, taikai_work& work) const {
        ++work.evaluations;
        const Value value = evaluation(position);
        if (std::isnan(value)) throw std::domain_error("the evaluation returned NaN");
        return std::clamp(value, -max_evaluation, max_evaluation);
    }
};

// The mean change over a few hundred such pairs of moves, in seeded random play.
template <PositionType G>
Value measured_swing(const Knowledge<G>& knowledge, const G& start) {
    constexpr int plies = 400;
    Random random;
    taikai_work uncounted{};
    G position = start;
    std::array<std::optional<Value>, 2> earlier;  // by side
    Value sum = 0;
    int changes = 0;
    for (int ply = 0; ply < plies; ++ply) {
        const Value value = knowledge.evaluate(position, uncounted);
        if (const auto before = std::exchange(earlier[static_cast<std::size_t>(position.side())], value)) {
            sum += std::abs(value - *before);
            ++changes;
        }
        position.play(random.pick(position.moves()));
        if (!position.is_over()) continue;
        position = start;
        earlier = {};
    }
    return std::max(sum / std::max(changes, 1), knowledge.step);
}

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
