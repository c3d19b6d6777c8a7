#include <taikai/output/figures.hpp>
#include <taikai/print/analysis.hpp>
#include <taikai/print/analysis_parts.hpp>

namespace taikai {
namespace {

// Without an exponent while a double still holds every integer, so that readers get one.
void write_tree_count(JsonWriter& json, std::string_view key, double nodes) {
    if (nodes < 0x1p53) json.field(key, static_cast<std::uint64_t>(nodes));
    else json.field(key, nodes);
}

template <class T, class Members>
void write_object_or_null(JsonWriter& json, std::string_view key, const std::optional<T>& item, Members members) {
    if (item) json.key(key).object([&] { members(*item); });
    else json.field(key, std::nullopt);
}

void write_depth_limit(JsonWriter& json, std::optional<int> depth) {
    if (depth == to_the_end) json.value("end");
    else json.value(depth);
}

void write_contender_fields(JsonWriter& json, const Contender& contender) {
    json.field("ai", contender.name());
    write_depth_limit(json.key("depth_limit"), contender.depth_limit);
}

void write_row_identity(JsonWriter& json, const ComparePlan& plan, const CompareRow& row) {
    json.field("position", plan.positions[row.position].text);
    json.field("position_number", row.position + 1);
    write_contender_fields(json, plan.contenders[row.contender]);
}

void write_effort_fields(JsonWriter& json, const Effort& effort, const std::optional<Relative>& baseline) {
    write_work_fields(json, effort);
    json.field("branching", effort.branching());
    json.key("counters").object([&] {
        for (const auto& [name, count] : effort.counters) json.user_key(name).value(count);
    });
    write_object_or_null(json, "pruning", effort.pruning, [&](const Effort::Pruning& pruning) {
        json.field("visited", pruning.visited);
        write_tree_count(json, "pruned", pruning.pruned());
        write_tree_count(json, "full_tree", pruning.full_tree.nodes);
        json.field("ratio", pruning.ratio());
        json.field("exact", pruning.full_tree.exact);
    });
    json.field("seconds", effort.seconds);
    write_object_or_null(json, "baseline", baseline, [&](const Relative& relative) {
        json.field("nodes", relative.nodes);
        json.field("seconds", relative.seconds);
        json.field("same_move", relative.same_move);
    });
    if (effort.nodes_by_ply.empty()) json.field("nodes_by_ply", std::nullopt);
    else json.key("nodes_by_ply").values(effort.nodes_by_ply);
}

void write_compare_plan(JsonWriter& json, const ComparePlan& plan) {
    json.field("name", plan.name);
    json.field("game", plan.game.game());
    json.field("seed", plan.seed);
    json.field("baseline", plan.baseline);
    json.key("ais").values(plan.ais);
    json.key("depths").array([&] {
        for (const int depth : plan.depths) write_depth_limit(json, depth);
    });
    std::size_t number = 0;
    json.key("positions").objects(plan.positions, [&](const TestPosition& test) {
        json.field("number", ++number);
        json.field("position", test.text);
        write_board_fields(json, test.stated.line.position);
        json.field("line", test.stated.line_number > 0 ? std::optional(test.stated.line_number) : std::nullopt);
        json.field("stated_score", test.stated.score);
    });
}

void write_compare_rows(JsonWriter& json, const Comparison& comparison) {
    const ComparePlan& plan = comparison.plan;
    json.key("rows").objects(comparison.rows, [&](const CompareRow& row) {
        write_row_identity(json, plan, row);
        json.field("value", row.value);
        json.field("best_move", plan.game.move_text(row.move));
        json.field("depth", row.effort.mean_depth());
        json.field("solved", row.solved());
        write_effort_fields(json, row.effort, row.baseline);
        json.field("mismatch", row.checked ? std::optional(!row.mismatch.empty()) : std::nullopt);
    });
    json.key("totals").objects(comparison.totals, [&](const CompareTotal& total) {
        write_contender_fields(json, plan.contenders[total.contender]);
        json.field("positions", total.effort.searches);
        json.field("mean_depth", total.effort.mean_depth());
        write_effort_fields(json, total.effort, total.baseline);
        json.field("checked", total.checked);
        json.field("mismatches", total.mismatches);
    });
    json.key("mismatches").array([&] {
        for (const CompareRow& row : comparison.rows) {
            if (row.mismatch.empty()) continue;
            json.object([&] {
                write_row_identity(json, plan, row);
                json.field("message", row.mismatch);
            });
        }
    });
}

}  // namespace

void write_comparison_json(std::ostream& out, const Comparison& comparison) {
    JsonWriter json(out);
    json.object([&] {
        json.field("format_version", 1);
        write_compare_plan(json, comparison.plan);
        write_compare_rows(json, comparison);
        write_unanswered_fields(json, comparison.unanswered);
        json.key("warnings").values(comparison.warnings);
    });
}

}  // namespace taikai
