// What a report says in words. Players' names are in it as they are, so escape it for the output.
#pragma once

#include <taikai/summary/summary.hpp>

namespace taikai {

// Who is stronger, in a plain sentence or two.
std::string verdict(const Summary& summary);
// Its part for a format with rounds: who has won, which is not the same.
std::string contest_verdict(const Summary& summary);
// How such a format ranks.
std::string ranking_rule(const RunInfo& info);
// "Round 3", or in a knockout "Semi-finals" and the like. `round` counts from 0.
std::string round_title(const RunInfo& info, std::size_t round);
// "3", "2.5"
std::string points_text(double points);
// Such as "round robin" or "5-round Swiss".
std::string format_title(const RunInfo& info);
// Why the figures may mislead. They depend on the games alone, so incidents are not among them.
std::vector<std::string> tournament_warnings(const Summary& summary);
// Why an SPRT ended without a decision: "openings" or "faults". Nothing if it did not.
std::optional<std::string_view> sprt_stop_name(const Summary& summary);
// The SPRT's decision or why there is none, in a few words.
std::string sprt_state(const Summary& summary);
// How to read the ratings: their zero, the prior, groups.
std::vector<std::string> rating_notes(const Summary& summary);
// The game, the format and the size of the tournament, its openings and its seed.
std::string tournament_description(const Summary& summary);
// For a table of these players' pruning.
// Says why these scripts among the `searchers` have no pruning figures, if there are any.
std::optional<std::string> missing_depth_note(const Summary& summary, const std::vector<std::size_t>& searchers);
std::string full_tree_note(const Summary& summary, const std::vector<std::size_t>& measured);

}  // namespace taikai
