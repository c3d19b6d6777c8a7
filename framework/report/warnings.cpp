#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/report/remarks.hpp>

namespace taikai {
namespace {

// The first few of what may be very many, as "a, b, c and 12 more".
class ShortList {
public:
    void add(const std::string& item) {
        if (++size_ <= most_named) text_.append(size_ == 1 ? "" : ", ").append(item);
    }
    std::uint64_t size() const { return size_; }
    std::string text() const {
        return size_ <= most_named ? text_ : fmt::format("{} and {} more", text_, with_commas(size_ - most_named));
    }

private:
    static constexpr std::uint64_t most_named = 3;
    std::string text_;
    std::uint64_t size_ = 0;
};

using Warnings = std::vector<std::string>;

std::string pair_name(const Summary& summary, const PairSummary& pair) {
    return summary.name_of(pair.a) + " v " + summary.name_of(pair.b);
}

void warn_of_missing_games(Warnings& warnings, const Summary& summary) {
    ShortList stopped;
    std::uint64_t given_up = 0;
    for (const PairSummary& pair : summary.pairs) {
        if (pair.stop != Stop::faults || pair.unplayed[0] + pair.unplayed[1] == 0) continue;
        stopped.add(pair_name(summary, pair));
        given_up += pair.unplayed[0] + pair.unplayed[1];
    }
    if (!summary.complete) {
        const std::uint64_t left = summary.unplayed - given_up;
        warnings.push_back(
            fmt::format("the tournament is incomplete{}; unless it is still going, run it again to finish",
                        left == 0 || summary.sprt ? "" : ", with " + counted(left, "game") + " to play"));
    }
    if (summary.sprt && summary.pairs.front().stop == Stop::faults && given_up == 0)
        warnings.emplace_back("the match reached `max_faults`, which ended it before the SPRT could decide");
    if (given_up > 0) {
        warnings.push_back(fmt::format("{} reached `max_faults`, which leaves {} unplayed and out of the ratings: {}",
                                       counted(stopped.size(), "pair"), counted(given_up, "game"), stopped.text()));
    }
}

void warn_of_repeats(Warnings& warnings, const Summary& summary) {
    ShortList repeating;
    for (const PairSummary& pair : summary.pairs) {
        if (!pair.repeats) continue;
        repeating.add(fmt::format("{} ({} distinct in {}{})", pair_name(summary, pair), pair.distinct_games,
                                  pair.sampled_games < pair.record().games() ? "the first " : "",
                                  with_commas(pair.sampled_games)));
    }
    if (repeating.size() == 0) return;
    warnings.push_back(fmt::format("{} kept repeating the same games: {}. Only distinct games count as evidence; {}",
                                   counted(repeating.size(), "pair"), repeating.text(),
                                   summary.info.paired ? "give `openings` more random plies or a longer file"
                                                       : "set `openings`, as in `openings: {random_plies: 4}`"));
}

void warn_of_players(Warnings& warnings, const Summary& summary) {
    ShortList forfeiting;
    ShortList overrunning;
    ShortList unrepeatable;
    for (std::size_t index = 0; index < summary.players.size(); ++index) {
        const PlayerInfo& info = summary.info.players[index];
        const PlayerSummary& player = summary.players[index];
        if (info.excluded) warnings.push_back(fmt::format("{} is excluded: {}", info.name, *info.excluded));
        else if (!info.reproducible) unrepeatable.add(info.name);
        if (player.forfeits() > 0) forfeiting.add(fmt::format("{} ({})", info.name, with_commas(player.forfeits())));
        if (player.search.node_overruns > 0)
            overrunning.add(fmt::format("{} ({})", info.name, counted(player.search.node_overruns, "move")));
    }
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
    if (summary.info.anchor && !summary.anchor() && summary.games > 0)
        warnings.push_back(fmt::format("the anchor {} has no games, so the mean rating is 0", *summary.info.anchor));
    return warnings;
}

}  // namespace taikai
