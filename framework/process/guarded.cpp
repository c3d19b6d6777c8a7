#include <map>

#include <sys/mman.h>
#include <unistd.h>

#include <taikai/process/guarded.hpp>

namespace taikai {
namespace {

std::size_t page_size() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

// Mapping costs more than a short task does, so each thread keeps the blocks that it has used.
struct SpareBlocks {
    ~SpareBlocks() {
        for (const auto& [size, block] : blocks)
            munmap(static_cast<char*>(block) - page_size(), size + 2 * page_size());
    }
    std::multimap<std::size_t, void*> blocks;  // by size
};
thread_local SpareBlocks spare;

void* map_guarded_pages(std::size_t size) {
    void* pages = mmap(nullptr, size + 2 * page_size(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) throw std::bad_alloc();
    void* middle = static_cast<char*>(pages) + page_size();
    if (mprotect(middle, size, PROT_READ | PROT_WRITE) != 0) throw std::bad_alloc();
    return middle;
}

}  // namespace

GuardedBlock::GuardedBlock(std::size_t size) : size_((size + page_size() - 1) / page_size() * page_size()) {
    const auto used_before = spare.blocks.extract(size_);
    data_ = used_before ? used_before.mapped() : map_guarded_pages(size_);
}

GuardedBlock::~GuardedBlock() { spare.blocks.emplace(size_, data_); }

}  // namespace taikai
