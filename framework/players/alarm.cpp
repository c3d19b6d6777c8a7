#include <algorithm>
#include <atomic>
#include <list>
#include <mutex>
#include <thread>

#include <semaphore.h>

#include <taikai/players/alarm.hpp>
#include <taikai/process/channel.hpp>

namespace taikai {
namespace {

// One thread's alarm. Each has a lock of its own: on a busy machine, a thread that lost its core while it held a
// common one would keep all the others asleep, with their clocks running.
struct AlarmSlot {
    std::mutex mutex;
    std::uint32_t* flag = nullptr;
    Clock::time_point deadline = never;  // also once it has rung
};

// One thread for the whole process, outside TBB's pool. It is woken only for a deadline earlier than
// the one it is sleeping towards, so a quick timed move costs no system call.
class Watchdog {
public:
    static Watchdog& instance() {
        static auto* watchdog = new Watchdog;  // never destroyed: its thread lasts as long as the process
        return *watchdog;
    }

    void arm(std::uint32_t* flag, Clock::time_point deadline) {
        {
            AlarmSlot& slot = own_slot();
            const std::lock_guard lock(slot.mutex);
            slot.flag = flag;
            slot.deadline = deadline;
        }
        if (deadline < wake_at_.load()) sem_post(&changed_);
    }

    void disarm() {
        AlarmSlot& slot = own_slot();
        const std::lock_guard lock(slot.mutex);
        const bool has_rung = std::exchange(slot.deadline, never) == never;
        if (has_rung) std::atomic_ref(*slot.flag).store(0, std::memory_order_relaxed);
    }

private:
    Watchdog() {
        sem_init(&changed_, 0, 0);
        std::thread([this] { watch(); }).detach();
    }

    AlarmSlot& own_slot() {
        thread_local AlarmSlot* slot = nullptr;
        if (slot != nullptr) return *slot;
        const std::lock_guard lock(slots_mutex_);
        slot = &slots_.emplace_back();
        return *slot;
    }

    // Returns the next deadline.
    Clock::time_point ring_due_alarms() {
        Clock::time_point next = Clock::now() + std::chrono::hours(1);
        const std::lock_guard lock(slots_mutex_);
        for (AlarmSlot& slot : slots_) {
            // A slot that is in use is not waited for, since the other alarms would then be late.
            const std::unique_lock slot_lock(slot.mutex, std::try_to_lock);
            if (!slot_lock) {
                next = std::min(next, Clock::now() + std::chrono::milliseconds(1));
            } else if (slot.deadline <= Clock::now()) {
                std::atomic_ref(*slot.flag).store(1, std::memory_order_relaxed);
                slot.deadline = never;
            } else {
                next = std::min(next, slot.deadline);
            }
        }
        return next;
    }

    [[noreturn]] void watch() {
        while (true) {
            wake_at_ = never;  // so that an alarm which is set behind the search wakes us again
            const Clock::time_point next = ring_due_alarms();
            wake_at_ = next;
            const Clock::duration since_boot = next.time_since_epoch();
            const timespec until{since_boot / std::chrono::seconds(1), (since_boot % std::chrono::seconds(1)).count()};
            sem_clockwait(&changed_, CLOCK_MONOTONIC, &until);
        }
    }

    std::mutex slots_mutex_;
    std::list<AlarmSlot> slots_;
    sem_t changed_{};
    std::atomic<Clock::time_point> wake_at_ = never;
};

}  // namespace

StopAlarm::StopAlarm(const taikai_turn& turn, std::optional<Micros> timeout) : armed_(turn.time_us > 0) {
    if (!armed_) return;
    // Under a game clock an AI may spend more than its share on a move, but it is not told what would be a hang.
    Micros longest(turn.clock_us);
    if (timeout) longest = std::min(longest, *timeout / 4 * 3);
    const Micros time = std::max(Micros(turn.time_us), longest);
    Watchdog::instance().arm(const_cast<std::uint32_t*>(turn.stop), Clock::now() + time);
}

StopAlarm::~StopAlarm() {
    if (armed_) Watchdog::instance().disarm();
}

}  // namespace taikai
