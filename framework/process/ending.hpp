// Saying how a process ended.
#pragma once

#include <array>
#include <csignal>
#include <string>
#include <string_view>

namespace taikai {

// Such as "crashed (abort); its last output was: ...", from a waitpid() status.
std::string ending_text(int status, std::string_view last_output);
// The last that is not blank, or "".
std::string last_line(std::string_view output);

// The signals that only a process's own code brings about.
inline constexpr std::array crash_signals{SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL};
// Of one of those. A signal handler may call it.
const char* crash_name(int signal);
// Whether it died of one.
bool is_own_fault(int status);

}  // namespace taikai
