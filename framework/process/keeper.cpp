#include "keeper.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <taikai/process/ending.hpp>

namespace taikai {
namespace {

constexpr off_t largest_log = 4 << 20;

// Otherwise a job would keep the caller's sockets, locks and other jobs' pipes open.
void close_descriptors_except(std::initializer_list<int> kept) {
    std::vector<int> open;
    for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd"))
        open.push_back(std::stoi(entry.path().filename()));
    for (const int number : open)
        if (number > STDERR_FILENO && std::ranges::find(kept, number) == kept.end()) close(number);
}

std::vector<pid_t> own_children() {
    std::vector<pid_t> children;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
        const pid_t process = std::atoi(entry.path().filename().c_str());
        siginfo_t unused{};
        // Only a child can be waited for.
        if (process > 0 && waitid(P_PID, static_cast<id_t>(process), &unused, WEXITED | WNOHANG | WNOWAIT) == 0)
            children.push_back(process);
    }
    return children;
}

// As a subreaper we inherit each orphan, so killing children until none is left reaches every descendant.
void kill_descendants() {
    while (waitpid(-1, nullptr, WNOHANG) >= 0) {
        const std::vector<pid_t> children = own_children();
        for (const pid_t child : children) kill(child, SIGKILL);
        for (const pid_t child : children) waitpid(child, nullptr, 0);
    }
}

class OutputLog {
public:
    OutputLog(Descriptor source, std::filesystem::path file) : source_(std::move(source)), file_(std::move(file)) {}

    int source() const { return source_.get(); }
    const OutputTail& tail() const { return tail_; }

    void read_some() {
        std::array<char, 1 << 16> block;
        const ssize_t count = read(source(), block.data(), block.size());
        if (count <= 0) {
            source_ = Descriptor();
            return;
        }
        const std::string_view output(block.data(), static_cast<std::size_t>(count));
        tail_.add(output);
        if (!file_.empty()) append(output);
    }

private:
    void append(std::string_view output) {
        Channel log(Descriptor(), Descriptor(open(file_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)));
        const off_t room = largest_log - lseek(log.output(), 0, SEEK_END);
        if (room > 0) log.write(output.substr(0, static_cast<std::size_t>(room)));
        if (std::ssize(output) < room) return;
        if (room > 0) log.write("\n[The log is full. Later output is dropped.]\n");
        file_.clear();
    }

    Descriptor source_;
    std::filesystem::path file_;
    OutputTail tail_;
};

void prepare_job_process(JobOptions::Output mode, int output) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit no_core_files{0, 0};  // an AI may crash hundreds of times
    setrlimit(RLIMIT_CORE, &no_core_files);
    if (mode == JobOptions::Output::inherited) return;
    dup2(Descriptor(open("/dev/null", O_RDONLY)).get(), STDIN_FILENO);
    if (mode == JobOptions::Output::captured) dup2(output, STDERR_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // so that a crash loses no finished line
}

// Returns the job's waitpid() status.
int watch_job(pid_t job, int caller, OutputLog& log) {
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, nullptr);
    const Descriptor endings(signalfd(-1, &child_ended, 0));
    int status = 0;
    while (true) {
        for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
            if (ended == job) return status;
        std::array<pollfd, 3> watched{{{caller, POLLIN, 0}, {endings.get(), POLLIN, 0}, {log.source(), POLLIN, 0}}};
        if (poll(watched.data(), watched.size(), -1) < 0) continue;
        if (watched[0].revents != 0) break;
        if (signalfd_siginfo unused{}; watched[1].revents != 0 && read(endings.get(), &unused, sizeof unused) < 0)
            break;
        if (watched[2].revents != 0) log.read_some();
    }
    kill(job, SIGKILL);
    waitpid(job, &status, 0);
    return status;
}

}  // namespace

void keep_job(const std::function<void()>& job, Channel& job_channel, Channel& caller, const JobOptions& options) {
    try {
        // The caller decides when to stop. The job inherits this.
        for (const int ignored : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) std::signal(ignored, SIG_IGN);
        std::signal(SIGCHLD, SIG_DFL);
        close_descriptors_except({job_channel.input(), job_channel.output(), caller.input(), caller.output()});
        prctl(PR_SET_CHILD_SUBREAPER, 1);
        Pipe output;
        const pid_t child = fork();
        if (child < 0) throw std::system_error(errno, std::generic_category(), "could not start");
        if (child == 0) {
            prepare_job_process(options.output, output.write_end.get());
            caller = Channel();
            output.read_end = Descriptor();
            output.write_end = Descriptor();
            job();
        }
        setpgid(0, 0);  // to survive a kill aimed at the caller's whole group
        job_channel = Channel();
        output.write_end = Descriptor();
        OutputLog log(std::move(output.read_end), options.log);
        const int status = watch_job(child, caller.input(), log);
        kill_descendants();
        while (log.source() >= 0) log.read_some();
        caller.send(ending_text(status, log.tail()));
    } catch (const std::exception& error) {
        caller.send(error.what());
    }
    _exit(0);
}

}  // namespace taikai
