#include <ostream>

#include <taikai/draw/tree_labels.hpp>
#include <taikai/print/analysis_parts.hpp>
#include <taikai/print/commands.hpp>

namespace taikai {
namespace {

constexpr std::array value_bound_names{"exact", "at_least", "at_most"};

void describe_tree_node(Row& row, const TreeNode& node) {
    row.add({"move", "", in_json}, node.ply > 0 ? Json(node.move_name) : Json());
    row.add({"ply", "", in_json}, node.ply);
    add_board(row, node.position);
    row.add({"value"}, node.value, search_value_cell);
    row.add({"bound"}, node.value ? Json(value_bound_names[static_cast<std::size_t>(node.bound)]) : Json());
    row.add({"remark", "", in_csv}, tree_node_remark(node));
    row.add({"pruned", "", in_json}, node.pruned);
    row.add({"cutoff", "", in_json}, node.cutoff);
    row.add({"table_hit", "", in_json}, node.table_hit);
    row.add({"shortcut", "", in_json},
            node.shortcut != TreeShortcut::none ? Json(tree_shortcut_name(node.shortcut)) : Json());
    row.add({"chosen", "", in_json}, node.chosen);
    row.add({"children", "", in_json}, node.children);
}

// Depth first, each with the moves that lead to it.
void add_tree_rows(TableBuilder& table, const SearchTree& tree, std::size_t at, const std::string& path) {
    const TreeNode& node = tree.nodes[at];
    Row row(in_csv);
    row.add({"moves"}, at == 0 ? "root" : path);
    describe_tree_node(row, node);
    table.add(std::move(row));
    for (const std::size_t child : node.children)
        add_tree_rows(table, tree, child, (at == 0 ? "" : path + " ") + tree.nodes[child].move_name);
}

void write_tree_json(std::ostream& out, const SearchTree& tree) {
    write_document(out, tree.nodes.front().position, [&](JsonWriter& json) {
        json.field("ai", tree.ai);
        write_list(json, "nodes", tree.nodes, describe_tree_node);
    });
}

}  // namespace

void print_tree(std::ostream& out, const SearchTree& tree, OutputFormat format) {
    if (format == OutputFormat::json) return write_tree_json(out, tree);
    TableBuilder table;
    add_tree_rows(table, tree, 0, "");
    print_table(out, table.table(tree_caption(tree).front()), format);
}

}  // namespace taikai
