#include <csignal>
#include <set>
#include <system_error>

#include <unistd.h>

#include <taikai/base/wire.hpp>
#include <taikai/process/channel.hpp>
#include <taikai/process/orphan_guard.hpp>

namespace taikai {
namespace {

using GroupNews = std::pair<int, bool>;  // the group, and whether it lives

std::optional<Channel>& guard_link() {
    static std::optional<Channel> link;
    return link;
}

[[noreturn]] void guard_groups(Channel& caller) {
    setsid();  // to survive Ctrl-C, and a kill aimed at the caller's whole group
    std::set<int> groups;
    while (const std::optional<std::string> message = caller.receive()) {
        const auto [group, lives] = wire::decode<GroupNews>(*message);
        if (lives) groups.insert(group);
        else groups.erase(group);
    }
    for (const int group : groups) kill(-group, SIGKILL);
    _exit(0);
}

void tell_guard(const GroupNews& news) {
    if (std::optional<Channel>& link = guard_link()) link->send(wire::encode(news));
}

}  // namespace

void start_orphan_guard() {
    auto [ours, theirs] = Channel::connected_pair();
    const pid_t guard = fork();
    if (guard < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
    if (guard == 0) {
        ours = Channel();
        guard_groups(theirs);
    }
    guard_link() = std::move(ours);
}

void stop_orphan_guard() { guard_link().reset(); }

void note_started(int process_group) { tell_guard({process_group, true}); }

void note_ended(int process_group) { tell_guard({process_group, false}); }

}  // namespace taikai
