#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/output/advice.hpp>
#include <taikai/output/figures.hpp>
#include <taikai/summary/remarks.hpp>
#include <taikai/summary/short_list.hpp>

namespace taikai {
namespace {

std::string sprt_verdict(const Summary& summary, const PairSummary& pair) {
    const SprtSettings& test = *summary.info.sprt;
    const std::string& a = summary.name_of(pair.a);
    const std::string& b = summary.name_of(pair.b);
    const std::string games = counted(pair.record().games(), "game");
    const std::string measured = elo_phrase(pair.statistics().elo);
    if (const std::optional<std::string_view> stop = sprt_stop_name(summary)) {
        return fmt::format("The SPRT stopped undecided after {}, {}; {} is {} against {}.", games,
                           stop == "faults" ? "for too many faults" : "for lack of new openings", a, measured, b);
    }
    if (summary.sprt->decision == SprtDecision::undecided)
        return fmt::format("The SPRT is undecided after {}; so far {} is {} against {}.", games, a, measured, b);
    const bool passed = summary.sprt->decision == SprtDecision::h1;
    return fmt::format(
        "{} {} the SPRT against {}: after {} a lead of {:g} {}Elo ({}) is accepted over {:g}. "
        "It measured {}.",
        a, passed ? "passes" : "fails", b, games, passed ? test.elo1 : test.elo0,
        test.model == SprtModel::normalized ? "normalized " : "", passed ? "H1" : "H0", passed ? test.elo0 : test.elo1,
        measured);
}

// The games that were left decide who takes the match, but only those played can show who is stronger.
std::string stopped_match_verdict(const Summary& summary, PairSummary pair) {
    if (pair.both_to_blame()) {
        return fmt::format("Both {} and {} failed too often, so no conclusion can be drawn.", summary.name_of(pair.a),
                           summary.name_of(pair.b));
    }
    if (summary.sprt) return sprt_verdict(summary, pair);
    if (pair.statistics().score->value < 0.5) pair = reversed(pair);
    const bool is_stronger = pair.statistics_as_played().significant && pair.record().score() > 0.5;
    const char* claim = is_stronger ? "is stronger than" : "takes the match from";
    if (pair.statistics().score->value == 0.5) claim = "draws the match with";
    return fmt::format("{} {} {}: it scored {} in the {} played.", summary.name_of(pair.a), claim,
                       summary.name_of(pair.b), score_cell(pair.record().score()).shown,
                       counted(pair.record().games(), "game"));
}

std::string match_verdict(const Summary& summary, PairSummary pair) {
    if (pair.defaulted > 0) return stopped_match_verdict(summary, pair);
    if (summary.sprt && !pair.inconclusive) return sprt_verdict(summary, pair);
    if (pair.record().score() < 0.5) pair = reversed(pair);
    const std::string& leader = summary.name_of(pair.a);
    const std::string& other = summary.name_of(pair.b);
    const MatchStatistics match = pair.statistics();
    const std::string scored =
        fmt::format("scored {} in {}", score_cell(pair.record().score()).shown, counted(pair.record().games(), "game"));
    if (pair.inconclusive) {
        return fmt::format("{} {} against {}, but with only {} no conclusion can be drawn.", leader, scored, other,
                           counted(pair.repetition.distinct_games, "distinct game"));
    }
    if (match.significant)
        return fmt::format("{} is stronger than {}: it {}, which is {}.", leader, other, scored, elo_phrase(match.elo));
    if (match.too_few_samples) return fmt::format("{} {} against {}. {}", leader, scored, other, too_few_samples_text);
    return fmt::format("These games cannot tell {0} and {1} apart: {0} {2}, which is {3}.", leader, other, scored,
                       elo_phrase(match.elo));
}

std::string field_verdict(const Summary& summary) {
    if (summary.groups > 1) return fmt::format("There is no overall winner: {} groups never met.", summary.groups);
    const std::size_t first = summary.standings[0];
    const std::size_t second = summary.standings[1];
    if (summary.players[second].rank == 1) {
        const auto leaders = std::ranges::count(summary.players, std::size_t{1}, &RatedPlayer::rank);
        if (leaders > 2) return fmt::format("{} players share first place.", leaders);
        return fmt::format("{} and {} share first place.", summary.name_of(first), summary.name_of(second));
    }
    const std::string ranking =
        fmt::format("{} ranks first, ahead of {}", summary.name_of(first), summary.name_of(second));
    if (summary.players[first].rating.elo.low > summary.players[second].rating.elo.high) return ranking + ".";
    // Two ratings share much of their error, so their own games can be clear where their intervals are not.
    const std::optional<PairSummary> met = summary.find_pair(first, second);
    if (met && met->statistics_as_played().significant && met->record().score() > 0.5)
        return fmt::format("{}, against which it scored {}.", ranking, score_cell(met->record().score()).shown);
    return ranking + ", though their intervals overlap.";
}

// Each of these is a further sentence of the verdict, or empty.

std::string forfeits_remark(const Summary& summary) {
    if (summary.pairs.size() > 1 || summary.forfeited == 0) return "";
    return fmt::format(" That includes {}.", counted(summary.forfeited, "forfeit"));
}

// Unlike other forfeits, these may be the machine's doing or the time limit's.
std::string timeouts_remark(const Summary& summary) {
    ShortList late;
    std::uint64_t timeouts = 0;
    for (const std::size_t player : summary.standings) {
        const std::uint64_t count = summary.tallies[player].faults[static_cast<std::size_t>(FaultKind::timeout)];
        if (count > 0) late.add(fmt::format("{} ({})", summary.name_of(player), with_commas(count)));
        timeouts += count;
    }
    if (timeouts == 0) return "";
    return fmt::format(" Timeouts count in this: {} lost on time, by {}.", counted(timeouts, "game"), late.text());
}

std::string defaults_remark(const Summary& summary) {
    ShortList failing;
    for (const std::size_t player : summary.standings)
        if (const std::uint64_t count = summary.players[player].by_default.losses; count > 0)
            failing.add(fmt::format("{} ({})", summary.name_of(player), with_commas(count)));
    if (failing.size() == 0) return "";
    return fmt::format(" Games left unplayed for too many faults count as lost by {}.", failing.text());
}

std::string openings_remark(const Summary& summary) {
    if (summary.uses_per_opening < notable_uses) return "";
    const bool too_few = summary.openings_seen > 0 && summary.openings_seen < SharedOpenings::fewest_openings;
    if (too_few && summary.pairs.size() > 1)
        return fmt::format(" This holds for these {} alone.", counted(summary.openings_seen, "opening"));
    std::string text = fmt::format(" The openings were reused, about {:.1f} times each, which the intervals allow for.",
                                   summary.uses_per_opening);

    // Someone who chose a few openings on purpose wants to know about those.
    const PairSummary& pair = summary.pairs.front();
    const bool loses_much = summary.pairs.size() == 1 && pair.dependence.group_size >= 2 && pair.defaulted == 0;
    if (!loses_much || pair.repetition.mostly_copies || pair.statistics().significant) return text;
    return text + fmt::format(" For these openings alone, {} is {}.", summary.name_of(pair.a),
                              elo_phrase(match_statistics(pair.counts()).elo));
}

}  // namespace

std::optional<std::string_view> sprt_stop_name(const Summary& summary) {
    if (summary.sprt->decision != SprtDecision::undecided) return std::nullopt;
    if (summary.sprt->out_of_openings) return "openings";
    if (summary.pairs.front().stop == Stop::faults) return "faults";
    return std::nullopt;
}

std::string sprt_state(const Summary& summary) {
    const PairSummary& pair = summary.pairs.front();
    if (const auto decision = sprt_decision_name(summary.sprt->decision)) return fmt::format("{} accepted", *decision);
    if (pair.stop == Stop::faults) return "Undecided: stopped for too many faults";
    if (pair.inconclusive) return "Undecided: the games repeat, so passing a bound shows nothing";
    if (summary.sprt->out_of_openings) return "Undecided: stopped for lack of new openings";
    return summary.complete ? "Undecided: stopped at its limit of games" : "Undecided so far";
}

std::string verdict(const Summary& summary) {
    if (summary.games == 0) return "No games have been played.";
    std::string text;
    if (!summary.rounds.empty()) text = contest_verdict(summary);
    else text = summary.pairs.size() == 1 ? match_verdict(summary, summary.pairs[0]) : field_verdict(summary);
    for (const auto remark : {forfeits_remark, timeouts_remark, defaults_remark, openings_remark})
        text += remark(summary);
    return text;
}

std::string format_title(const RunInfo& info) {
    if (info.format == Format::swiss) return fmt::format("{}-round Swiss", info.rounds);
    return info.format == Format::round_robin ? "round robin" : format_name(info.format);
}

std::string tournament_description(const Summary& summary) {
    const RunInfo& info = summary.info;
    std::string games = counted(summary.games, "game");
    if (summary.unplayed > 0) games += fmt::format(" ({} unplayed)", with_commas(summary.unplayed));
    return fmt::format("{}, {} of {}, {}{}. Openings: {}. Seed: {}.", info.game.title(), format_title(info),
                       counted(summary.standings.size(), "player"), games, summary.complete ? "" : ", incomplete",
                       info.openings, info.seed);
}

std::string full_tree_note(const Summary& summary, const std::vector<std::size_t>& measured) {
    const bool all_exact = summary.select(measured, &PlayerTally::has_estimated_tree).empty();
    return fmt::format("The full tree is what plain minimax would visit to the same depth.{}",
                       all_exact ? "" : " ~ marks an estimate.");
}

std::optional<std::string> missing_depth_note(const Summary& summary, const std::vector<std::size_t>& searchers) {
    std::vector<std::string> names;
    for (const std::size_t player : searchers) {
        const SearchTally& work = summary.tallies[player].search;
        const bool lacks_depth = work.nodes > 0 && work.playouts == 0 && work.depth_moves == 0;
        const PlayerInfo& info = summary.info.players[player];
        const bool is_script = info.kind == "engine" && (info.reproducible || info.ai.find(".py") != std::string::npos);
        if (lacks_depth && is_script && !work.pruning.is_measured()) names.push_back(summary.name_of(player));
    }
    if (names.empty()) return std::nullopt;
    return advice_on_missing_depth(names);
}

std::vector<std::string> rating_notes(const Summary& summary) {
    if (summary.groups == 0) return {};
    const std::optional<std::size_t> anchor = summary.anchor();
    std::vector<std::string> notes{fmt::format("Elo is measured from {}. All intervals are 95%.",
                                               anchor ? summary.name_of(*anchor) : "the mean rating")};
    if (!summary.rounds.empty()) notes.insert(notes.begin(), ranking_rule(summary.info));
    if (summary.groups > 1) {
        notes.push_back(fmt::format("The groups never met, so ratings compare only within a group{}.",
                                    anchor ? "; the other groups have mean 0" : ""));
    }
    if (std::ranges::any_of(summary.players, [](const RatedPlayer& player) { return player.rating.uses_prior; })) {
        notes.emplace_back(
            "Ratings marked * rest on a weak prior of one extra draw for each player, since some won every game "
            "against the rest.");
    }
    if (summary.pairs.size() > 1 && summary.openings_seen > 0 &&
        summary.openings_seen < SharedOpenings::fewest_openings)
        notes.push_back(fmt::format("The intervals hold for the {} played, too few to speak for others.",
                                    counted(summary.openings_seen, "opening")));
    if (summary.has_defaults())
        notes.emplace_back("Scores and ratings count the games that a player's faults left unplayed as its losses.");
    return notes;
}

}  // namespace taikai
