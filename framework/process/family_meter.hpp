// What a subprocess uses together with all the processes that it has started.
#pragma once

#include <map>

#include <taikai/process/thread_group.hpp>

namespace taikai {

class FamilyMeter {
public:
    // In a sandbox, `root` is bubblewrap. Its own time and the warden's are not counted.
    FamilyMeter(int root, bool is_sandbox) : root_(root), is_sandbox_(is_sandbox), new_threads_(root) {}

    // So far, on all cores, with the threads and children that have ended. A child that its parent has the kernel
    // discard counts only up to the last call that saw it.
    Micros cpu_time();
    std::uint64_t resident_bytes();

private:
    struct Member {
        Micros own{};
        Micros reaped{};  // of the children that it has waited for
        std::uint64_t resident_bytes = 0;
    };
    void find_new_members();
    void update();

    int root_;
    bool is_sandbox_;
    NewThreads new_threads_;
    std::map<int, Member> members_;
    Micros seen_{};    // in living processes
    Micros unseen_{};  // what parents report of their ended children, beyond that
};

}  // namespace taikai
