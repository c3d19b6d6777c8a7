#include <numeric>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/output/figures.hpp>
#include <taikai/report/columns.hpp>
#include <taikai/report/sections.hpp>
#include <taikai/summary/remarks.hpp>

namespace taikai {

void note_the_rest(Page& page, const Summary& summary, const std::string& shown, std::string_view flat_table) {
    page.note(fmt::format("Only {} are shown. For all: taikai report {} --table {}", shown, summary.folder_word(),
                          flat_table));
}

void print_standings(Page& page, const Summary& summary) {
    std::vector<std::vector<std::size_t>> groups(std::max<std::size_t>(summary.groups, 1));
    for (const std::size_t index : summary.standings)
        groups[summary.players[index].rating.group.value_or(groups.size() - 1)].push_back(index);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const std::string title = groups.size() > 1 ? fmt::format("Standings of group {}", group + 1) : "Standings";
        page.table(table_of(in_text, title, groups[group], describe_player, summary));
    }
    for (const std::string& note : rating_notes(summary)) page.note(note);
    for (const PlayerInfo& player : summary.info.players)
        if (player.excluded) page.note(fmt::format("Excluded, as it could not start: {}", player.name));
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
    std::vector<std::size_t> searchers = summary.searchers();
    if (searchers.empty()) return;
    const bool too_many = searchers.size() > most_listed_players;
    if (too_many) searchers.resize(most_listed_players);
    page.table(table_of(in_text, "Search", searchers, describe_search, summary));
    for (const std::size_t index : searchers) {
        const std::string counters = counters_text(summary.tallies[index].search.counters);
        if (!counters.empty()) page.note(fmt::format("Counters of {}: {}", summary.name_of(index), counters));
    }
    if (const std::vector<std::size_t> measured = summary.with_measured_trees(searchers); !measured.empty()) {
        page.table(table_of(in_text, "Pruning", measured, describe_pruning, summary));
        const auto is_estimated = [&](std::size_t index) {
            return summary.tallies[index].search.pruning.is_estimated();
        };
        page.note(fmt::format("The full tree is what plain minimax would visit to the same depth.{}",
                              std::ranges::any_of(measured, is_estimated) ? " ~ marks an estimate." : ""));
    }
    if (too_many) note_the_rest(page, summary, fmt::format("the best {} searches", most_listed_players), "players");
}

}  // namespace taikai
