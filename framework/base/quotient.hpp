#pragma once

#include <optional>

namespace taikai {

// Nothing if `whole` is 0.
template <class Part, class Whole>
std::optional<double> quotient(Part part, Whole whole) {
    if (whole == 0) return std::nullopt;
    return static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace taikai
