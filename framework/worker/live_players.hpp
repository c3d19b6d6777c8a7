#pragma once

#include <list>

#include <taikai/plan/plan.hpp>
#include <taikai/players/player.hpp>

namespace taikai {

// One thread's live players. It holds the last few, so that a large field does not hold a table or a process for each
// player. Beyond those it keeps the processes that were slow to start, while they sleep and their memory allows.
class LivePlayers {
public:
    static constexpr std::size_t most_resting = 48;

    LivePlayers(const Plan& plan, std::uint64_t memory_for_resting)
        : plan_(plan), memory_for_resting_(memory_for_resting) {}

    // Starts the player if it must, and throws PlayerFault if that fails. The reference stays valid
    // through the next call.
    Player& get(std::size_t player, bool isolated, const std::vector<ParamText>& params);
    void dismiss(std::size_t player);

private:
    struct Live {
        std::size_t number;
        bool isolated;
        std::vector<ParamText> params;  // of the task that it was started for
        std::unique_ptr<Player> player;
        bool was_slow_to_start = false;
        std::uint64_t resident_bytes = 0;  // when it went to rest
    };

    Entrant entrant_for(std::size_t player, const std::vector<ParamText>& params) const;
    Live* bring_to_front(std::size_t player);
    void make_room();

    const Plan& plan_;
    std::uint64_t memory_for_resting_;
    std::list<Live> recent_;  // both have the latest first
    std::list<Live> resting_;
};

}  // namespace taikai
