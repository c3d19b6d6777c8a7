#include <taikai/tournament/write_queue.hpp>

namespace taikai {
namespace {

constexpr std::size_t largest_backlog = 32 << 20;
constexpr std::size_t weight_of_a_write = 16 << 10;  // so that small ones cannot pile up either

}  // namespace

void WriteQueue::wait_for_backlog(std::unique_lock<std::mutex>& lock, std::size_t most) {
    changed_.wait(lock, [&] { return error_ || backlog_ <= most; });
    if (error_) std::rethrow_exception(error_);
}

void WriteQueue::push(std::function<void()> write, std::size_t bytes) {
    if (!writer_.joinable()) writer_ = std::jthread([this](const std::stop_token& closing) { write_all(closing); });
    std::unique_lock lock(mutex_);
    wait_for_backlog(lock, largest_backlog);
    backlog_ += waiting_.emplace_back(Write{std::move(write), bytes + weight_of_a_write}).weight;
    changed_.notify_all();
}

void WriteQueue::wait_until_written() {
    std::unique_lock lock(mutex_);
    wait_for_backlog(lock, 0);
}

void WriteQueue::write_all(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (!error_) {
        changed_.wait(lock, closing, [&] { return !waiting_.empty(); });
        if (waiting_.empty()) return;
        const Write write = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        std::exception_ptr error;
        try {
            write.action();
        } catch (...) {
            error = std::current_exception();
        }
        lock.lock();
        error_ = error;
        backlog_ -= write.weight;
        changed_.notify_all();
    }
}

}  // namespace taikai
