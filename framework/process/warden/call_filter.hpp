// The system calls that a sandboxed program may not make, since they would get round its limits.
#pragma once

namespace taikai::warden {

struct CallFilter {
    int error = 0;      // an errno value
    int listener = -1;  // readable when the program asks for a new thread or process, if it must ask
};

// For this process and all that it starts.
CallFilter install_call_filter();

// Lets the call that waits at `listener` go on, or fails it as the kernel's own limit would.
void answer_request_for_task(int listener, bool has_room);

}  // namespace taikai::warden
