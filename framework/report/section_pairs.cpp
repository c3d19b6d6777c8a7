#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/report/columns.hpp>
#include <taikai/report/sections.hpp>

namespace taikai {
namespace {

// Whole percents, where many columns must fit. 0 and 100 are kept for clean sweeps.
Cell narrow_score_cell(const Record& record) {
    // Dividing last keeps 57.5 exact, so that the two sides' rounded figures add up to 100.
    const double percent = 100 * record.points() / static_cast<double>(record.games());
    return Cell::number(percent > 0 && percent < 100 ? std::clamp(percent, 1.0, 99.0) : percent, 0);
}

Cell cross_cell(const Summary& summary, std::size_t player, std::size_t opponent, bool narrow) {
    const std::optional<PairSummary> pair = summary.find_pair(player, opponent);
    if (!pair) return Cell::figure(player == opponent ? "." : "");
    const std::optional<double> score = pair->scored().score();
    return narrow && score ? narrow_score_cell(pair->scored()) : score_cell(score);
}

// Down the standings, each player with the next `reach` below it. In a gauntlet, the challenger with each.
std::vector<PairSummary> pairs_to_list(const Summary& summary, std::size_t reach, std::size_t most) {
    const std::vector<std::size_t>& order = summary.standings;
    const bool as_entered = summary.info.gauntlet || summary.sprt;
    std::vector<PairSummary> listed;
    for (std::size_t high = 0; high < order.size(); ++high) {
        for (std::size_t low = high + 1; low < order.size() && low <= high + reach && listed.size() < most; ++low) {
            const std::optional<PairSummary> pair = summary.find_pair(order[high], order[low]);
            if (pair) listed.push_back(as_entered && pair->a > pair->b ? reversed(*pair) : *pair);
        }
    }
    return listed;
}

}  // namespace

void print_cross_table(Page& page, const Summary& summary) {
    constexpr std::size_t most_wide_columns = 8;
    constexpr std::size_t most_columns = 16;
    constexpr std::size_t most_blocks = 2;
    if (summary.info.gauntlet && summary.pairs.size() > 1) return;  // its one row is the table of pairs
    const std::vector<std::size_t>& order = summary.standings;
    const std::size_t shown = order.size() <= most_blocks * most_columns ? order.size() : most_columns;
    const std::size_t block = shown <= most_columns ? shown : (shown + 1) / most_blocks;
    for (std::size_t from = 0; from < shown; from += block) {
        const std::size_t to = std::min(from + block, shown);
        Table table{.title = from == 0 ? "Cross table: each row's score in % against each column" : "",
                    .header = {"", "Player"}};
        for (std::size_t column = from; column < to; ++column) table.header.push_back(std::to_string(column + 1));
        for (std::size_t place = 0; place < shown; ++place) {
            std::vector<Cell> row{Cell::count(place + 1), summary.name_of(order[place])};
            for (std::size_t column = from; column < to; ++column)
                row.push_back(cross_cell(summary, order[place], order[column], shown > most_wide_columns));
            table.rows.push_back(std::move(row));
        }
        page.table(table);
    }
    if (shown < order.size()) note_the_rest(page, summary, fmt::format("the best {}", shown), "pairs");
}

void print_pairs(Page& page, const Summary& summary) {
    const bool neighbours_only = !summary.info.gauntlet && summary.pairs.size() > most_listed_players;
    const std::vector<PairSummary> listed =
        pairs_to_list(summary, neighbours_only ? 1 : summary.standings.size(), most_listed_players);
    page.table(table_of(in_text, "Pairs", listed, describe_pair, summary));
    page.note("LOS is the likelihood that the player is the stronger. Distinct counts the different games, up to " +
              with_commas(distinct_sample_size) + ".");
    if (summary.info.paired())
        page.note("Pentanomial counts the openings in which it took 0, 0.5, 1, 1.5 and 2 points.");
    if (listed.size() < summary.pairs.size()) {
        note_the_rest(page, summary, neighbours_only ? "neighbours in the standings" : counted(listed.size(), "pair"),
                      "pairs");
    }
}

void print_sprt(Page& page, const Summary& summary) {
    if (summary.sprt) page.table(table_of(in_text, "SPRT", std::views::single(*summary.sprt), describe_sprt, summary));
}

}  // namespace taikai
