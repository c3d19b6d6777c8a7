#include <memory>
#include <system_error>

#include <sys/mman.h>

#include <taikai/tournament/beacon.hpp>

namespace taikai {

SharedBeacons::SharedBeacons(std::size_t count) {
    void* memory = mmap(nullptr, count * sizeof(Beacon), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::system_error(errno, std::generic_category(), "cannot share memory");
    beacons_ = {static_cast<Beacon*>(memory), count};
    std::uninitialized_value_construct(beacons_.begin(), beacons_.end());
}

SharedBeacons::~SharedBeacons() { munmap(beacons_.data(), beacons_.size_bytes()); }

}  // namespace taikai
