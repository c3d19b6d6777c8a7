#include <algorithm>
#include <sstream>

#include <taikai/html/html.hpp>
#include <taikai/html/html_games.hpp>
#include <taikai/print/analysis_parts.hpp>
#include <taikai/print/commands.hpp>
#include <taikai/print/compare_columns.hpp>

namespace taikai {
namespace {

void write_comparison(JsonWriter& json, const Comparison& comparison) {
    const ComparePlan& plan = comparison.plan;
    json.object([&] {
        json.field("format_version", 1);
        json.field("name", plan.name);
        json.field("game", plan.game.game());
        json.field("seed", plan.seed);
        json.field("baseline", plan.baseline);
        json.field("ais", plan.ais);
        json.key("depths").array([&] {
            for (const int depth : plan.depths) json.value(depth_limit_json(depth));
        });
        write_list(json, "positions", numbers_below(plan.positions.size()), describe_test_position, plan);
        write_list(json, "rows", comparison.rows, describe_compared_search, comparison, ComparePart::work);
        write_list(json, "totals", comparison.totals, describe_compared_total, comparison, ComparePart::work);
        write_list(json, "mismatches", mismatches_of(comparison), describe_mismatch, plan);
        write_unanswered_fields(json, comparison.unanswered);
        json.field("warnings", comparison.warnings);
    });
}

void write_page_tables(JsonWriter& json, const Comparison& comparison) {
    json.field("work", page_table_of(comparison.totals, describe_compared_total, comparison, ComparePart::work));
    json.field("pruning", page_table_of(comparison.totals, describe_compared_total, comparison, ComparePart::pruning));
    if (has_costs(comparison)) {
        json.field("cost", page_table_of(comparison.totals, describe_compared_total, comparison, ComparePart::cost));
        json.field("cost_note", note_on_costs);
    }
    json.key("by_position").array([&] {
        for (std::size_t position = 0; position < comparison.plan.positions.size(); ++position) {
            const auto searches = std::ranges::equal_range(comparison.rows, position, {}, &CompareRow::position);
            json.value(page_table_of(searches, describe_compared_search, comparison, ComparePart::work));
        }
    });
}

}  // namespace

void write_comparison_json(std::ostream& out, const Comparison& comparison) {
    JsonWriter json(out);
    write_comparison(json, comparison);
}

void write_comparison_page(std::ostream& out, const Comparison& comparison) {
    std::ostringstream data;
    JsonWriter json(data, 0);
    json.object([&] {
        json.key("game").raw(json_text(game_for_page(comparison.plan.game)));
        write_comparison(json.key("comparison"), comparison);
        json.key("tables").object([&] { write_page_tables(json, comparison); });
    });
    write_page(out, "Search comparison", "comparison-page.js", data.view());
}

}  // namespace taikai
