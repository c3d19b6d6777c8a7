#include <ostream>

#include <taikai/draw/tree_labels.hpp>
#include <taikai/print/analysis.hpp>
#include <taikai/print/analysis_parts.hpp>

namespace taikai {
namespace {

constexpr std::array value_bound_names{"exact", "at_least", "at_most"};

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

void print_tree(std::ostream& out, const SearchTree& tree, OutputFormat format) {
    if (format == OutputFormat::json) return write_tree_json(out, tree);
    Table table{tree_caption(tree).front(), {"moves", "value", "bound", "remark"}};
    list_tree_rows(tree, 0, "", table);
    print_table(out, table, format);
}

}  // namespace taikai
