#include <ostream>

#include <fmt/format.h>

#include <taikai/games/notation.hpp>
#include <taikai/report/analysis.hpp>
#include <taikai/report/analysis_parts.hpp>
#include <taikai/report/tree_labels.hpp>

namespace taikai {
namespace {

constexpr std::array value_bound_names{"exact", "at_least", "at_most"};

// For a quoted label. Graphviz reads HTML entities there too.
std::string dot_text(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == '"' || c == '\\') escaped += '\\';
        escaped += c == '&' ? "&amp;" : std::string(1, c);
    }
    return escaped;
}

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

void list_tree_rows(const SearchTree& tree, std::size_t at, const std::string& path, Table& table) {
    const TreeNode& node = tree.nodes[at];
    table.rows.push_back({at == 0 ? "root" : path, search_value_cell(node.value),
                          node.value ? value_bound_names[static_cast<std::size_t>(node.bound)] : "",
                          std::string(tree_node_remark(node))});
    for (const std::size_t child : node.children)
        list_tree_rows(tree, child, (at == 0 ? "" : path + " ") + node.position.move_text(tree.nodes[child].move),
                       table);
}

void write_tree_json(std::ostream& out, const SearchTree& tree) {
    JsonWriter json(out);
    json.object([&] {
        json.field("format_version", 1);
        json.field("game", tree.nodes.front().position.game());
        json.field("ai", tree.ai);
        json.key("nodes").objects(tree.nodes, [&](const TreeNode& node) {
            json.field("move", node.ply > 0 ? std::optional(node.position.move_text(node.move)) : std::nullopt);
            json.field("ply", node.ply);
            write_board_fields(json, node.position);
            json.field("value", node.value);
            json.field("bound", node.value ? std::optional(value_bound_names[static_cast<std::size_t>(node.bound)])
                                           : std::nullopt);
            json.field("pruned", node.pruned);
            json.field("cutoff", node.cutoff);
            json.field("table_hit", node.table_hit);
            json.field("chosen", node.chosen);
            json.key("children").values(node.children);
        });
    });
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

void print_tree(std::ostream& out, const SearchTree& tree, OutputFormat format) {
    if (format == OutputFormat::json) return write_tree_json(out, tree);
    Table table{tree_caption(tree).front(), {"moves", "value", "bound", "remark"}};
    list_tree_rows(tree, 0, "", table);
    print_table(out, table, format);
}

}  // namespace taikai
