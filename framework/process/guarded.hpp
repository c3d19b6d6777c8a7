// Memory between two pages that cannot be touched, so that running off its end reaches nothing else.
#pragma once

#include <cstddef>
#include <new>
#include <type_traits>

namespace taikai {

class GuardedBlock {
public:
    explicit GuardedBlock(std::size_t size);
    GuardedBlock(const GuardedBlock&) = delete;
    GuardedBlock& operator=(const GuardedBlock&) = delete;
    ~GuardedBlock();

    void* data() const { return data_; }

private:
    std::size_t size_;  // in whole pages
    void* data_;
};

template <class T>
class Guarded {
    static_assert(std::is_trivially_destructible_v<T>);

public:
    Guarded() { new (block_.data()) T(); }

    T& operator*() const { return *std::launder(static_cast<T*>(block_.data())); }
    T* operator->() const { return &**this; }

private:
    GuardedBlock block_{sizeof(T)};
};

}  // namespace taikai
