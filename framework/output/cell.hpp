// The rules by which numbers are shown. ui/common/format.js follows them in the pages' sentences and charts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace taikai {

// People see `shown`. For a number, CSV gets `plain`: no separators or percent sign, and full precision.
struct Cell {
    std::string shown;
    std::optional<std::string> plain;

    Cell(std::string text = "") : shown(std::move(text)) {}
    Cell(const char* text) : shown(text) {}
    Cell(std::string for_people, std::string for_programs)
        : shown(std::move(for_people)), plain(std::move(for_programs)) {}

    // Text that lines up with numbers, such as an interval. It is empty in CSV.
    static Cell figure(std::string text) { return {std::move(text), ""}; }
    static Cell missing() { return figure("-"); }
    static Cell count(std::uint64_t value);
    // A number that is unset or not finite is missing().
    static Cell number(std::optional<double> value, int decimals);
    static Cell percent(std::optional<double> share, int decimals);
    static Cell seconds(std::optional<double> value);
    // A count that may pass 2^64; an estimate is marked with ~.
    static Cell large_count(double value, bool exact);
};

// +3, 0, -0.25
std::string signed_value_text(double value);

using NumberFormat = Cell (*)(std::optional<double>);

template <int Decimals>
Cell decimal_cell(std::optional<double> value) {
    return Cell::number(value, Decimals);
}
Cell elo_cell(std::optional<double> elo);             // +73.5
Cell search_value_cell(std::optional<double> value);  // as signed_value_text()
Cell speed_cell(std::optional<double> per_second);    // 18.3 M
Cell share_cell(std::optional<double> share);         // 62.5%
Cell score_cell(std::optional<double> share);         // the same, but 0% or 100% only if it is so
Cell los_cell(std::optional<double> los);             // the same, but never 0% or 100%
Cell small_share_cell(std::optional<double> share);   // two digits, however small it is
Cell chance_cell(std::optional<double> chance);       // 62.500%; only a certainty looks like one

}  // namespace taikai
