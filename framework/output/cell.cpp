#include <cmath>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/output/table.hpp>

namespace taikai {
namespace {

bool is_defined(std::optional<double> value) { return value && std::isfinite(*value); }

Cell missing_number() { return {"-", ""}; }

// Adding zero turns -0 into 0.
std::string full_precision(double value) { return fmt::format("{}", value + 0.0); }

std::string with_decimals(double value, int decimals) {
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (text.find_first_not_of("-0.") == std::string::npos && text.starts_with('-')) text.erase(0, 1);
    return text;
}

}  // namespace

std::string signed_value_text(double value) {
    if (value == 0) return "0";
    return std::abs(value) >= 1e3 && std::abs(value) < 1e9 ? fmt::format("{:+.0f}", value)
                                                           : fmt::format("{:+.4g}", value);
}

Cell Cell::count(std::uint64_t value) { return {with_commas(value), std::to_string(value)}; }

Cell Cell::number(std::optional<double> value, int decimals) {
    if (!is_defined(value)) return missing_number();
    return {with_decimals(*value, decimals), full_precision(*value)};
}

Cell Cell::percent(std::optional<double> share, int decimals) {
    if (!is_defined(share)) return missing_number();
    return {with_decimals(*share * 100, decimals) + "%", full_precision(*share)};
}

Cell Cell::seconds(std::optional<double> value) {
    if (!is_defined(value)) return missing_number();
    return {duration_text(std::chrono::duration<double>(*value)), full_precision(*value)};
}

Cell Cell::large_count(double value, bool exact) {
    constexpr double longest_in_full = 1e15;  // a double holds every integer up to here
    if (!std::isfinite(value) || value < 0) return missing_number();
    if (value >= longest_in_full) return {fmt::format("~{:.2e}", value), full_precision(value)};
    Cell cell = count(static_cast<std::uint64_t>(std::llround(value)));
    if (!exact) cell.shown.insert(0, "~");
    return cell;
}

}  // namespace taikai
