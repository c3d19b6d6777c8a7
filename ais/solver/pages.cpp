#include "pages.hpp"

#include <new>

#include <sys/mman.h>

namespace taikai::solver {

void Pages::reset(std::size_t bytes) {
    release();
    void* mapped = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) {
        throw std::bad_alloc();
    }
#ifdef MADV_HUGEPAGE
    // Table probes are random, so with small pages nearly each one would also miss the TLB.
    madvise(mapped, bytes, MADV_HUGEPAGE);
#endif
    data_ = mapped;
    size_ = bytes;
}

void Pages::touch(std::size_t bytes, const std::function<void()>& between) {
    constexpr std::size_t huge_page = std::size_t{2} << 20;
    for (; touched_ < bytes; touched_ += huge_page) {
        between();
        volatile char& byte = static_cast<char*>(data_)[touched_];
        byte = char{byte};  // an untimed search may have stored something here
    }
}

void Pages::release() {
    if (data_ != nullptr) {
        munmap(data_, size_);
    }
    data_ = nullptr;
    size_ = 0;
    touched_ = 0;
}

}  // namespace taikai::solver
