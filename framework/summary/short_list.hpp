#pragma once

#include <fmt/format.h>

#include <taikai/base/text.hpp>

namespace taikai {

// The first few of what may be very many, as "a, b, c and 12 more".
class ShortList {
public:
    void add(const std::string& item) {
        ++size_;
        if (size_ > most_named) return;
        if (size_ > 1) text_ += ", ";
        text_ += item;
    }
    std::uint64_t size() const { return size_; }
    std::string text() const {
        return size_ <= most_named ? text_ : fmt::format("{} and {} more", text_, with_commas(size_ - most_named));
    }

private:
    static constexpr std::uint64_t most_named = 3;
    std::string text_;
    std::uint64_t size_ = 0;
};

}  // namespace taikai
