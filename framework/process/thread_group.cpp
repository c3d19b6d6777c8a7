#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <taikai/process/thread_group.hpp>

namespace taikai {
namespace {

bool is_busy(int thread) {
    // The state follows the name, which is in brackets and may hold more of them.
    const std::string status = read_thread_file(thread, "stat");
    const std::size_t name_end = status.rfind(") ");
    return name_end != std::string::npos && (status[name_end + 2] == 'R' || status[name_end + 2] == 'D');
}

// The number that the kernel last gave to a thread or process.
int newest_thread() {
    const std::string fields = read_start("/proc/loadavg");
    return std::atoi(fields.c_str() + (fields.rfind(' ') + 1));
}

}  // namespace

// A process may end while its folder is being read.
std::vector<int> numbered_entries(const std::string& folder) {
    std::vector<int> numbers;
    std::error_code error;
    for (std::filesystem::directory_iterator at(folder, error); !error && at != end(at); at.increment(error))
        if (const int number = std::atoi(at->path().filename().c_str()); number > 0) numbers.push_back(number);
    return numbers;
}

std::string read_start(const std::string& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 256> start{};
    const ssize_t size = file.get() < 0 ? 0 : read(file.get(), start.data(), start.size());
    return {start.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

std::string read_thread_file(int thread, const char* name) {
    return read_start(fmt::format("/proc/{0}/task/{0}/{1}", thread, name));
}

bool ThreadGroup::is_member(int thread) const { return tgkill(group_, thread, 0) == 0 || getpgid(thread) == group_; }

void ThreadGroup::search_all_processes() {
    threads_.clear();
    for (const int process : numbered_entries("/proc")) {
        if (!is_member(process)) continue;
        std::ranges::copy(numbered_entries(fmt::format("/proc/{}/task", process)), std::back_inserter(threads_));
    }
}

// Numbers are given out in order until they wrap round, so usually only those since the last call need be tried.
const std::vector<int>& ThreadGroup::threads() {
    constexpr int most_tries = 10'000;
    const int newest = newest_thread();
    if (newest < last_tried_ || newest - last_tried_ > most_tries) {
        search_all_processes();
    } else {
        for (int thread = last_tried_ + 1; thread <= newest; ++thread) threads_.push_back(thread);
        std::erase_if(threads_, [this](int thread) { return !is_member(thread); });
    }
    last_tried_ = newest;
    return threads_;
}

// Among several threads, one that sleeps is more likely a timer than a writer.
bool ThreadGroup::is_idle() {
    if (std::ranges::any_of(threads(), is_busy)) return false;
    return threads_.size() != 1 || read_thread_file(threads_.front(), "wchan").find("nanosleep") == std::string::npos;
}

}  // namespace taikai
