#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <numeric>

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

std::optional<std::vector<int>> NewThreads::take() {
    constexpr int most_tries = 10'000;
    const int first = std::exchange(last_, newest_thread()) + 1;
    const int count = last_ + 1 - first;
    if (count < 0 || count > most_tries) return std::nullopt;
    std::vector<int> numbers(static_cast<std::size_t>(count));
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

const std::vector<int>& ThreadGroup::threads() {
    if (const std::optional<std::vector<int>> numbers = new_threads_.take()) {
        threads_.insert(threads_.end(), numbers->begin(), numbers->end());
        std::erase_if(threads_, [this](int thread) { return !is_member(thread); });
    } else {
        search_all_processes();
    }
    return threads_;
}

// Among several threads, one that sleeps is more likely a timer than a writer.
bool ThreadGroup::is_idle() {
    if (std::ranges::any_of(threads(), is_busy)) return false;
    return threads_.size() != 1 || read_thread_file(threads_.front(), "wchan").find("nanosleep") == std::string::npos;
}

}  // namespace taikai
