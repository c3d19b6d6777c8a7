#include <algorithm>
#include <array>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <taikai/base/wire.hpp>
#include <taikai/process/channel.hpp>

namespace taikai {

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

Pipe::Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    read_end = Descriptor(ends[0]);
    write_end = Descriptor(ends[1]);
}

std::pair<Channel, Channel> Channel::connected_pair() {
    Pipe there;
    Pipe back;
    return {Channel(std::move(back.read_end), std::move(there.write_end)),
            Channel(std::move(there.read_end), std::move(back.write_end))};
}

void Channel::set_nonblocking_writes() { fcntl(out_.get(), F_SETFL, O_NONBLOCK); }

bool Channel::is_all_taken() const {
    int waiting = 0;
    return ioctl(out_.get(), FIONREAD, &waiting) != 0 || waiting == 0;
}

void Channel::also_drain(int descriptor, std::function<bool()> drain) {
    drained_ = descriptor;
    drain_ = std::move(drain);
}

bool Channel::wait_for(int descriptor, short event, Clock::time_point deadline) {
    while (true) {
        const Clock::time_point began = Clock::now();
        const auto left = std::clamp<Clock::duration>(deadline - began, {}, std::chrono::hours(1));
        const timespec wait{left / std::chrono::seconds(1), (left % std::chrono::seconds(1)).count()};
        std::array<pollfd, 2> watched{{{descriptor, event, 0}, {drained_, POLLIN, 0}}};
        const int ready = ppoll(watched.data(), drained_ < 0 ? 1 : 2, &wait, nullptr);
        time_awaited_ += Clock::now() - began;
        if (ready > 0 && watched[1].revents != 0 && !drain_()) drained_ = -1;
        if (ready > 0 && watched[0].revents != 0) return true;
        if (left == Clock::duration::zero()) return false;
    }
}

bool Channel::write(std::string_view bytes, Clock::time_point deadline) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(out_.get(), bytes.data(), bytes.size());
        if (written >= 0) bytes.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR && (errno != EAGAIN || !wait_for(out_.get(), POLLOUT, deadline))) return false;
    }
    return true;
}

std::string Channel::framed(std::string_view message) { return wire::encode(message.size()).append(message); }

bool Channel::read_more(Clock::time_point deadline) {
    if (closed_) return false;
    // With nothing else to watch, a blocking read saves a system call on every isolated move.
    if ((deadline != never || drained_ >= 0) && !wait_for(in_.get(), POLLIN, deadline)) return false;
    buffer_.erase(0, std::exchange(consumed_, 0));
    std::array<char, 1 << 16> block;
    const ssize_t count = read(in_.get(), block.data(), block.size());
    if (count > 0) buffer_.append(block.data(), static_cast<std::size_t>(count));
    else closed_ = count == 0 || errno != EINTR;
    return !closed_;
}

std::optional<std::string> Channel::receive(Clock::time_point deadline, std::size_t limit) {
    while (true) {
        if (std::string_view rest = unread(); rest.size() >= sizeof(std::size_t)) {
            const auto size = wire::read<std::size_t>(rest);
            if (size > limit) throw std::length_error("a message between processes is too long");
            if (rest.size() >= size) {
                consumed_ += sizeof size + size;
                return std::string(rest.substr(0, size));
            }
        }
        if (!read_more(deadline)) return std::nullopt;
    }
}

std::optional<std::string> Channel::read_line(Clock::time_point deadline, std::size_t limit) {
    for (std::size_t searched = 0;;) {
        const std::string_view rest = unread();
        const std::size_t end = rest.find('\n', searched);
        if (std::min(end, rest.size()) > limit) throw std::length_error("a line is too long");
        if (end != std::string_view::npos) {
            consumed_ += end + 1;
            return std::string(rest.substr(0, end));
        }
        searched = rest.size();
        if (!read_more(deadline)) return std::nullopt;
    }
}

}  // namespace taikai
