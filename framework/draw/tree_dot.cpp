#include <algorithm>
#include <ostream>

#include <fmt/format.h>

#include <taikai/base/replace.hpp>
#include <taikai/draw/board.hpp>
#include <taikai/draw/tree.hpp>
#include <taikai/draw/tree_labels.hpp>

namespace taikai {
namespace {

// For a quoted label. Graphviz reads HTML entities there too.
std::string dot_text(std::string_view text) { return replaced(text, {{"\"", "\\\""}, {"\\", "\\\\"}, {"&", "&amp;"}}); }

std::string dot_node_label(const TreeNode& node) {
    const std::vector<std::string> rows = draw_board(node.position, {.coordinates = false});
    const auto has_margins = [](const std::string& row) { return row.starts_with(' ') && row.ends_with(' '); };
    const std::size_t margin = std::ranges::all_of(rows, has_margins) ? 1 : 0;
    std::string label;
    for (const std::string& row : rows) label += dot_text(row.substr(margin, row.size() - 2 * margin)) + "\\n";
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
            out << fmt::format("  n{} -> n{} [label=\"{}\"{}];\n", at, child,
                               dot_text(node.position.move_text(next.move)), look(next));
        }
    }
    out << "}\n";
}

}  // namespace taikai
