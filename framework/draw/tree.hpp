// A search tree as a picture.
#pragma once

#include <iosfwd>

#include <taikai/analysis/search_tree.hpp>

namespace taikai {

void write_tree_svg(std::ostream& out, const SearchTree& tree);
// For Graphviz.
void write_tree_dot(std::ostream& out, const SearchTree& tree);

}  // namespace taikai
