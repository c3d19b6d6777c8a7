#include <cmath>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/output/cell.hpp>

namespace taikai {
namespace {

bool is_defined(std::optional<double> value) { return value && std::isfinite(*value); }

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
    if (!is_defined(value)) return missing();
    return {with_decimals(*value, decimals), full_precision(*value)};
}

Cell Cell::percent(std::optional<double> share, int decimals) {
    if (!is_defined(share)) return missing();
    return {with_decimals(*share * 100, decimals) + "%", full_precision(*share)};
}

Cell Cell::seconds(std::optional<double> value) {
    if (!is_defined(value)) return missing();
    return {duration_text(std::chrono::duration<double>(*value)), full_precision(*value)};
}

Cell Cell::large_count(double value, bool exact) {
    constexpr double longest_in_full = 1e15;  // a double holds every integer up to here
    if (!std::isfinite(value) || value < 0) return missing();
    if (value >= longest_in_full) return {fmt::format("~{:.2e}", value), full_precision(value)};
    Cell cell = count(static_cast<std::uint64_t>(std::llround(value)));
    if (!exact) cell.shown.insert(0, "~");
    return cell;
}

Cell elo_cell(std::optional<double> elo) {
    Cell cell = Cell::number(elo, 1);
    if (elo > 0 && cell.shown != "0.0") cell.shown.insert(0, "+");
    return cell;
}

Cell search_value_cell(std::optional<double> value) {
    Cell cell = Cell::number(value, 0);
    if (value) cell.shown = signed_value_text(*value);
    return cell;
}

// A speed has no more than three digits worth reading.
Cell speed_cell(std::optional<double> per_second) {
    Cell cell = Cell::number(per_second, 0);
    for (const auto& [scale, prefix] : {std::pair(1e3, 'k'), std::pair(1e6, 'M'), std::pair(1e9, 'G')})
        if (per_second >= 0.9995 * scale) cell.shown = fmt::format("{:.3g} {}", *per_second / scale, prefix);
    return cell;
}

Cell share_cell(std::optional<double> share) { return Cell::percent(share, 1); }

Cell score_cell(std::optional<double> share) {
    Cell cell = share_cell(share);
    if (cell.shown == "0.0%" && share > 0) cell.shown = "<0.1%";
    if (cell.shown == "100.0%" && share < 1) cell.shown = ">99.9%";
    return cell;
}

Cell los_cell(std::optional<double> los) {
    // A likelihood is 0 or 1 only by rounding.
    Cell cell = share_cell(los);
    if (cell.shown == "0.0%") cell.shown = "<0.1%";
    if (cell.shown == "100.0%") cell.shown = ">99.9%";
    return cell;
}

Cell small_share_cell(std::optional<double> share) {
    Cell cell = share_cell(share);
    if (share && *share < 0.01) cell.shown = fmt::format("{:.2g}%", 100 * *share);
    return cell;
}

Cell chance_cell(std::optional<double> chance) {
    constexpr double last_digit = 1e-5;
    Cell cell = Cell::percent(chance, 3);
    if (!chance) return cell;
    if (*chance == 0) cell.shown = "0%";
    else if (*chance == 1) cell.shown = "100%";
    else if (*chance < last_digit) cell.shown = "<0.001%";
    else if (*chance > 1 - last_digit) cell.shown = ">99.999%";
    return cell;
}

}  // namespace taikai
