#pragma once

#include <algorithm>
#include <cstddef>

namespace taikai {

// How long play really takes, once starting players and handing out batches are counted.
class Pace {
public:
    explicit Pace(std::size_t threads) : fastest_(1 / static_cast<double>(threads)) {}

    // A batch was played in `seconds`, and came back when the run was `run_seconds` old.
    void note(double seconds, double run_seconds) {
        played_ += seconds;
        elapsed_ = run_seconds;
    }
    // The wall time for games that would take one thread `seconds` to play.
    double wall_seconds(double seconds) const {
        return seconds * std::max(fastest_, played_ > 0 ? elapsed_ / played_ : 0);
    }

private:
    double fastest_;
    double played_ = 0;
    double elapsed_ = 0;
};

}  // namespace taikai
