#pragma once

#include <cstddef>

namespace taikai::solver {

// Zeroed memory straight from the system, which costs nothing until it is touched.
class Pages {
public:
    Pages() = default;
    Pages(const Pages&) = delete;
    Pages(Pages&&) = delete;
    Pages& operator=(const Pages&) = delete;
    Pages& operator=(Pages&&) = delete;
    ~Pages() { release(); }

    // Drops the contents and holds `bytes` of zeros. Throws std::bad_alloc.
    void reset(std::size_t bytes);

    void* data() const { return data_; }

private:
    void release();

    void* data_ = nullptr;
    std::size_t size_ = 0;
};

}  // namespace taikai::solver
