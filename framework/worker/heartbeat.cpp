#include <memory>
#include <system_error>

#include <sys/mman.h>

#include <taikai/worker/heartbeat.hpp>

namespace taikai {

SharedHeartbeats::SharedHeartbeats(std::size_t count) {
    void* memory = mmap(nullptr, count * sizeof(Heartbeat), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::system_error(errno, std::generic_category(), "cannot share memory");
    heartbeats_ = {static_cast<Heartbeat*>(memory), count};
    std::uninitialized_value_construct(heartbeats_.begin(), heartbeats_.end());
}

SharedHeartbeats::~SharedHeartbeats() { munmap(heartbeats_.data(), heartbeats_.size_bytes()); }

}  // namespace taikai
