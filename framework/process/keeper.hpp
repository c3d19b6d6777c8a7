// A keeper is a small process between us and a child that we do not trust. It outlives either, even after
// kill -9, and then kills everything that the child started.
#pragma once

#include <taikai/process/channel.hpp>

namespace taikai {

// True in a keeper and in a job, whose own children therefore need no keeper.
inline bool is_kept = false;

struct ChildEnd {
    int status = 0;                 // of waitpid()
    std::uint64_t peak_memory = 0;  // in bytes
};

// Kills a child of this process and its process group, and waits for it.
ChildEnd kill_child(int child);

class Keeper {
public:
    // Forks a keeper that runs `body` with its link to us. No other descriptor stays open there but the
    // standard three and `descriptors`.
    Keeper(const std::function<void(Channel& caller)>& body, std::vector<int> descriptors);
    ~Keeper();

    Channel& link() { return link_; }
    // Whether it has a message for us, or has gone.
    bool has_news() const;
    // Has it end its child, and returns its last message.
    std::optional<std::string> stop();

private:
    Channel link_;
    int process_ = -1;
};

// For a keeper's body: waits until the child ends or the caller stops us, and then kills all descendants.
// Meanwhile it calls `drain` whenever `output` is readable, until that returns false.
ChildEnd watch_child(int child, const Channel& caller, int output = -1, const std::function<bool()>& drain = {});

}  // namespace taikai
