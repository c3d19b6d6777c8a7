#include <algorithm>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/output/figures.hpp>
#include <taikai/report/columns.hpp>
#include <taikai/report/outputs.hpp>
#include <taikai/rules/loaded_game.hpp>
#include <taikai/store/packed_game.hpp>
#include <taikai/summary/remarks.hpp>
#include <taikai/summary/short_list.hpp>

namespace taikai {
namespace {

// Tables with a row or two for each player stop after this many players.
constexpr std::size_t most_listed_players = 40;

void note_the_rest(Page& page, const Summary& summary, const std::string& shown, std::string_view flat_table) {
    page.note(fmt::format("Only {} are shown. For all: taikai report {} --table {}", shown, summary.folder_word(),
                          flat_table));
}

void print_standings(Page& page, const Summary& summary) {
    std::vector<std::vector<std::size_t>> groups(summary.rounds.empty() ? std::max<std::size_t>(summary.groups, 1) : 1);
    for (const std::size_t index : summary.standings)
        groups[std::min(summary.players[index].rating.group.value_or(SIZE_MAX), groups.size() - 1)].push_back(index);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const std::string title = groups.size() > 1 ? fmt::format("Standings of group {}", group + 1) : "Standings";
        page.table(table_of(in_text, title, groups[group], describe_player, summary));
    }
    for (const std::string& note : rating_notes(summary)) page.note(note);
    for (const PlayerInfo& player : summary.info.players)
        if (player.excluded && player.student)
            page.note(fmt::format("Left out ({}): {}", player.student->status, player.name));
        else if (player.excluded) page.note(fmt::format("Excluded, as it could not start: {}", player.name));
}

void print_rounds(Page& page, const Summary& summary) {
    for (std::size_t number = 0; number < summary.rounds.size(); ++number) {
        const auto& [matches, byes] = summary.rounds[number];
        const std::size_t shown = std::min(matches.size(), most_listed_players);
        page.table(table_of(in_text, round_title(summary.info, number),
                            std::vector(matches.begin(), matches.begin() + static_cast<std::ptrdiff_t>(shown)),
                            describe_match, summary));
        if (shown < matches.size()) note_the_rest(page, summary, fmt::format("the first {}", shown), "rounds");
        ShortList resting;
        for (const std::size_t player : byes) resting.add(summary.name_of(player));
        if (!byes.empty()) page.note(fmt::format("{}: {}", byes.size() == 1 ? "Bye" : "Byes", resting.text()));
    }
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
    const bool as_entered = summary.info.is_gauntlet() || summary.sprt;
    std::vector<PairSummary> listed;
    for (std::size_t high = 0; high < order.size(); ++high) {
        for (std::size_t low = high + 1; low < order.size() && low <= high + reach && listed.size() < most; ++low) {
            const std::optional<PairSummary> pair = summary.find_pair(order[high], order[low]);
            if (pair) listed.push_back(as_entered && pair->a > pair->b ? reversed(*pair) : *pair);
        }
    }
    return listed;
}

void print_cross_table(Page& page, const Summary& summary) {
    constexpr std::size_t most_wide_columns = 8;
    constexpr std::size_t most_columns = 16;
    constexpr std::size_t most_blocks = 2;
    if (summary.info.is_gauntlet() && summary.pairs.size() > 1) return;  // its one row is the table of pairs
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
    const bool neighbours_only = !summary.info.is_gauntlet() && summary.pairs.size() > most_listed_players;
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

void print_seats(Page& page, const Summary& summary) {
    std::vector<std::size_t> rows(2 * std::min(summary.standings.size(), most_listed_players));
    std::iota(rows.begin(), rows.end(), 0);
    rows.push_back(2 * summary.standings.size());  // all players together
    page.table(table_of(in_text, "By seat", rows, describe_seat, summary));
    if (summary.standings.size() > most_listed_players)
        note_the_rest(page, summary, fmt::format("the best {}", most_listed_players), "seats");
    const MatchStatistics advantage = summary.first_player_advantage();
    page.note(fmt::format("The first player scored {}, so moving first is worth {}.",
                          score_cell(advantage.score->value).shown, elo_phrase(advantage.elo)));
}

void print_search(Page& page, const Summary& summary) {
    std::vector<std::size_t> searchers = summary.select(summary.standings, &PlayerTally::reports_work);
    if (searchers.empty()) return;
    const bool too_many = searchers.size() > most_listed_players;
    if (too_many) searchers.resize(most_listed_players);
    page.table(table_of(in_text, "Search", searchers, describe_search, summary));
    for (const std::size_t index : searchers) {
        const std::string counters = counters_text(summary.tallies[index].search.counters);
        if (!counters.empty()) page.note(fmt::format("Counters of {}: {}", summary.name_of(index), counters));
    }
    if (const auto measured = summary.select(searchers, &PlayerTally::has_full_tree); !measured.empty()) {
        page.table(table_of(in_text, "Pruning", measured, describe_pruning, summary));
        page.note(full_tree_note(summary, measured));
    }
    if (const auto note = missing_depth_note(summary, searchers)) page.note(*note);
    if (too_many) note_the_rest(page, summary, fmt::format("the best {} searches", most_listed_players), "players");
}

// An error text may be a whole traceback. Its first line names the fault, and its last ones the cause.
std::vector<std::string> message_lines(const std::string& message) {
    constexpr std::ptrdiff_t last_lines = 4;
    std::vector<std::string> lines = split(trimmed(message), '\n');
    if (std::ssize(lines) > last_lines + 2) {
        lines.erase(lines.begin() + 2, lines.end() - last_lines);
        lines[1] = "...";
    }
    for (std::size_t i = 0; i < lines.size(); ++i) lines[i].insert(0, i == 0 ? "Message:  " : "          ");
    return lines;
}

void print_forfeit(Page& page, const Summary& summary, const Forfeit& forfeit) {
    const Fault& fault = *forfeit.game.fault;
    const Line& line = forfeit.game.line;
    const std::uint64_t count = summary.tallies[forfeit.player()].faults[static_cast<std::size_t>(fault.kind)];
    page.note(fmt::format("{} forfeited {} ({}), such as game {} against {}:", summary.name_of(forfeit.player()),
                          counted(count, "game"), forfeit.game.reason(), forfeit.game.index,
                          summary.name_of(forfeit.seats[fault.seat == 0 ? 1 : 0])));
    std::vector<std::string> lines = message_lines(fault.message);
    if (!is_absent(line.start)) lines.push_back("Position: " + position_text(line.position));
    if (const std::string moves = stored_moves_text(forfeit.game); !moves.empty())
        lines.push_back("Moves:    " + moves);
    lines.push_back(fmt::format("Seed:     {}", fault.seed));
    lines.push_back(summary.replay_command(forfeit));
    page.verbatim(lines);
}

void print_forfeits(Page& page, const Summary& summary) {
    if (summary.forfeits.empty()) return;
    page.heading("Forfeits");
    std::set<std::pair<std::size_t, FaultKind>> shown;
    for (const Forfeit& forfeit : summary.forfeits) {
        if (shown.size() < most_listed_players && shown.emplace(forfeit.player(), forfeit.game.fault->kind).second)
            print_forfeit(page, summary, forfeit);
    }
    if (shown.size() < summary.forfeited) {
        page.note(fmt::format("For all {}: taikai export {} --result forfeit", counted(summary.forfeited, "forfeit"),
                              summary.folder_word()));
    }
}

}  // namespace

void print_text_report(Page page, const Summary& summary) {
    page.title(summary.info.name);
    page.note(tournament_description(summary));
    print_standings(page, summary);
    if (summary.games > 0) {
        print_rounds(page, summary);
        if (summary.rounds.empty()) {
            print_cross_table(page, summary);
            print_pairs(page, summary);
        }
        print_seats(page, summary);
        print_search(page, summary);
        print_forfeits(page, summary);
        if (summary.sprt) page.table(table_of(in_text, "SPRT", std::array{*summary.sprt}, describe_sprt, summary));
    }
    page.paragraph(verdict(summary));
}

}  // namespace taikai
