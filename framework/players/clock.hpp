#pragma once

#include <algorithm>

#include <taikai/abi/turn.h>
#include <taikai/players/spec.hpp>
#include <taikai/process/channel.hpp>

namespace taikai {

// What an AI may spend on a move, in the units of taikai_turn. 0 means no limit.
struct Budget {
    std::int64_t time_us = 0;
    std::int64_t clock_us = 0;
    std::int64_t increment_us = 0;
    std::uint64_t nodes = 0;

    static Budget of(const taikai_turn& turn) {
        return {turn.time_us, turn.clock_us, turn.increment_us, turn.node_limit};
    }
    void write_to(taikai_turn& turn) const {
        turn.time_us = time_us;
        turn.clock_us = clock_us;
        turn.increment_us = increment_us;
        turn.node_limit = nodes;
    }
};

// One player's limits through one game. It is charged only for that player's own moves.
class GameClock {
public:
    explicit GameClock(const Limits& limits) : limits_(limits), left_(limits.clock.value_or(Micros{})) {}

    Budget budget(int plies_left) const {
        const std::uint64_t nodes = limits_.nodes.value_or(0);
        if (!limits_.clock) return {.time_us = limits_.move_time.value_or(Micros{}).count(), .nodes = nodes};
        // One more move than can be left, and the increment only once there is time to back it.
        const Micros share = left_ / ((plies_left + 1) / 2 + 1) + std::min(limits_.increment, left_ / 2);
        const Micros well_within_timeout = limits_.timeout.value_or(Micros::max()) / 2;
        return {.time_us = std::max<std::int64_t>(std::min({share, allowance(), well_within_timeout}).count(), 1),
                .clock_us = std::max<std::int64_t>(allowance().count(), 1),
                .increment_us = limits_.increment.count(),
                .nodes = nodes};
    }

    Micros patience() const { return limits_.patience(allowance()); }

    bool is_running() const { return limits_.timed(); }
    bool counts_cpu() const { return limits_.counts_cpu(); }
    // What the player has used since the last call, given all that it has used. The game's first call gives 0.
    Micros cpu_since_last_look(Micros total) {
        const Micros earlier = cpu_seen_.value_or(total);
        cpu_seen_ = std::max(total, earlier);
        return *cpu_seen_ - earlier;
    }
    bool allows(Micros elapsed) const { return !is_running() || elapsed <= allowance() + limits_.margin; }

    // The part of a charged move in which the player did not compute.
    void note_sleep(Micros slept) { slept_ += slept; }
    // Whether a move that computed for so long is late even with all the game's sleep given back.
    bool is_late_by_work(Micros computed) const { return !allows(limits_.clock ? computed - slept_ : computed); }

    // Under a clock, a move that uses most of the margin is not late itself, but makes a later one so.
    bool needs_excuse(Micros elapsed) const { return !allows(limits_.clock ? elapsed + limits_.margin / 2 : elapsed); }
    // What to charge for a move that took `elapsed`, while `stolen` was taken from the whole machine. That need
    // not have been the player's loss, so it excuses only two late moves a game.
    Micros excuse(Micros elapsed, Micros stolen) {
        const Micros rest = std::max(elapsed - stolen, Micros{});
        if (excuses_left_ == 0 || rest == elapsed || !allows(rest)) return elapsed;
        --excuses_left_;
        return rest;
    }

    // Returns false if the move loses on time.
    bool charge(Micros elapsed) {
        if (!allows(elapsed)) return false;
        left_ += limits_.increment - elapsed;  // it may go below zero, so the margin is granted once a game
        return true;
    }

    // The most that this move may take, apart from the margin.
    Micros allowance() const {
        return std::min(limits_.move_time.value_or(Micros::max()), limits_.clock ? left_ : Micros::max());
    }

private:
    const Limits& limits_;
    Micros left_;
    Micros slept_{};
    int excuses_left_ = 2;
    std::optional<Micros> cpu_seen_;
};

}  // namespace taikai
