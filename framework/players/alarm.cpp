#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include <taikai/players/alarm.hpp>
#include <taikai/process/channel.hpp>

namespace taikai {
namespace {

// One thread for the whole process, outside TBB's pool. It is woken only for a deadline earlier than
// the one it is sleeping towards, so a quick timed move costs no system call.
class Watchdog {
public:
    static Watchdog& instance() {
        static auto* watchdog = new Watchdog;  // never destroyed: its thread lasts as long as the process
        return *watchdog;
    }

    void arm(std::uint32_t* flag, Clock::time_point deadline) {
        const std::lock_guard lock(mutex_);
        alarms_.push_back({flag, deadline});
        if (deadline < wake_at_) changed_.notify_one();
    }

    void disarm(std::uint32_t* flag) {
        const std::lock_guard lock(mutex_);
        const auto alarm = std::ranges::find(alarms_, flag, &Alarm::flag);
        if (alarm->deadline == never) std::atomic_ref(*flag).store(0, std::memory_order_relaxed);
        alarms_.erase(alarm);
    }

private:
    struct Alarm {
        std::uint32_t* flag;
        Clock::time_point deadline;  // `never` once it has rung
    };

    Watchdog() {
        std::thread([this] { watch(); }).detach();
    }

    [[noreturn]] void watch() {
        std::unique_lock lock(mutex_);
        while (true) {
            wake_at_ = Clock::now() + std::chrono::hours(1);
            for (Alarm& alarm : alarms_) {
                if (alarm.deadline <= Clock::now()) {
                    std::atomic_ref(*alarm.flag).store(1, std::memory_order_relaxed);
                    alarm.deadline = never;
                }
                wake_at_ = std::min(wake_at_, alarm.deadline);
            }
            changed_.wait_until(lock, wake_at_);
        }
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Alarm> alarms_;
    Clock::time_point wake_at_ = never;
};

}  // namespace

StopAlarm::StopAlarm(const taikai_turn& turn) {
    if (turn.time_us <= 0) return;
    flag_ = const_cast<std::uint32_t*>(turn.stop);
    // Under a game clock an AI may spend more than its share on a move.
    Watchdog::instance().arm(flag_, Clock::now() + Micros(std::max(turn.time_us, turn.clock_us)));
}

StopAlarm::~StopAlarm() {
    if (flag_ != nullptr) Watchdog::instance().disarm(flag_);
}

}  // namespace taikai
