#include <taikai/engine/gtp_clock.hpp>

namespace taikai {
namespace {

// The controller may allow no overrun at all.
Micros usable_time(Micros time) { return std::max(time * 9 / 10, Micros(1)); }

Budget even_share(Micros time, std::int64_t moves) { return {.time_us = usable_time(time / moves).count()}; }

}  // namespace

GtpClock::GtpClock(Micros main_time, Micros period, std::int64_t period_moves) : left_(main_time) {
    const bool has_period = period > Micros{};
    // A period for no moves is GTP's way to say that there is no limit.
    limited_ = has_period ? period_moves > 0 : main_time > Micros{};
    if (!limited_ || !has_period) return;
    period_ = period;
    period_moves_ = period_moves;
    if (main_time == Micros{}) begin_period();
}

void GtpClock::set(Micros left, std::int64_t moves) {
    limited_ = true;
    left_ = left;
    moves_left_ = moves;
    // If no periods were announced, this one is all that is known of them.
    if (moves > 0 && period_moves_ == 0) {
        period_ = left;
        period_moves_ = moves;
    }
}

void GtpClock::charge(Micros elapsed) {
    left_ -= elapsed;
    if (moves_left_ == 0) {
        if (left_ > Micros{} || period_moves_ == 0) return;
        const Micros past_main_time = -left_;
        begin_period();
        left_ -= past_main_time;
    }
    --moves_left_;
    if (moves_left_ == 0) begin_period();
}

Budget GtpClock::budget(const Position& position) const {
    if (!limited_) return {};
    if (moves_left_ > 0) return even_share(left_, moves_left_);
    const Limits main_time{.clock = usable_time(left_)};
    const Budget of_main_time = GameClock(main_time).budget(position.likely_plies_left());
    if (period_moves_ == 0) return of_main_time;
    // A share of what is left would never use the main time up, and so never reach the periods.
    return std::ranges::max(of_main_time, even_share(period_, period_moves_), {}, &Budget::time_us);
}

void GtpClock::begin_period() {
    left_ = period_;
    moves_left_ = period_moves_;
}

}  // namespace taikai
