#include <algorithm>
#include <ostream>
#include <set>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/check/print.hpp>
#include <taikai/output/row.hpp>

namespace taikai::check {
namespace {

std::vector<std::string_view> game_names(const Candidate& candidate) {
    std::vector<std::string_view> names;
    names.reserve(candidate.entrants.size());
    for (const Entrant& entrant : candidate.entrants) names.push_back(entrant.game.game());
    return names;
}

std::string_view verdict_name(const Finding& found) {
    return verdict_names.at(static_cast<std::size_t>(found.verdict));
}

// For each failed check, what happened and what to do.
std::vector<std::pair<std::string, std::string>> failures_of(const Candidate& candidate) {
    std::vector<std::pair<std::string, std::string>> failures;
    for (std::size_t i = 0; i < check_names.size(); ++i) {
        const Finding& found = candidate.findings.at(i);
        if (found.verdict != Verdict::fail) continue;
        failures.emplace_back(
            fmt::format("'{}'{}{}: {}", check_names.at(i), found.game.empty() ? "" : " in ", found.game, found.detail),
            found.advice);
    }
    return failures;
}

std::string remedies_text(const Candidate& candidate) {
    std::string remedies;
    for (const auto& [what, advice] : failures_of(candidate)) remedies += fmt::format("{}. {} ", what, advice);
    return std::string(trimmed(remedies));
}

Json finding_json(const Finding& found) {
    const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    return {{"result", verdict_name(found)},
            {"game", or_null(found.game)},
            {"detail", or_null(found.detail)},
            {"advice", or_null(found.advice)}};
}

void describe_candidate(Row& row, const Candidate& candidate) {
    const std::vector<std::string_view> games = game_names(candidate);
    const bool says_all = row.is(in_text) && games.size() == all_games().size();
    row.add({row.is(in_json) ? "name" : "player", "player"}, candidate.name);
    row.add({"passed", "", in_json}, !candidate.failed());
    row.add({"games", "games"}, games, says_all ? "all" : fmt::format("{}", fmt::join(games, " ")));
    row.group("checks", true, [&] {
        for (std::size_t i = 0; i < check_names.size(); ++i) {
            const Finding& found = candidate.findings.at(i);
            const bool stands_out = row.is(in_text) && found.verdict == Verdict::fail;
            row.add({check_names.at(i), check_names.at(i)}, finding_json(found),
                    stands_out ? "FAIL" : std::string(verdict_name(found)));
        }
    });
    row.add({"failures", "", in_csv}, remedies_text(candidate));
}

void print_skips(std::ostream& out, const std::vector<Candidate>& candidates) {
    std::map<std::string, std::set<std::string_view>> checks_by_reason;
    for (const Candidate& candidate : candidates)
        for (std::size_t i = 0; i < check_names.size(); ++i)
            if (const Finding& found = candidate.findings.at(i); found.verdict == Verdict::skip)
                checks_by_reason[found.detail].insert(check_names.at(i));
    for (const auto& [reason, checks] : checks_by_reason)
        out << fmt::format("Skipped where {}: {}.\n", reason, fmt::join(checks, ", "));
}

}  // namespace

void print_findings(std::ostream& out, const std::vector<Candidate>& candidates, OutputFormat format) {
    if (format == OutputFormat::json) {
        constexpr int depth_of_a_check = 4;
        JsonWriter(out, depth_of_a_check)
            .value({{"format_version", 1},
                    {"passed", std::ranges::none_of(candidates, &Candidate::failed)},
                    {"players", json_list_of(candidates, describe_candidate)}});
        return;
    }
    // Markdown has no text after the table, so it takes the column of failures, as CSV does.
    print_table(out, table_of(format == OutputFormat::table ? in_text : in_csv, "", candidates, describe_candidate),
                format);
    if (format != OutputFormat::table) return;
    print_skips(out, candidates);
    for (const Candidate& candidate : candidates)
        for (const auto& [what, advice] : failures_of(candidate))
            out << fmt::format("\n{} fails {}\n  To mend it: {}\n", printable(candidate.name), printable_lines(what),
                               advice);
    const auto failed = static_cast<std::uint64_t>(std::ranges::count_if(candidates, &Candidate::failed));
    out << fmt::format("\n{} checked: {}.\n", counted(candidates.size(), "player"),
                       failed == 0 ? "all is well" : with_commas(failed) + " failed");
}

}  // namespace taikai::check
