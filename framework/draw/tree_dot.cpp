#include <ostream>

#include <fmt/format.h>

#include <taikai/base/replace.hpp>
#include <taikai/draw/tree.hpp>
#include <taikai/draw/tree_labels.hpp>
#include <taikai/games/notation.hpp>

namespace taikai {
namespace {

// For a quoted label. Graphviz reads HTML entities there too.
std::string dot_text(std::string_view text) { return replaced(text, {{"\"", "\\\""}, {"\\", "\\\\"}, {"&", "&amp;"}}); }

std::string dot_node_label(const TreeNode& node) {
    const std::string cells = board_text(node.position);
    std::string label;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        label += cells[cell] == '-' ? '.' : cells[cell];
        label += (cell + 1) % node.position.rules().width == 0 ? "\\n" : " ";
    }
    for (const std::string& words : {tree_value_label(node), std::string(tree_node_remark(node))})
        if (!words.empty()) label += words + "\\n";
    return label;
}

}  // namespace

void write_tree_dot(std::ostream& out, const SearchTree& tree) {
    out << "digraph tree {\n  graph [rankdir=LR, ordering=out, nodesep=0.1, labelloc=t, fontname=\"sans-serif\", "
           "label=\"";
    for (const std::string& line : tree_caption(tree)) out << dot_text(line) << "\\l";
    out << "\"];\n  node [shape=box, style=\"filled,rounded\", fontname=monospace, fontsize=10];\n"
           "  edge [arrowhead=none, fontname=\"sans-serif\", fontsize=10];\n";
    for (std::size_t at = 0; at < tree.nodes.size(); ++at) {
        const TreeNode& node = tree.nodes[at];
        const auto look = [](const TreeNode& of) {
            return of.chosen ? ", penwidth=2.5" : of.pruned ? ", style=dashed, color=gray60, fontcolor=gray50" : "";
        };
        out << fmt::format("  n{} [label=\"{}\", fillcolor=\"{}\"{}];\n", at, dot_node_label(node),
                           tree_node_colour(node), look(node));
        for (const std::size_t child : node.children) {
            const TreeNode& next = tree.nodes[child];
            out << fmt::format("  n{} -> n{} [label=\"{}\"{}];\n", at, child, node.position.move_text(next.move),
                               look(next));
        }
    }
    out << "}\n";
}

}  // namespace taikai
