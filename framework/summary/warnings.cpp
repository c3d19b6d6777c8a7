
#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/rules/loaded_game.hpp>
#include <taikai/summary/remarks.hpp>
#include <taikai/summary/short_list.hpp>

namespace taikai {
namespace {

using Warnings = std::vector<std::string>;

std::string pair_name(const Summary& summary, const PairSummary& pair) {
    return summary.name_of(pair.a) + " v " + summary.name_of(pair.b);
}

// Returns the games that they left unplayed.
std::uint64_t warn_of_stopped_pairs(Warnings& warnings, const Summary& summary, bool by_hangs) {
    const char* rule = by_hangs ? "had three hangs" : "reached `max_faults`";
    ShortList stopped;
    std::uint64_t given_up = 0;
    for (const PairSummary& pair : summary.pairs) {
        if (pair.stop != Stop::faults || pair.stopped_by_hangs != by_hangs) continue;
        stopped.add(pair_name(summary, pair));
        given_up += pair.unplayed[0] + pair.unplayed[1];
    }
    if (given_up > 0) {
        warnings.push_back(fmt::format("{} {}, which leaves {} unplayed, and lost by the player at fault: {}",
                                       counted(stopped.size(), "pair"), rule, counted(given_up, "game"),
                                       stopped.text()));
    } else if (stopped.size() > 0 && summary.sprt) {
        warnings.push_back(fmt::format("the match {}, which ended it before the SPRT could decide", rule));
    }
    return given_up;
}

void warn_of_missing_games(Warnings& warnings, const Summary& summary) {
    std::uint64_t left = summary.unplayed;
    for (const bool by_hangs : {false, true}) left -= warn_of_stopped_pairs(warnings, summary, by_hangs);
    if (summary.complete) return;
    warnings.push_back(fmt::format("the tournament is incomplete{}; unless it is still going, run it again to finish",
                                   left == 0 || summary.sprt ? "" : ", with " + counted(left, "game") + " to play"));
}

void warn_of_repeats(Warnings& warnings, const Summary& summary) {
    ShortList repeating;
    for (const PairSummary& pair : summary.pairs) {
        const Repetition& found = pair.repetition;
        if (!found.mostly_copies) continue;
        const bool repeats_early = 2 * found.distinct_games <= found.sampled_games;
        const std::string early = fmt::format("{} distinct in {}{}", found.distinct_games,
                                              found.sampled_games < pair.record().games() ? "the first " : "",
                                              with_commas(found.sampled_games));
        const std::string late = fmt::format("each about {:.1f} times", pair.dependence.group_size);
        repeating.add(fmt::format("{} ({})", pair_name(summary, pair), repeats_early ? early : late));
    }
    if (repeating.size() == 0) return;
    const char* cure = "leave out `openings`, or set it to `auto`";
    if (!summary.info.game.survey().has_fresh_openings)
        cure = summary.info.paired() ? "give `openings` more random plies"
                                     : "set `openings`, as in `openings: {random_plies: 4}`";
    warnings.push_back(fmt::format("{} kept repeating the same games: {}. Only distinct games count as evidence; {}",
                                   counted(repeating.size(), "pair"), repeating.text(), cure));
}

void warn_of_overload(Warnings& warnings, const Summary& summary) {
    constexpr std::uint64_t tolerated_one_in = 20;
    constexpr std::uint64_t fewest_delays = 5;
    TimeTally under_limits;
    for (const PlayerTally& player : summary.tallies)
        if (player.time.delayed_moves > 0) under_limits += player.time;
    if (under_limits.delayed_moves < fewest_delays) return;
    if (under_limits.delayed_moves * tolerated_one_in <= under_limits.moves) return;
    warnings.push_back(fmt::format(
        "the machine was overloaded: in {} a player spent a tenth or more of its time waiting for a core. That is not "
        "held against it, but it had less time to think; use fewer `threads`, or a quieter machine",
        counted(under_limits.delayed_moves, "move")));
}

void warn_of_players(Warnings& warnings, const Summary& summary) {
    ShortList forfeiting;
    ShortList overrunning;
    ShortList unrepeatable;
    ShortList overflowing;
    for (std::size_t index = 0; index < summary.tallies.size(); ++index) {
        const PlayerInfo& info = summary.info.players[index];
        const PlayerTally& player = summary.tallies[index];
        if (info.excluded) warnings.push_back(fmt::format("{} is excluded: {}", info.name, *info.excluded));
        else if (!info.reproducible) unrepeatable.add(info.name);
        if (player.forfeits() > 0) forfeiting.add(fmt::format("{} ({})", info.name, with_commas(player.forfeits())));
        if (player.search.node_overruns > 0)
            overrunning.add(fmt::format("{} ({})", info.name, counted(player.search.node_overruns, "move")));
        if (player.search.is_capped(player.search.counters)) overflowing.add(info.name);
    }
    if (overflowing.size() > 0)
        warnings.push_back("counts overflow and stop at 2^63 - 1, since too much work was reported by " +
                           overflowing.text());
    if (forfeiting.size() > 0)
        warnings.push_back(
            fmt::format("{} lost by forfeit: {}", counted(summary.forfeited, "game"), forfeiting.text()));
    if (overrunning.size() > 0) warnings.push_back("the budget in `limits.nodes` was overrun by " + overrunning.text());
    if (unrepeatable.size() > 0) {
        warnings.push_back(
            "another run may give other games, because a clock or a seed of their own sways these "
            "players: " +
            unrepeatable.text());
    }
}

}  // namespace

std::vector<std::string> tournament_warnings(const Summary& summary) {
    Warnings warnings = summary.info.warnings;
    warn_of_missing_games(warnings, summary);
    warn_of_players(warnings, summary);
    warn_of_repeats(warnings, summary);
    warn_of_overload(warnings, summary);
    if (is_absent(summary.info.game) && !summary.is_anonymous) {
        warnings.push_back(fmt::format(
            "the rules of {} came from {}, which is gone or has changed, so the report shows no boards. The results "
            "are whole, and `taikai export` lists the moves; if the file has only moved, give --plugin-path",
            summary.info.game.game(), shown_path(loaded_game(summary.info.game)->source.file)));
    }
    if (summary.lacks_opening_results && summary.pairs.size() > 1) {
        warnings.emplace_back(
            "an earlier release stored some of these games without their openings, so the intervals cannot allow for "
            "pairs sharing them, and may be too narrow; --fresh plays them again");
    }
    if (summary.info.anchor && !summary.anchor() && summary.games > 0)
        warnings.push_back(fmt::format("the anchor {} has no games, so the mean rating is 0", *summary.info.anchor));
    return warnings;
}

}  // namespace taikai
