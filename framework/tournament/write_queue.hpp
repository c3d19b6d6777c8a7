#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

namespace taikai {

// Runs writes in order on a thread of its own, so that the workers get new tasks while the disk syncs.
// After one write throws, the rest are dropped and every call rethrows. At its end it finishes those that wait.
class WriteQueue {
public:
    // `bytes` is what the write holds. It waits while the backlog is large, which bounds both memory
    // and what a kill can lose.
    void push(std::function<void()> write, std::size_t bytes = 0);
    void wait_until_written();

private:
    struct Write {
        std::function<void()> action;
        std::size_t weight;
    };
    void write_all(const std::stop_token& closing);
    void wait_for_backlog(std::unique_lock<std::mutex>& lock, std::size_t most);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Write> waiting_;
    std::size_t backlog_ = 0;  // with the write that is under way
    std::exception_ptr error_;
    // Started by the first write, and so after the worker: under QEMU a fork beside a thread aborts.
    std::jthread writer_;
};

}  // namespace taikai
