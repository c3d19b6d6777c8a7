// The words for a Swiss and a knockout.
#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/summary/remarks.hpp>
#include <taikai/summary/short_list.hpp>

namespace taikai {
namespace {

std::string swiss_verdict(const Summary& summary) {
    const std::size_t first = summary.standings[0];
    const std::size_t second = summary.standings[1];
    const Standing& best = summary.round_standings[first];
    const std::string points = fmt::format("{} of {} points", points_text(best.points),
                                           with_commas(summary.info.rounds * summary.info.games_per_pair.value_or(0)));
    if (summary.players[second].rank == 1) {
        ShortList leaders;
        for (const std::size_t player : summary.standings)
            if (summary.players[player].rank == 1) leaders.add(summary.name_of(player));
        return fmt::format("{} players share first place with {}: {}.", leaders.size(), points, leaders.text());
    }
    const bool is_level = summary.round_standings[second].points == best.points;
    return fmt::format("{} wins the Swiss with {}, ahead of {}{}.", summary.name_of(first), points,
                       summary.name_of(second), is_level ? " on Buchholz" : "");
}

std::string knockout_verdict(const Summary& summary) {
    const Match& last = summary.rounds.back().matches.front();
    const auto [fewer, more] = std::minmax(last.first_points, last.second_points);
    return fmt::format("{} wins the knockout, {} {} to {} in the final against {}.",
                       summary.name_of(summary.standings[0]), fewer == more ? "as the higher seed after" : "by",
                       points_text(more), points_text(fewer), summary.name_of(summary.standings[1]));
}

// A title is won on few games, which may say little about strength.
std::string strength_remark(const Summary& summary) {
    const Rating& winner = summary.players[summary.standings[0]].rating;
    const auto is_clearly_below = [&](std::size_t player) {
        const Rating& other = summary.players[player].rating;
        return other.group == winner.group && other.elo.high && winner.elo.low > other.elo.high;
    };
    const bool is_clear = std::all_of(summary.standings.begin() + 1, summary.standings.end(), is_clearly_below);
    return is_clear || summary.players[summary.standings[1]].rank == 1
               ? ""
               : " The ratings do not show that it is the strongest.";
}

}  // namespace

std::string contest_verdict(const Summary& summary) {
    if (!summary.complete)
        return fmt::format("There is no winner yet: round {} of {} is unfinished.", summary.rounds.size(),
                           summary.info.rounds);
    const bool is_swiss = summary.info.format == Format::swiss;
    return (is_swiss ? swiss_verdict(summary) : knockout_verdict(summary)) + strength_remark(summary);
}

std::string ranking_rule(const RunInfo& info) {
    if (info.format == Format::swiss)
        return "Ranks follow the points, and then Buchholz, the sum of the opponents' points. A bye counts as a match "
               "won in full.";
    return fmt::format(
        "Ranks follow the round in which a player went out. A drawn match gets up to {} extra games, "
        "two at a time, and then goes to the higher seed.",
        most_extra_games);
}

std::string round_title(const RunInfo& info, std::size_t round) {
    constexpr std::array last_rounds{"Final", "Semi-finals", "Quarter-finals"};
    const std::size_t rounds_after = info.rounds - round - 1;
    if (info.format == Format::knockout && rounds_after < last_rounds.size()) return last_rounds[rounds_after];
    return fmt::format("Round {}", round + 1);
}

std::string points_text(double points) {
    const auto whole = static_cast<std::uint64_t>(points);
    return with_commas(whole) + (points > static_cast<double>(whole) ? ".5" : "");
}

}  // namespace taikai
