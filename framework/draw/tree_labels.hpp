// The words on a drawing of a tree, whatever its format.
#pragma once

#include <taikai/analysis/search_tree.hpp>

namespace taikai {

// Whether the first player has pieces that are told by their colour.
bool has_discs(const Position& game);
// Its pieces are drawn in black and white, as in a book. Other boards keep their game's colours.
bool is_plain_grid(const BoardLook& look);
// Such as "≥ +1", or empty.
std::string tree_value_label(const TreeNode& node);
// pruned, plays, reduced, probe, table hit, cutoff, or empty.
std::string_view tree_node_remark(const TreeNode& node);
std::string_view tree_shortcut_name(TreeShortcut shortcut);
// The colour behind a node, by who is ahead in it.
std::string_view tree_node_colour(const TreeNode& node);
// A title and then what the values mean, a printable line each.
std::vector<std::string> tree_caption(const SearchTree& tree);

}  // namespace taikai
