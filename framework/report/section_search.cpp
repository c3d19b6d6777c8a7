#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/report/sections.hpp>

namespace taikai {
namespace {

// 18.3 M: a speed has no more than three digits worth reading.
Cell speed_cell(std::optional<double> per_second) {
    Cell cell = Cell::number(per_second, 0);
    for (const auto& [scale, prefix] : {std::pair(1e3, 'k'), std::pair(1e6, 'M'), std::pair(1e9, 'G')})
        if (per_second >= 0.9995 * scale) cell.shown = fmt::format("{:.3g} {}", *per_second / scale, prefix);
    return cell;
}

Cell count_if_any(std::uint64_t count) { return count == 0 ? Cell("-", "") : Cell::count(count); }

// Such as playouts, where no AI makes any.
void drop_empty_columns(Table& table) {
    for (std::size_t column = table.header.size(); column-- > 1;) {
        if (std::ranges::any_of(table.rows, [&](const auto& row) { return row[column].shown != "-"; })) continue;
        const auto at = static_cast<std::ptrdiff_t>(column);
        table.header.erase(table.header.begin() + at);
        for (std::vector<Cell>& row : table.rows) row.erase(row.begin() + at);
    }
}

std::vector<Cell> work_row(const std::string& name, const PlayerTally& player) {
    const SearchTally& work = player.search;
    return {name,
            Cell::count(work.nodes),
            Cell::large_count(static_cast<double>(work.nodes) / static_cast<double>(work.moves), true),
            speed_cell(player.time.nodes_per_second()),
            Cell::seconds(player.time.seconds_per_move()),
            Cell::number(player.search.mean_depth(), 1),
            Cell::count(work.cutoffs),
            Cell::percent(work.first_move_cutoff_rate()),
            count_if_any(work.table_hits),
            count_if_any(work.playouts),
            count_if_any(work.node_overruns)};
}

std::vector<Cell> pruning_row(const std::string& name, const SearchTally& work) {
    const PruningTally& pruning = work.pruning;
    constexpr double smallest_plain_ratio = 0.001;
    Cell ratio = Cell::percent(pruning.ratio());
    if (pruning.ratio() < smallest_plain_ratio) ratio.shown = fmt::format("{:.2g}%", 100 * *pruning.ratio());
    if (pruning.is_estimated()) ratio.shown.insert(0, "~");
    return {name,
            Cell::count(work.pruning.visited),
            Cell::large_count(static_cast<double>(pruning.pruned()), !pruning.is_estimated()),
            Cell::large_count(static_cast<double>(work.pruning.full_tree), !pruning.is_estimated()),
            ratio,
            work.is_pruning_sampled() ? "a sample of " + with_commas(work.pruning.moves) : "all"};
}

std::string counters_text(const SearchTally& work) {
    std::string text;
    for (const auto& [name, count] : work.counters)
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", name, with_commas(count));
    return text;
}

void print_work(Page& page, const Summary& summary, const std::vector<std::size_t>& searchers) {
    Table table{.title = "Search",
                .header = {"Player", "Nodes", "Nodes/move", "Nodes/s", "Time/move", "Depth", "Cutoffs", "At 1st move",
                           "Table hits", "Playouts", "Overruns"}};
    for (const std::size_t index : searchers)
        table.rows.push_back(work_row(summary.name_of(index), summary.tallies[index]));
    drop_empty_columns(table);
    page.table(table);
    for (const std::size_t index : searchers) {
        const std::string counters = counters_text(summary.tallies[index].search);
        if (!counters.empty()) page.note(fmt::format("Counters of {}: {}", summary.name_of(index), counters));
    }
}

void print_pruning(Page& page, const Summary& summary, const std::vector<std::size_t>& searchers) {
    Table table{.title = "Pruning", .header = {"Player", "Visited", "Pruned", "Full tree", "Ratio", "Moves measured"}};
    bool estimated = false;
    for (const std::size_t index : searchers) {
        const SearchTally& work = summary.tallies[index].search;
        if (!work.pruning.is_measured()) continue;
        table.rows.push_back(pruning_row(summary.name_of(index), work));
        estimated |= work.pruning.is_estimated();
    }
    if (table.rows.empty()) return;
    page.table(table);
    page.note(fmt::format("The full tree is what plain minimax would visit to the same depth.{}",
                          estimated ? " ~ marks an estimate." : ""));
}

}  // namespace

void print_search(Page& page, const Summary& summary) {
    std::vector<std::size_t> searchers = summary.standings;
    std::erase_if(searchers, [&](std::size_t index) { return summary.tallies[index].search.moves == 0; });
    if (searchers.empty()) return;
    const bool too_many = searchers.size() > most_listed_players;
    if (too_many) searchers.resize(most_listed_players);
    print_work(page, summary, searchers);
    print_pruning(page, summary, searchers);
    if (too_many) note_the_rest(page, summary, fmt::format("the best {} searches", most_listed_players), "players");
}

}  // namespace taikai
