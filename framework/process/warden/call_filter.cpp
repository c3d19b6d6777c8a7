#include "call_filter.hpp"

#include <cerrno>
#include <cstdint>
#include <initializer_list>

#include <sched.h>
#include <seccomp.h>
#include <unistd.h>

namespace taikai::warden {
namespace {

// A name that this machine or this libseccomp lacks is passed over.
void add_rules(scmp_filter_ctx filter, std::uint32_t action, std::initializer_list<const char*> names) {
    for (const char* name : names) seccomp_rule_add(filter, action, seccomp_syscall_resolve_name(name), 0);
}

void add_rule_for_clone(scmp_filter_ctx filter, std::uint32_t action, scmp_datum_t new_user_flag) {
    const scmp_arg_cmp flags{0, SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, new_user_flag};
    seccomp_rule_add_array(filter, action, SCMP_SYS(clone), 1, &flags);
}

CallFilter load_filter(bool asks_for_tasks) {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    if (filter == nullptr) return {.error = ENOSYS};
    // These hold memory that no process is seen to use, or reach what namespaces do not divide.
    add_rules(filter, SCMP_ACT_ERRNO(ENOSYS),
              {"memfd_create", "memfd_secret", "shmget", "msgget", "semget", "mq_open", "io_uring_setup", "add_key",
               "request_key", "keyctl", "bpf", "perf_event_open", "userfaultfd", "syslog"});
    // In a namespace of its own it could mount a larger scratch folder. Without clone3, libraries use clone.
    add_rules(filter, SCMP_ACT_ERRNO(ENOSYS), {"unshare", "setns", "clone3"});
    add_rule_for_clone(filter, SCMP_ACT_ERRNO(EPERM), CLONE_NEWUSER);
    // Root owns /dev/null, and needs no privilege to change who may use it.
    if (getuid() == 0)
        add_rules(filter, SCMP_ACT_ERRNO(0),
                  {"chmod", "fchmod", "fchmodat", "fchmodat2", "setxattr", "lsetxattr", "fsetxattr", "setxattrat"});
    if (asks_for_tasks) {
        add_rules(filter, SCMP_ACT_NOTIFY, {"fork", "vfork"});
        add_rule_for_clone(filter, SCMP_ACT_NOTIFY, 0);
    }
    CallFilter loaded{.error = -seccomp_load(filter)};
    if (loaded.error == 0 && asks_for_tasks) loaded.listener = seccomp_notify_fd(filter);
    seccomp_release(filter);
    return loaded;
}

}  // namespace

// The kernel's limit on tasks does not bind root. Some containers allow no listener; the warden's rounds still count.
CallFilter install_call_filter() {
    if (getuid() == 0)
        if (const CallFilter asking = load_filter(true); asking.error == 0) return asking;
    return load_filter(false);
}

void answer_request_for_task(int listener, bool has_room) {
    seccomp_notif* request = nullptr;
    seccomp_notif_resp* response = nullptr;
    if (seccomp_notify_alloc(&request, &response) != 0) return;
    if (seccomp_notify_receive(listener, request) == 0) {
        response->id = request->id;
        if (has_room) response->flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
        else response->error = -EAGAIN;
        seccomp_notify_respond(listener, response);
    }
    seccomp_notify_free(request, response);
}

}  // namespace taikai::warden
