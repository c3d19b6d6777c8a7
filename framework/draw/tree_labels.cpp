#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/draw/tree_labels.hpp>
#include <taikai/output/cell.hpp>
#include <taikai/sdk/search/value.hpp>

namespace taikai {
namespace {

// What the first player's pieces are to the eye, if its mark does not say.
std::string first_players_pieces(const Position& game) {
    if (!has_discs(game)) return "";
    const BoardLook& look = game.description().look;
    return fmt::format(" ({})", is_plain_grid(look) ? "black" : look.sides[0].name);
}

}  // namespace

bool is_plain_grid(const BoardLook& look) {
    return look.layout <= BoardLayout::holes && look.places.empty() && !look.coloured_edges;
}

bool has_discs(const Position& game) {
    const GameDescription& description = game.description();
    for (int piece = 0; piece < description.piece_kinds(); ++piece) {
        const PieceKind kind = description.piece(piece);
        const bool is_solid =
            kind.shape == PieceShape::disc || kind.shape == PieceShape::king || kind.shape == PieceShape::tile;
        if (kind.side == 0 && is_solid) return true;
    }
    return false;
}

std::string tree_value_label(const TreeNode& node) {
    constexpr std::array bounds{"", "≥ ", "≤ "};
    if (!node.value) return "";
    const double margin = std::abs(*node.value) - search::win_bonus;
    const bool is_win = margin >= 0 && margin <= std::max(node.position.cells(), node.position.max_score());
    const bool bound_keeps_sign = node.bound != (*node.value > 0 ? ValueBound::at_most : ValueBound::at_least);
    const char winner = node.position.mark(*node.value > 0 ? 0 : 1);
    if (is_win && bound_keeps_sign) return fmt::format("{} wins", winner);
    return bounds[static_cast<std::size_t>(node.bound)] +
           (is_win ? fmt::format("{} win", winner) : signed_value_text(*node.value));
}

std::string_view tree_shortcut_name(TreeShortcut shortcut) {
    constexpr std::array names{"", "reduced", "probe"};
    return names[static_cast<std::size_t>(shortcut)];
}

std::string_view tree_node_remark(const TreeNode& node) {
    if (node.chosen) return "plays";
    if (node.pruned) return "pruned";
    if (node.shortcut != TreeShortcut::none) return tree_shortcut_name(node.shortcut);
    if (node.table_hit) return "table hit";
    return node.cutoff ? "cutoff" : "";
}

std::string_view tree_node_colour(const TreeNode& node) {
    if (!node.value) return "#ffffff";
    if (*node.value > 0 && node.bound != ValueBound::at_most) return "#cfe4fa";
    if (*node.value < 0 && node.bound != ValueBound::at_least) return "#fddcb8";
    return "#ececec";
}

std::vector<std::string> tree_caption(const SearchTree& tree) {
    const Position& root = tree.nodes.front().position;
    const auto pruned = static_cast<std::size_t>(std::ranges::count_if(tree.nodes, &TreeNode::pruned));
    std::vector<std::string> lines{fmt::format("{}{}", root.title(), tree.ai ? ": " + printable(*tree.ai) : "")};
    lines.push_back(counted(tree.nodes.size(), "board") + " drawn");
    if (tree.values == SearchTree::Values::traced)
        lines.back() += fmt::format(", {} of them pruned; the whole search took {}", with_commas(pruned),
                                    counted(tree.searched_nodes, "node"));
    constexpr std::array sources{"Values under perfect play", "Values from the search", "The AI's own scores"};
    if (std::ranges::any_of(tree.nodes, [](const TreeNode& node) { return node.value.has_value(); }))
        lines.push_back(fmt::format("{}, for {}{}: blue above 0, orange below",
                                    sources[static_cast<std::size_t>(tree.values)], root.mark(0),
                                    first_players_pieces(root)));
    return lines;
}

}  // namespace taikai
