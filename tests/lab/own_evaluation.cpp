#include <taikai/sdk/search.hpp>

namespace {

struct Mobile {
    int evaluate(const taikai::Othello& position) const { return std::popcount(position.playable()); }
};

// Its null windows are too narrow for a float to hold beside such values.
struct Fractional {
    double evaluate(const taikai::Othello& position) const { return 1e5 * std::popcount(position.playable()) / 13; }
};

}  // namespace

TAIKAI_EXPORT(taikai::search_ai<Mobile>({.name = "mobile", .description = "Keeps its options open"}),
              taikai::search_ai<Fractional>({.name = "fractional", .description = "The same, in fractions"}))
