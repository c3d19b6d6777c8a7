// The positions before a node: those of the game so far, then those on the way from the root.
#pragma once

#include <optional>
#include <vector>

#include <taikai/sdk/history.hpp>
#include <taikai/sdk/search/value.hpp>

namespace taikai::search {

// It stays empty in a game that cannot end by repetition.
class Trail {
public:
    Trail() = default;
    Trail(const AnyPosition& root, const Turn& turn) {
        const taikai_game_rules& game = root.game();
        if (game.repetitions == 0) return;
        keys_.reserve(turn.history().size() + deepest_ply + 1);
        complete_ = replay_history(root, turn, [&](const AnyPosition& position) {
            keys_.push_back(game.repetition_key(&game, position.data()));
        });
        root_ = keys_.size() - 1;
        keys_.resize(keys_.size() + deepest_ply);
    }

    // False if the game may have been through positions that are not here.
    bool complete() const { return complete_; }

    // Notes the position at a ply. If it has occurred before, returns the score of ending the game there. The
    // referee may wait for another occurrence, but whoever chose to repeat once is likely to do so again.
    std::optional<int> enter(const AnyPosition& position, int ply) {
        if (keys_.empty()) return std::nullopt;
        const taikai_game_rules& game = position.game();
        const std::size_t here = root_ + static_cast<std::size_t>(ply);
        keys_[here] = game.repetition_key(&game, position.data());
        for (std::size_t back = reach(position, here); back > 0; --back)
            if (keys_[here - back] == keys_[here])
                return game.repetition_score(&game, position.data(), static_cast<std::uint32_t>(back));
        return std::nullopt;
    }

    // A hash of the earlier positions that could come back, on which the value at this ply depends. 0 if none can.
    std::uint64_t digest(const AnyPosition& position, int ply) const {
        if (keys_.empty()) return 0;
        const std::size_t here = root_ + static_cast<std::size_t>(ply);
        std::uint64_t hash = 0;
        for (std::size_t back = reach(position, here); back > 0; --back)
            hash = mix(hash + back + mix(keys_[here - back]));
        return hash;
    }

private:
    static std::size_t reach(const AnyPosition& position, std::size_t here) {
        return std::min<std::size_t>(position.game().reversible_plies(&position.game(), position.data()), here);
    }

    std::vector<std::uint64_t> keys_;
    std::size_t root_ = 0;
    bool complete_ = true;
};

}  // namespace taikai::search
