// The game so far and one line from there, judged by the referee's own rule of repetition.
#pragma once

#include <optional>

#include <taikai/games/repetitions.hpp>
#include <taikai/sdk/history.hpp>
#include <taikai/sdk/mcts/playout.hpp>

namespace taikai::mcts {

// Nothing repeats in a built-in game.
template <PositionType G>
class Past {
public:
    Past(const G& /*root*/, const Turn& /*turn*/) {}

    static bool complete() { return true; }
    static void return_to_root() {}
    static std::optional<int> add(const G& /*position*/) { return std::nullopt; }
};

template <>
class Past<AnyPosition> {
public:
    Past(const AnyPosition& root, const Turn& turn) : seen_(root.game()), repeats_(root.game().repetitions > 0) {
        if (!repeats_) return;
        complete_ = replay_history(root, turn, [&](const AnyPosition& position) { seen_.add(position.data()); });
        to_root_ = seen_.size();
    }

    // False if the game may have been through positions that are not here.
    bool complete() const { return complete_; }
    void return_to_root() { seen_.keep_first(to_root_); }

    // Notes the line's next position. If a repetition ends the game there, returns the result for the side to move.
    std::optional<int> add(const AnyPosition& position) {
        if (!repeats_ || position.is_over()) return std::nullopt;
        const std::optional<int> score = seen_.add(position.data());
        return score ? std::optional(result_of(*score)) : std::nullopt;
    }

private:
    Repetitions seen_;
    bool repeats_;
    bool complete_ = true;
    std::size_t to_root_ = 0;
};

}  // namespace taikai::mcts
