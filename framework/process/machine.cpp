#include <algorithm>
#include <fstream>
#include <mutex>
#include <system_error>

#include <fmt/format.h>
#include <pthread.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <taikai/base/text.hpp>
#include <taikai/games/cpu.hpp>
#include <taikai/process/cgroup.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/process/sanitizer.hpp>

namespace taikai {
namespace {

// Read once, since every player's start asks for the memory.
const CgroupLimits& own_cgroup_limits() {
    static const CgroupLimits limits = read_cgroup_limits();
    return limits;
}

}  // namespace

void run_on_ai_stack(const std::function<void()>& action) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, ai_stack_size);
    // Wide, so that a large frame cannot step over it into another thread's stack.
    pthread_attr_setguardsize(&attributes, std::size_t{1} << 20);
    const auto start = [](void* argument) -> void* {
        (*static_cast<const std::function<void()>*>(argument))();
        return nullptr;
    };
    pthread_t thread{};
    const int error = pthread_create(&thread, &attributes, start, const_cast<std::function<void()>*>(&action));
    pthread_attr_destroy(&attributes);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start a thread");
    pthread_join(thread, nullptr);
}

void cap_memory(int process, std::uint64_t bytes) {
    if (this_process_is_sanitized()) return;  // its shadow memory alone is past any cap
    // Unlike RLIMIT_AS, this ignores the address space that runtimes such as Java's only reserve.
    rlimit limit{};
    if (prlimit(process, RLIMIT_DATA, nullptr, &limit) != 0) return;
    limit.rlim_cur = std::min<rlim_t>(bytes, limit.rlim_max);
    prlimit(process, RLIMIT_DATA, &limit, nullptr);
}

void without_memory_cap(const std::function<void()>& action) {
    static std::mutex lifting;
    const std::lock_guard lock(lifting);
    rlimit capped{};
    getrlimit(RLIMIT_DATA, &capped);
    cap_memory(0, capped.rlim_max);
    action();
    setrlimit(RLIMIT_DATA, &capped);
}

void allow_more_descriptors(std::size_t count) {
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = std::min(limit.rlim_max, limit.rlim_cur + count);
    setrlimit(RLIMIT_NOFILE, &limit);
}

int shared_cores() {
    const auto online = static_cast<std::uint64_t>(std::max(sysconf(_SC_NPROCESSORS_ONLN), 1L));
    const auto cores = static_cast<int>(std::min(online, own_cgroup_limits().cores.value_or(online)));
    // Slurm confines a job to its cores only on sites that have set that up.
    return std::min(cores, count_in_variable("SLURM_CPUS_ON_NODE").value_or(cores));
}

int available_cores() {
    int cores = shared_cores();
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = std::min(cores, CPU_COUNT(&allowed));
    return std::min(cores, count_in_variable("SLURM_CPUS_PER_TASK").value_or(cores));
}

std::uint64_t available_memory() {
    const auto physical = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    return std::min(physical, own_cgroup_limits().memory.value_or(physical));
}

std::optional<int> count_in_variable(const char* name) {
    const char* text = std::getenv(name);
    const int count = text != nullptr ? std::atoi(text) : 0;
    return count > 0 ? std::optional(count) : std::nullopt;
}

std::string machine_text() {
    std::string model = "unknown CPU";
    std::ifstream cpus("/proc/cpuinfo");
    for (std::string line; std::getline(cpus, line);) {
        if (!line.starts_with("model name")) continue;
        model = trimmed(std::string_view(line).substr(line.find(':') + 1));
        break;
    }
    return fmt::format("{}, {}{}", model, counted(static_cast<std::uint64_t>(available_cores()), "core"),
                       cpu::has_avx2 ? ", AVX2" : "");
}

std::optional<std::size_t> terminal_columns(int descriptor) {
    winsize size{};
    if (ioctl(descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
    return size.ws_col;
}

}  // namespace taikai
