#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/output/figures.hpp>
#include <taikai/report/sections.hpp>
#include <taikai/summary/remarks.hpp>

namespace taikai {
namespace {

void append_rate(std::vector<Cell>& row, const std::optional<Rate>& rate) {
    row.push_back(score_cell(rate ? std::optional(rate->value) : std::nullopt));
    row.emplace_back(rate_interval_text(rate));
}

std::vector<Cell> standings_row(const Summary& summary, std::size_t index, bool with_defaults) {
    const RatedPlayer& player = summary.players[index];
    const Record record = player.record();
    Cell elo = elo_cell(player.rating.elo.value);
    if (player.rating.uses_prior) elo.shown += '*';
    const Cell interval(summary.anchor() == index ? "anchor" : elo_interval_text(player.rating.elo), "");
    std::vector<Cell> row{player.rank == 0 ? Cell("-", "") : Cell::count(player.rank), summary.name_of(index), elo,
                          interval};
    append_rate(row, player.score());
    for (const std::uint64_t count : {record.games(), record.wins, record.draws, record.losses})
        row.push_back(Cell::count(count));
    if (summary.forfeited > 0) row.push_back(Cell::count(summary.tallies[index].forfeits()));
    if (with_defaults)
        row.emplace_back(
            fmt::format("{} won, {} lost", with_commas(player.by_default.wins), with_commas(player.by_default.losses)),
            "");
    return row;
}

std::vector<Cell> seat_row(const std::string& name, const PooledRecord& pool, std::size_t seat) {
    const Record& record = pool.by_seat[seat];
    std::vector<Cell> row{name, seat == 0 ? "first" : "second", Cell::count(record.games())};
    for (const std::uint64_t count : {record.wins, record.draws, record.losses})
        append_rate(row, pool.rate(count, seat));
    return row;
}

}  // namespace

void note_the_rest(Page& page, const Summary& summary, const std::string& shown, std::string_view flat_table) {
    page.note(fmt::format("Only {} are shown. For all: taikai report {} --table {}", shown, summary.folder_word(),
                          flat_table));
}

void print_standings(Page& page, const Summary& summary) {
    std::vector<std::string> header{"#", "Player", "Elo", "Interval", "Score", "", "Games", "Wins", "Draws", "Losses"};
    if (summary.forfeited > 0) header.emplace_back("Forfeits");
    const bool with_defaults = summary.has_defaults();
    if (with_defaults) header.emplace_back("By default");
    std::vector<Table> tables(std::max<std::size_t>(summary.groups, 1), {.title = "Standings", .header = header});
    for (const std::size_t index : summary.standings) {
        const std::size_t group = summary.players[index].rating.group.value_or(tables.size() - 1);
        tables[group].rows.push_back(standings_row(summary, index, with_defaults));
    }
    for (std::size_t group = 0; group < tables.size(); ++group) {
        if (tables.size() > 1) tables[group].title += fmt::format(" of group {}", group + 1);
        page.table(tables[group]);
    }
    for (const std::string& note : rating_notes(summary)) page.note(note);
    for (const PlayerInfo& player : summary.info.players)
        if (player.excluded) page.note(fmt::format("Excluded, as it could not start: {}", player.name));
}

void print_seats(Page& page, const Summary& summary) {
    Table table{.title = "By seat",
                .header = {"Player", "Seat", "Games", "Wins", "", "Draws", "", "Losses", ""},
                .key_columns = 2};
    for (const std::size_t index : summary.standings | std::views::take(most_listed_players)) {
        table.rows.push_back(seat_row(summary.name_of(index), summary.players[index], 0));
        table.rows.push_back(seat_row("", summary.players[index], 1));
    }
    table.rows.push_back(seat_row("(all players)", summary.seats, 0));
    page.table(table);
    if (summary.standings.size() > most_listed_players)
        note_the_rest(page, summary, fmt::format("the best {}", most_listed_players), "seats");
    const MatchStatistics advantage = summary.first_player_advantage();
    page.note(fmt::format("The first player scored {}, so moving first is worth {}.",
                          score_cell(advantage.score->value).shown, elo_phrase(advantage.elo)));
}

}  // namespace taikai
