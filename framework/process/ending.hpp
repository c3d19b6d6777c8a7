// Saying how a process ended.
#pragma once

#include <string>
#include <string_view>

namespace taikai {

// Such as "crashed (abort); its last output was: ...", from a waitpid() status.
std::string ending_text(int status, std::string_view last_output);
// Whether it died of a signal that only its own code brings about.
bool is_own_fault(int status);

}  // namespace taikai
