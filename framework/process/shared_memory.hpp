#pragma once

#include <memory>
#include <system_error>

#include <sys/mman.h>

namespace taikai {

// The first of `count` zeroed objects, which a child still shares after a fork.
template <class T>
std::shared_ptr<T> shared_with_children(std::size_t count = 1) {
    const std::size_t bytes = count * sizeof(T);
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::system_error(errno, std::generic_category(), "cannot share memory");
    std::uninitialized_default_construct_n(static_cast<T*>(memory), count);
    return {static_cast<T*>(memory), [bytes](T* first) { munmap(first, bytes); }};
}

}  // namespace taikai
