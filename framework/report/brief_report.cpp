// A tournament's results on one screen, with the answer first.
#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/report/columns.hpp>
#include <taikai/report/outputs.hpp>
#include <taikai/summary/remarks.hpp>

namespace taikai {
namespace {

constexpr std::size_t most_brief_players = 20;
constexpr std::size_t most_brief_searches = 10;
constexpr std::size_t most_brief_forfeits = 3;

std::vector<std::size_t> first_of(std::vector<std::size_t> players, std::size_t most) {
    players.resize(std::min(players.size(), most));
    return players;
}

void print_brief_standings(Page& page, const Summary& summary) {
    const std::vector<std::size_t> shown = first_of(summary.standings, most_brief_players);
    page.table(table_of(in_text, "", shown, describe_player_briefly, summary));
    if (const std::size_t more = summary.standings.size() - shown.size(); more > 0)
        page.note(fmt::format("... and {} more.", with_commas(more)));
    for (const std::string& note : rating_notes(summary)) page.note(note);
}

void print_brief_searches(Page& page, const Summary& summary) {
    const std::vector<std::size_t> searchers = summary.select(summary.standings, &PlayerTally::reports_work);
    if (searchers.empty()) return;
    const std::vector<std::size_t> shown = first_of(searchers, most_brief_searches);
    page.table(table_of(in_text, "", shown, describe_search_briefly, summary));
    if (shown.size() < searchers.size())
        page.note(fmt::format("... and {} more.", with_commas(searchers.size() - shown.size())));
    const std::vector<std::size_t> measured = summary.select(shown, &PlayerTally::has_full_tree);
    if (!measured.empty()) page.note(full_tree_note(summary, measured));
    if (const auto note = missing_depth_note(summary, shown)) page.note(*note);
}

// A traceback ends in its cause.
void print_brief_forfeits(Page& page, const Summary& summary) {
    const std::vector<std::size_t> failing = summary.select(summary.standings, &PlayerTally::has_forfeits);
    for (const std::size_t player : first_of(failing, most_brief_forfeits)) {
        const auto forfeit = std::ranges::find(summary.forfeits, player, &Forfeit::player);
        if (forfeit == summary.forfeits.end()) continue;
        const std::string text = fmt::format("{} forfeited {}, such as: {}", summary.name_of(player),
                                             counted(summary.tallies[player].forfeits(), "game"),
                                             trimmed(split(trimmed(forfeit->game.fault->message), '\n').back()));
        if (player == failing.front()) page.paragraph(text);
        else page.note(text);
    }
}

}  // namespace

void print_brief_report(Page page, const Summary& summary) {
    page.paragraph(verdict(summary));
    page.paragraph(tournament_description(summary));
    print_brief_standings(page, summary);
    if (summary.sprt && summary.games > 0)
        page.table(table_of(in_text, "", std::array{*summary.sprt}, describe_sprt, summary));
    print_brief_searches(page, summary);
    print_brief_forfeits(page, summary);
}

}  // namespace taikai
