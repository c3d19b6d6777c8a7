#pragma once

#include <taikai/base/digest.hpp>
#include <taikai/games/bits.hpp>

namespace taikai {

// SQLite checks the structure of its file, but not the values in it. This is part of the stored format.
class Checksum {
public:
    void add(std::uint64_t number) { value_ = mix(value_ + number) + 1; }
    void add(std::string_view bytes) { add(hash_text(bytes)); }
    void add_all(const auto&... values) { (add(values), ...); }
    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

}  // namespace taikai
