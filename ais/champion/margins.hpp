// How far outside the window a shallow value must lie before ProbCut trusts it. All in integers, so that every CPU
// prunes alike.
#pragma once

#include <algorithm>

namespace taikai::champion {

// The depth of the search that stands for a deep one.
constexpr int shallow_depth(int depth, int empties) { return std::max(std::min(depth, empties) * 34 / 100, 1); }

// In 64ths of a disc, for a `scale` in percent.
constexpr int probcut_margin(int depth, int shallow, int empties, int scale) {
    // Two searches differ more the further apart their depths are, and less the deeper the shallow one is.
    const int by_gap = 130 + 15 * std::min(depth - shallow, 10);
    const int error = by_gap * 20 / (20 + std::min(shallow, 8));
    // Late in the game each move turns more discs.
    const int by_stage = 100 + 2 * std::clamp(40 - empties, -10, 24);
    // A depth beyond the end of the game asks for more care.
    const int by_care = 100 + 60 * std::max(depth - empties, 0);
    return error * by_stage / 100 * by_care / 100 * scale / 100;
}

// The same for the evaluation alone, which must be the surer the more search it stands for.
constexpr int evaluation_margin(int depth, int empties, int scale) {
    return probcut_margin(depth, 0, empties, scale) * (4 + depth) / 5;
}

}  // namespace taikai::champion
