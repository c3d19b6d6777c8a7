#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include <taikai/games/any_position.hpp>

namespace taikai {

// The positions of one game so far, for a game that can end by repetition.
class Repetitions {
public:
    explicit Repetitions(const taikai_game_rules& game) : game_(&game) {}

    // Notes the next position, the first included. If it ends the game, returns the score for the side to move.
    std::optional<int> add(const void* position) {
        const std::uint64_t key = game_->repetition_key(game_, position);
        const std::size_t reach = std::min<std::size_t>(game_->reversible_plies(game_, position), keys_.size());
        keys_.push_back(key);
        std::uint32_t occurrences = 1;
        for (std::size_t back = 1; back <= reach; ++back) {
            if (keys_[keys_.size() - 1 - back] != key || ++occurrences < game_->repetitions) continue;
            return game_->repetition_score(game_, position, static_cast<std::uint32_t>(back));
        }
        return std::nullopt;
    }

    std::size_t size() const { return keys_.size(); }
    // Forgets all but the first `count` positions.
    void keep_first(std::size_t count) { keys_.resize(count); }

private:
    const taikai_game_rules* game_;
    std::vector<std::uint64_t> keys_;
};

// If these legal moves end the game by repetition, at their end or before: the score for the side then to move.
inline std::optional<int> score_by_repetition(const taikai_game_rules& game, const void* start,
                                              std::span<const Move> moves) {
    if (game.repetitions == 0) return std::nullopt;
    AnyPosition position(game, start);
    Repetitions repetitions(game);
    repetitions.add(start);
    for (const Move move : moves) {
        position.play(move);
        if (const std::optional<int> score = repetitions.add(position.data())) return score;
    }
    return std::nullopt;
}

}  // namespace taikai
