#pragma once

#include <chrono>
#include <optional>

#include <taikai/abi/turn.h>

namespace taikai {

// While it lives, raises a timed turn's stop flag once the time is up or the `timeout` is near, and lowers it again
// afterwards. A thread can have one at a time.
class StopAlarm {
public:
    StopAlarm(const taikai_turn& turn, std::optional<std::chrono::microseconds> timeout);
    StopAlarm(const StopAlarm&) = delete;
    StopAlarm& operator=(const StopAlarm&) = delete;
    ~StopAlarm();

private:
    bool armed_;
};

}  // namespace taikai
