// warden MEMORY DATA_CAP DESCRIPTORS PROGRAM [NAME=VALUE...] -- ARGUMENT...
//
// Bubblewrap decides what a program sees, and this limits what it uses. As process 1 of the sandbox it cannot be
// signalled from inside, and when it exits the kernel kills all the others. The program's environment comes as
// arguments, so that it has no effect out here.
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../warden.hpp"
#include "call_filter.hpp"
#include "usage.hpp"

namespace taikai::warden {
namespace {

using Kind = Report::Kind;

// It lies in memory that the child shares until it becomes the program.
struct Start {
    std::uint64_t memory = 0;    // for all its processes together
    std::uint64_t data_cap = 0;  // for each of them, or 0
    int descriptors = 0;         // the first so many are the program's
    const char* program = nullptr;
    char** environment = nullptr;
    char** arguments = nullptr;
    CallFilter filter;
    int exec_error = 0;
};

void report(Kind kind, int value = 0) {
    const Report message{kind, value};
    if (write(report_descriptor, &message, sizeof message) < 0) _exit(1);
}

[[noreturn]] void end_with(Kind kind, int value = 0) {
    report(kind, value);
    _exit(0);
}

// For good: the program cannot raise it again.
void set_limit(int resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    if (most < limit.rlim_max) limit.rlim_max = most;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(resource, &limit);
}

// Before Linux 5.14 the limit on tasks counted all of the user's, outside the sandbox too.
bool counts_tasks_by_namespace() {
    utsname system{};
    uname(&system);
    char* rest = nullptr;
    const long major = std::strtol(system.release, &rest, 10);
    return major > 5 || (major == 5 && std::strtol(rest + 1, nullptr, 10) >= 14);
}

int become_program(void* shared) {
    constexpr rlim_t most_descriptors = 1024;
    Start& start = *static_cast<Start*>(shared);
    set_limit(RLIMIT_DATA, start.data_cap > 0 ? start.data_cap : RLIM_INFINITY);
    if (counts_tasks_by_namespace()) set_limit(RLIMIT_NPROC, most_tasks + 1);  // the warden is one
    set_limit(RLIMIT_FSIZE, largest_file);
    set_limit(RLIMIT_NOFILE, most_descriptors);
    set_limit(RLIMIT_CORE, 0);
    start.filter = install_call_filter();
    if (start.filter.error != 0) _exit(1);
    execve(start.program, start.arguments, start.environment);
    start.exec_error = errno;
    _exit(1);
}

// The child shares our descriptors until its exec, which leaves the filter's listener with us.
pid_t start_program(Start& start) {
    alignas(16) static std::array<char, 1 << 20> stack;
    for (int stray = start.descriptors; stray < report_descriptor; ++stray) close(stray);
    closefrom(report_descriptor + 1);
    fcntl(report_descriptor, F_SETFD, FD_CLOEXEC);
    const pid_t child = clone(become_program, stack.data() + stack.size(), CLONE_FILES | CLONE_VFORK | SIGCHLD, &start);
    if (child < 0) end_with(Kind::broken, errno);
    if (start.filter.error != 0) end_with(Kind::broken, start.filter.error);
    if (start.exec_error != 0) end_with(Kind::started, start.exec_error);
    for (int passed_on = 0; passed_on < start.descriptors; ++passed_on) close(passed_on);
    report(Kind::started);
    return child;
}

void reap_children(pid_t program) {
    int status = 0;
    for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG | __WALL)) > 0;)
        if (ended == program) end_with(Kind::ended, status);
}

void enforce_limits(const Start& start) {
    const Usage usage = measure_usage();
    // Requests that come at the same moment may all be granted.
    if (usage.tasks > 2 * most_tasks) end_with(Kind::too_many_tasks);
    if (usage.memory > start.memory) end_with(Kind::too_much_memory);
    if (usage.scratch_files > most_scratch_files) end_with(Kind::too_many_files);
}

[[noreturn]] void keep_watch(const Start& start, pid_t program) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds between_rounds(200);
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, nullptr);
    const int endings = signalfd(-1, &child_ended, SFD_NONBLOCK);
    std::array<pollfd, 2> watched{{{endings, POLLIN, 0}, {start.filter.listener, POLLIN, 0}}};
    for (Clock::time_point next_round = Clock::now() + between_rounds;;) {
        for (signalfd_siginfo unused{}; read(endings, &unused, sizeof unused) > 0;) continue;
        reap_children(program);
        poll(watched.data(), watched.size(), between_rounds.count());
        if ((watched[1].revents & POLLIN) != 0)
            answer_request_for_task(start.filter.listener, measure_usage().tasks < most_tasks);
        if (Clock::now() < next_round) continue;
        enforce_limits(start);
        next_round = Clock::now() + between_rounds;
    }
}

bool read_arguments(Start& start, int count, char** arguments) {
    constexpr int first_variable = 5;
    int separator = first_variable;
    while (separator < count && std::strcmp(arguments[separator], "--") != 0) ++separator;
    if (separator >= count) return false;
    arguments[separator] = nullptr;
    start = {.memory = std::strtoull(arguments[1], nullptr, 10),
             .data_cap = std::strtoull(arguments[2], nullptr, 10),
             .descriptors = static_cast<int>(std::strtol(arguments[3], nullptr, 10)),
             .program = arguments[4],
             .environment = arguments + first_variable,
             .arguments = arguments + separator + 1};
    return true;
}

}  // namespace
}  // namespace taikai::warden

int main(int count, char** arguments) {
    using namespace taikai::warden;
    prctl(PR_SET_DUMPABLE, 0);  // or the program could trace us, or open our descriptors
    void* shared = mmap(nullptr, sizeof(Start), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) end_with(Kind::broken, errno);
    Start& start = *static_cast<Start*>(shared);
    if (!read_arguments(start, count, arguments)) end_with(Kind::broken, EINVAL);
    keep_watch(start, start_program(start));
}
