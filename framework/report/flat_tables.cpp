#include <algorithm>
#include <ostream>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/output/figures.hpp>
#include <taikai/report/flat_tables.hpp>

namespace taikai {
namespace {

using FlatRow = std::vector<Cell>;
using RowSink = std::function<void(FlatRow)>;

void append_counts(FlatRow& row, std::initializer_list<std::uint64_t> counts) {
    for (const std::uint64_t count : counts) row.push_back(Cell::count(count));
}

void append_record(FlatRow& row, const Record& record) {
    append_counts(row, {record.games(), record.wins, record.draws, record.losses});
}

Cell tree_size_cell(TreeSize size, bool exact) {
    return {Cell::large_count(static_cast<double>(size), exact).shown, fmt::to_string(size)};
}

void append_search(FlatRow& row, const PlayerTally& player) {
    const SearchTally& work = player.search;
    append_counts(row, {work.moves, work.nodes, work.cutoffs, work.first_move_cutoffs, work.skipped_moves,
                        work.table_hits, work.evaluations, work.playouts, work.node_overruns});
    row.insert(row.end(), {Cell::number(player.time.nodes_per_second(), 0), Cell::number(player.search.mean_depth(), 1),
                           Cell::number(player.search.branching(), 2)});
    const PruningTally& pruning = work.pruning;
    if (!pruning.is_measured()) return;
    row.insert(row.end(), {Cell::count(work.pruning.visited), tree_size_cell(pruning.pruned(), !pruning.is_estimated()),
                           tree_size_cell(work.pruning.full_tree, !pruning.is_estimated()), score_cell(pruning.ratio()),
                           fmt::to_string(!pruning.is_estimated() && !work.is_pruning_sampled())});
}

void player_rows(const Summary& summary, const RowSink& add) {
    constexpr std::size_t columns_up_to_search = 36;
    for (const std::size_t index : summary.standings) {
        const RatedPlayer& player = summary.players[index];
        const PlayerTally& tally = summary.tallies[index];
        FlatRow row{summary.name_of(index)};
        if (player.rating.group) append_counts(row, {player.rank, *player.rating.group + 1});
        else row.resize(3);
        append_record(row, player.record());
        append_rate_cells(row, player.score());
        append_elo_cells(row, player.rating.elo);
        row.emplace_back(fmt::to_string(player.rating.uses_prior));
        for (const std::uint64_t count : tally.faults) row.push_back(Cell::count(count));
        row.push_back(Cell::seconds(tally.time.seconds_per_move()));
        if (tally.search.moves > 0) append_search(row, tally);
        row.resize(columns_up_to_search);
        append_counts(row, {player.by_default.wins, player.by_default.losses});
        add(std::move(row));
    }
}

void seat_rows(const Summary& summary, const RowSink& add) {
    for (const std::size_t index : summary.standings) {
        const RatedPlayer& player = summary.players[index];
        for (std::size_t seat = 0; seat < 2; ++seat) {
            const Record& record = player.by_seat[seat];
            FlatRow row{summary.name_of(index), seat == 0 ? "first" : "second"};
            append_record(row, record);
            for (const std::uint64_t count : {record.wins, record.draws, record.losses})
                append_rate_cells(row, player.rate(count, seat));
            add(std::move(row));
        }
    }
}

void pair_rows(const Summary& summary, const RowSink& add) {
    for (const PairSummary& pair : summary.pairs) {
        const MatchStatistics match = pair.statistics();
        FlatRow row{summary.name_of(pair.a), summary.name_of(pair.b)};
        append_record(row, pair.record());
        append_rate_cells(row, match.score);
        append_elo_cells(row, match.elo);
        row.insert(row.end(),
                   {elo_cell(match.normalized_elo), los_cell(match.los), Cell::count(pair.repetition.distinct_games),
                    fmt::to_string(pair.repetition.mostly_copies)});
        for (const std::uint64_t count : pair.game_pairs)
            row.push_back(summary.info.paired() ? Cell::count(count) : Cell());
        row.push_back(Cell::count(static_cast<std::uint64_t>(std::llround(pair.effective_games()))));
        append_counts(row, {pair.by_default().wins, pair.by_default().losses});
        add(std::move(row));
    }
}

void pairing_rows(const Summary& summary, const RowSink& add) {
    for (const PairSummary& pair : summary.pairs) {
        for (const PairSummary& seating : {pair, reversed(pair)}) {
            const Record& record = seating.by_seat[0];
            FlatRow row{summary.name_of(seating.a), summary.name_of(seating.b)};
            append_counts(row, {record.wins, record.draws, record.losses, seating.unplayed[0]});
            add(std::move(row));
        }
    }
}

struct FlatTable {
    std::string_view name;
    std::string_view columns;
    void (*rows)(const Summary&, const RowSink&);
};

constexpr std::array<FlatTable, 4> flat_tables{{
    {"players",
     "name rank group games wins draws losses score score_low score_high elo elo_low elo_high prior illegal timeout "
     "crash error seconds_per_move moves nodes cutoffs first_move_cutoffs skipped_moves table_hits evaluations "
     "playouts node_overruns nodes_per_second mean_depth branching visited pruned full_tree ratio exact "
     "defaulted_wins defaulted_losses",
     player_rows},
    {"seats",
     "name seat games wins draws losses win_rate win_rate_low win_rate_high draw_rate draw_rate_low draw_rate_high "
     "loss_rate loss_rate_low loss_rate_high",
     seat_rows},
    {"pairs",
     "player opponent games wins draws losses score score_low score_high elo elo_low elo_high nelo los "
     "distinct_games repeats pentanomial_0 pentanomial_1 pentanomial_2 pentanomial_3 pentanomial_4 "
     "effective_games defaulted_wins defaulted_losses",
     pair_rows},
    {"pairings", "first second first_wins draws second_wins unplayed", pairing_rows},
}};

}  // namespace

std::vector<std::string> flat_table_names() {
    std::vector<std::string> names;
    names.reserve(flat_tables.size());
    for (const FlatTable& table : flat_tables) names.emplace_back(table.name);
    return names;
}

void print_flat_table(std::ostream& out, const Summary& summary, std::string_view name, OutputFormat format) {
    // Lining up takes memory, so a long table is printed in blocks. In CSV only the first has a header.
    constexpr std::size_t block_rows = 2000;
    const FlatTable& source = *std::ranges::find(flat_tables, name, &FlatTable::name);
    Table block{.header = words(source.columns)};
    const std::size_t columns = block.header.size();
    source.rows(summary, [&](FlatRow row) {
        if (block.rows.size() == block_rows) {
            print_table(out, block, format);
            block.rows.clear();
            if (format == OutputFormat::csv) block.header.clear();
            else out << '\n';
        }
        row.resize(columns);
        block.rows.push_back(std::move(row));
    });
    print_table(out, block, format);
}

}  // namespace taikai
