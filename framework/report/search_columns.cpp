#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/output/figures.hpp>
#include <taikai/report/columns.hpp>

namespace taikai {
namespace {

void add_tree_size(Row& row, const Column& column, TreeSize size, bool exact) {
    const std::string digits = fmt::to_string(size);
    row.add(column, long_integer(digits), {Cell::large_count(static_cast<double>(size), exact).shown, digits});
}

Cell pruning_ratio_cell(const PruningTally& pruning) {
    constexpr double smallest_plain_ratio = 0.001;
    Cell cell =
        pruning.ratio() < smallest_plain_ratio ? small_share_cell(pruning.ratio()) : share_cell(pruning.ratio());
    if (pruning.is_estimated()) cell.shown.insert(0, "~");
    return cell;
}

void add_pruning(Row& row, const SearchTally& work) {
    const PruningTally& pruning = work.pruning;
    row.add({"pruning_bar", "Share of the full tree", in_page}, pruning.ratio(), "");
    row.add({"visited", "Visited"}, pruning.visited);
    add_tree_size(row, {"pruned", "Pruned"}, pruning.pruned(), !pruning.is_estimated());
    add_tree_size(row, {"full_tree", "Full tree"}, pruning.full_tree, !pruning.is_estimated());
    row.add({"ratio", "Ratio"}, pruning.ratio(),
            row.is(for_people) ? pruning_ratio_cell(pruning) : score_cell(pruning.ratio()));
    row.add({"exact"}, !pruning.is_estimated() && !work.is_pruning_sampled());
    const std::string measured = with_commas(pruning.moves);
    const std::string sample =
        row.is(in_page) ? measured + " of " + with_commas(work.moves) : "a sample of " + measured;
    row.add({"moves", "Moves measured", in_json | for_people}, pruning.moves,
            work.is_pruning_sampled() ? sample : "all");
    row.add({"estimated_moves", "", in_json}, pruning.estimated_moves);
}

Json by_ply_json(const std::vector<PlyTally>& by_ply) {
    Json list = Json::array();
    for (std::size_t ply = 0; ply < by_ply.size(); ++ply)
        if (by_ply[ply].moves > 0)
            list.push_back({{"ply", ply}, {"moves", by_ply[ply].moves}, {"nodes", by_ply[ply].nodes}});
    return list;
}

// Where the terminal's table differs from that of `compare`.
void adjust_for_text(Row& row) {
    row.leave_out("evaluations");
    row["cutoffs"].wanted = true;
    row["first_move_cutoff_rate"].title = "At 1st move";
    for (const char* rare : {"table_hits", "playouts", "node_overruns"})
        if (!row[rare].wanted) row[rare].cell = Cell::missing();
}

}  // namespace

void add_search(Row& row, const PlayerTally& player) {
    const SearchTally& work = player.search;
    row.add({"moves"}, work.moves);
    add_work(row, work);
    row.show({"nodes_per_move", "Nodes/move"}, Cell::large_count(quotient(work.nodes, work.moves).value_or(0), true));
    row.add({"nodes_per_second", "Nodes/s", in_csv | for_people}, player.time.nodes_per_second(),
            row.is(for_people) ? speed_cell : decimal_cell<0>);
    row.show({"seconds_per_move", "Time/move"}, Cell::seconds(player.time.seconds_per_move()));
    row.add({"mean_depth", "Depth"}, work.mean_depth(), decimal_cell<1>);
    row.add({"branching", "Branching", for_programs | in_page}, work.branching(), decimal_cell<2>);
    row.add({"node_overruns", "Overruns"}, work.node_overruns).wanted_if(work.node_overruns > 0);
    add_own_counters(row, work.counters);
    if (row.is(for_programs)) row.group("pruning", work.pruning.is_measured(), [&] { add_pruning(row, work); });
    if (row.is(in_json)) row.add({"by_ply"}, by_ply_json(work.by_ply));

    if (row.is(for_people)) row.arrange("nodes nodes_per_move nodes_per_second seconds_per_move mean_depth branching");
    if (row.is(in_csv)) {
        row.leave_out("first_move_cutoff_rate");
        row.arrange("node_overruns nodes_per_second mean_depth branching");
    }
}

void describe_search(Row& row, const Summary& summary, std::size_t index) {
    row.add({"name", "Player"}, summary.name_of(index));
    add_search(row, summary.tallies[index]);
    if (row.is(in_text)) adjust_for_text(row);
    row.hide_blank_cells();
}

void describe_search_briefly(Row& row, const Summary& summary, std::size_t index) {
    const PlayerTally& player = summary.tallies[index];
    row.add({"name", "Player"}, summary.name_of(index));
    add_search(row, player);
    row.group("pruning", player.has_full_tree(), [&] { add_pruning(row, player.search); });
    row.keep_only("name nodes_per_move seconds_per_move mean_depth visited full_tree ratio");
    for (const char* key : {"visited", "full_tree", "ratio"}) row[key].wanted = player.has_full_tree();
}

void describe_pruning(Row& row, const Summary& summary, std::size_t index) {
    row.add({"name", "Player"}, summary.name_of(index));
    add_pruning(row, summary.tallies[index].search);
}

void describe_thinking(Row& row, const Summary& summary, std::size_t index) {
    const TimeTally& time = summary.tallies[index].time;
    row.add({"name"}, summary.name_of(index));
    row.add({"timed_moves"}, time.moves);
    row.add({"seconds_per_move"}, time.seconds_per_move(), Cell::seconds);
    row.add({"nodes_per_second"}, time.nodes_per_second(), speed_cell);
}

}  // namespace taikai
