// Numbers, times and sizes as people write them. Each parser throws InputError for `place`.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace taikai {

// 10_000, 1e6, and 010 (which is ten).
std::int64_t parse_integer(std::string_view text, const std::string& place, std::int64_t min, std::int64_t max);
std::uint64_t parse_unsigned(std::string_view text, const std::string& place);
// Always finite.
double parse_real(std::string_view text, const std::string& place);
// true, false, yes, no, on, off, 1 or 0, in any case.
bool parse_boolean(std::string_view text, const std::string& place);
// 0.1s or 100 ms. The unit is required.
std::chrono::microseconds parse_duration(std::string_view text, const std::string& place);
// 16MiB, 1 GB, or a number of bytes.
std::uint64_t parse_bytes(std::string_view text, const std::string& place);

}  // namespace taikai
