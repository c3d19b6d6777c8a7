#pragma once

#include <algorithm>
#include <cstddef>

namespace taikai {

// How fast the threads really get through their work, once handing out batches is counted.
class Pace {
public:
    explicit Pace(std::size_t threads) : threads_(static_cast<double>(threads)) {}

    // A batch took one thread `seconds`, and came back when the run was `run_seconds` old.
    void note(double seconds, double run_seconds) {
        worked_ += seconds;
        squares_ += seconds * seconds;
        elapsed_ = run_seconds;
    }
    // The wall time for work that would take one thread `seconds`.
    double wall_seconds(double seconds) const {
        if (worked_ == 0) return seconds / threads_;
        // The other threads were halfway through batches of their own, and a long batch is the likelier to be caught.
        const double unreported = (threads_ - 1) * squares_ / worked_ / 2;
        return seconds * std::max(1 / threads_, elapsed_ / (worked_ + unreported));
    }

private:
    double threads_;
    double worked_ = 0;
    double squares_ = 0;
    double elapsed_ = 0;
};

}  // namespace taikai
