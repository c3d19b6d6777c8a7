#include <algorithm>
#include <ostream>
#include <set>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/check/print.hpp>
#include <taikai/output/json_writer.hpp>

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

void print_findings_json(std::ostream& out, const std::vector<Candidate>& candidates) {
    const auto or_null = [](const std::string& text) { return text.empty() ? std::nullopt : std::optional(text); };
    JsonWriter json(out, 4);
    const auto write_checks = [&](const Candidate& candidate) {
        for (std::size_t i = 0; i < check_names.size(); ++i) {
            const Finding& found = candidate.findings.at(i);
            json.key(check_names.at(i)).object([&] {
                json.field("result", verdict_name(found));
                json.field("game", or_null(found.game));
                json.field("detail", or_null(found.detail));
                json.field("advice", or_null(found.advice));
            });
        }
    };
    json.object([&] {
        json.field("format_version", 1);
        json.field("passed", std::ranges::none_of(candidates, &Candidate::failed));
        json.key("players").objects(candidates, [&](const Candidate& candidate) {
            json.field("name", candidate.name);
            json.field("passed", !candidate.failed());
            json.key("games").values(game_names(candidate));
            json.key("checks").object([&] { write_checks(candidate); });
        });
    });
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

Table findings_table(const std::vector<Candidate>& candidates, bool with_remedies) {
    Table table{.header = {"player", "games"}};
    for (const std::string_view name : check_names) table.header.emplace_back(name);
    if (with_remedies) table.header.emplace_back("failures");
    for (const Candidate& candidate : candidates) {
        const bool every_game = !with_remedies && candidate.entrants.size() == all_games().size();
        std::vector<Cell>& row = table.rows.emplace_back();
        row = {candidate.name, every_game ? "all" : fmt::format("{}", fmt::join(game_names(candidate), " "))};
        for (const Finding& found : candidate.findings)
            row.emplace_back(found.verdict == Verdict::fail && !with_remedies ? "FAIL"
                                                                              : std::string(verdict_name(found)));
        if (!with_remedies) continue;
        std::string remedies;
        for (const auto& [what, advice] : failures_of(candidate)) remedies += fmt::format("{}. {} ", what, advice);
        row.emplace_back(std::string(trimmed(remedies)));
    }
    return table;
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
        print_findings_json(out, candidates);
        return;
    }
    print_table(out, findings_table(candidates, format != OutputFormat::table), format);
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
