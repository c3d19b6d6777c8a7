#pragma once

#include <cstddef>
#include <functional>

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

    // The first touch of a huge page can take milliseconds, and a search would touch them all between two looks at
    // the clock. This touches the first `bytes` beforehand, calling `between` before each new page. That may throw.
    void touch(std::size_t bytes, const std::function<void()>& between);

    void* data() const { return data_; }

private:
    void release();

    void* data_ = nullptr;
    std::size_t size_ = 0;
    std::size_t touched_ = 0;
};

}  // namespace taikai::solver
