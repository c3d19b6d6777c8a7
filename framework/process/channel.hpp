#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace taikai {

using Clock = std::chrono::steady_clock;
using Micros = std::chrono::microseconds;
inline constexpr Clock::time_point never = Clock::time_point::max();

// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int get() const { return number_; }

private:
    int number_;
};

struct Pipe {
    Pipe();
    Descriptor read_end;
    Descriptor write_end;
};

// Lines or whole messages to and from another process. One thread may send while another receives.
class Channel {
public:
    Channel() = default;
    Channel(Descriptor in, Descriptor out) : in_(std::move(in)), out_(std::move(out)) {}
    static std::pair<Channel, Channel> connected_pair();

    // False if the other end is gone. The deadline holds only after set_nonblocking_writes().
    // That raises SIGPIPE, which a job ignores.
    bool write(std::string_view bytes, Clock::time_point deadline = never);
    bool send(std::string_view message) { return write(framed(message)); }
    // The bytes that receive() takes for this message.
    static std::string framed(std::string_view message);
    void set_nonblocking_writes();

    // Nothing at the deadline, or if the other end is gone: closed() tells which.
    // Both throw std::length_error rather than hold more than `limit` bytes.
    std::optional<std::string> receive(Clock::time_point deadline = never, std::size_t limit = std::size_t{1} << 31);
    std::optional<std::string> read_line(Clock::time_point deadline, std::size_t limit);
    bool closed() const { return closed_; }
    // Whether the other end has taken all that was written to it out of the pipe.
    bool is_all_taken() const;
    // All the time so far that calls with a deadline spent waiting for the other end.
    Clock::duration time_awaited() const { return time_awaited_; }

    // While waiting, calls `drain` whenever `descriptor` is readable, until it returns false.
    void also_drain(int descriptor, std::function<bool()> drain);

    Descriptor take_input() { return std::move(in_); }
    void close_output() { out_ = Descriptor(); }
    int input() const { return in_.get(); }
    int output() const { return out_.get(); }

private:
    bool wait_for(int descriptor, short event, Clock::time_point deadline);
    bool read_more(Clock::time_point deadline);
    std::string_view unread() const { return std::string_view(buffer_).substr(consumed_); }

    Descriptor in_;
    Descriptor out_;
    std::string buffer_;
    std::size_t consumed_ = 0;
    bool closed_ = false;
    Clock::duration time_awaited_{};
    int drained_ = -1;
    std::function<bool()> drain_;
};

}  // namespace taikai
