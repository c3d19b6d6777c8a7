#include <algorithm>
#include <array>
#include <csignal>
#include <vector>

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <taikai/process/keeper.hpp>
#include <taikai/process/thread_group.hpp>

namespace taikai {
namespace {

// Otherwise a child would keep the caller's sockets, locks and other children's pipes open.
void close_descriptors_except(const std::vector<int>& kept) {
    for (const int number : numbered_entries("/proc/self/fd"))
        if (number > STDERR_FILENO && std::ranges::find(kept, number) == kept.end()) close(number);
}

// Only a child can be waited for.
bool is_own_child(int process) {
    siginfo_t unused{};
    return waitid(P_PID, static_cast<id_t>(process), &unused, WEXITED | WNOHANG | WNOWAIT) == 0;
}

// As a subreaper we inherit each orphan, so killing children until none is left reaches every descendant.
void kill_descendants() {
    while (waitpid(-1, nullptr, WNOHANG) >= 0) {
        std::vector<pid_t> children = numbered_entries("/proc");
        std::erase_if(children, std::not_fn(is_own_child));
        for (const pid_t child : children) kill(child, SIGKILL);
        for (const pid_t child : children) waitpid(child, nullptr, 0);
    }
}

void become_keeper(const std::vector<int>& descriptors) {
    is_kept = true;
    // The caller decides when to stop. A job inherits this.
    for (const int ignored : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) std::signal(ignored, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    const rlimit no_core_files{0, 0};  // an AI may crash hundreds of times
    setrlimit(RLIMIT_CORE, &no_core_files);
    close_descriptors_except(descriptors);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

// It reaps any orphans that have ended, but leaves the child itself to kill_child().
bool has_ended(pid_t child) {
    while (true) {
        siginfo_t ended{};
        if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == child) return true;
        if (ended.si_pid == 0) return false;
        waitpid(ended.si_pid, nullptr, 0);
    }
}

}  // namespace

// Until it is waited for, its number cannot be reused, so no stranger's group is hit.
ChildEnd kill_child(int child) {
    kill(-child, SIGKILL);
    kill(child, SIGKILL);  // in case it leads no group
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    return {status, static_cast<std::uint64_t>(usage.ru_maxrss) << 10};
}

Keeper::Keeper(const std::function<void(Channel&)>& body, std::vector<int> descriptors) {
    auto [ours, theirs] = Channel::connected_pair();
    descriptors.insert(descriptors.end(), {theirs.input(), theirs.output()});
    process_ = fork();
    if (process_ < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
    link_ = std::move(ours);
    if (process_ > 0) return;
    try {
        become_keeper(descriptors);
        body(theirs);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
    }
    _exit(0);
}

Keeper::~Keeper() {
    link_ = Channel();
    waitpid(process_, nullptr, 0);
}

bool Keeper::has_news() const {
    pollfd watched{link_.input(), POLLIN, 0};
    return poll(&watched, 1, 0) > 0;
}

std::optional<std::string> Keeper::stop() {
    link_.close_output();
    return link_.receive();
}

ChildEnd watch_child(int child, const Channel& caller, int output, const std::function<bool()>& drain) {
    setpgid(0, 0);  // to survive a kill aimed at the caller's whole group
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, nullptr);
    const Descriptor endings(signalfd(-1, &child_ended, 0));
    while (!has_ended(child)) {
        std::array<pollfd, 3> watched{{{caller.input(), POLLIN, 0}, {endings.get(), POLLIN, 0}, {output, POLLIN, 0}}};
        if (poll(watched.data(), watched.size(), -1) < 0) continue;
        if (watched[0].revents != 0) break;
        if (signalfd_siginfo unused{}; watched[1].revents != 0 && read(endings.get(), &unused, sizeof unused) < 0)
            break;
        if (watched[2].revents != 0 && !drain()) output = -1;
    }
    const ChildEnd end = kill_child(child);
    kill_descendants();
    return end;
}

}  // namespace taikai
