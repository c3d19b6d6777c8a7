#pragma once

#include <taikai/games/position.hpp>
#include <taikai/players/clock.hpp>

namespace taikai {

// One side's time as GTP has it: main time, and then periods that must each last so many moves (Canadian
// byo-yomi). It runs down by itself, since a controller need not send `time_left`.
class GtpClock {
public:
    // Without a limit.
    GtpClock() = default;
    // As `time_settings` gives it.
    GtpClock(Micros main_time, Micros period, std::int64_t period_moves);

    // As `time_left` gives it: with 0 moves, the time is main time.
    void set(Micros left, std::int64_t moves);
    void charge(Micros elapsed);
    Budget budget(const Position& position) const;

private:
    void begin_period();

    bool limited_ = false;
    Micros period_{};
    std::int64_t period_moves_ = 0;  // 0 if nothing follows the main time
    Micros left_{};
    std::int64_t moves_left_ = 0;  // of this period; 0 during the main time
};

}  // namespace taikai
