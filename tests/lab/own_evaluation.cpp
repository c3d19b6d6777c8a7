#include <taikai/sdk/search.hpp>

namespace {

struct Mobile {
    int evaluate(const taikai::Othello& position) const { return std::popcount(position.playable()); }
};

}  // namespace

TAIKAI_EXPORT(taikai::search_ai<Mobile>({.name = "mobile", .description = "Keeps its options open"}))
