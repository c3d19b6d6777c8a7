// The threads of a subprocess and of the processes that it has started, as /proc shows them.
#pragma once

#include <vector>

#include <taikai/process/channel.hpp>

namespace taikai {

// The numbers that the kernel has given to threads and processes since the last call, or since `first`.
class NewThreads {
public:
    explicit NewThreads(int first) : last_(first - 1) {}

    // Nothing if they have wrapped round or are too many to try, so that all of /proc must be searched.
    std::optional<std::vector<int>> take();

private:
    int last_;
};

class ThreadGroup {
public:
    explicit ThreadGroup(int process_group) : group_(process_group), new_threads_(process_group) {}

    const std::vector<int>& threads();
    // Whether none of them is running or about to, and a lone thread is not just pausing.
    bool is_idle();

private:
    bool is_member(int thread) const;
    void search_all_processes();

    int group_;
    NewThreads new_threads_;
    std::vector<int> threads_;
};

// Of a folder such as /proc.
std::vector<int> numbered_entries(const std::string& folder);
// The first 256 bytes of a file, or "" if it cannot be read.
std::string read_start(const std::string& path);
// The start of /proc/THREAD/NAME, or "" if the thread is gone.
std::string read_thread_file(int thread, const char* name);

}  // namespace taikai
