// The threads of a subprocess and of the processes that it has started, as /proc shows them.
#pragma once

#include <vector>

#include <taikai/process/channel.hpp>

namespace taikai {

class ThreadGroup {
public:
    explicit ThreadGroup(int process_group) : group_(process_group), last_tried_(process_group - 1) {}

    const std::vector<int>& threads();
    // Whether none of them is running or about to, and a lone thread is not just pausing.
    bool is_idle();

private:
    bool is_member(int thread) const;
    void search_all_processes();

    int group_;
    int last_tried_;
    std::vector<int> threads_;
};

// Of a folder such as /proc.
std::vector<int> numbered_entries(const std::string& folder);
// The first 256 bytes of a file, or "" if it cannot be read.
std::string read_start(const std::string& path);
// The start of /proc/THREAD/NAME, or "" if the thread is gone.
std::string read_thread_file(int thread, const char* name);

}  // namespace taikai
