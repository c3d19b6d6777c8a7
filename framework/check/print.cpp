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
std::vector<std::pair<std::string, std::string>> failures_of(const Checked& candidate) {
    std::vector<std::pair<std::string, std::string>> failures;
    for (std::size_t i = 0; i < candidate.check_names.size(); ++i) {
        const Finding& found = candidate.findings.at(i);
        if (found.verdict != Verdict::fail) continue;
        failures.emplace_back(fmt::format("'{}'{}{}: {}", candidate.check_names[i], found.game.empty() ? "" : " in ",
                                          found.game, found.detail),
                              found.advice);
    }
    return failures;
}

std::string remedies_text(const Checked& candidate) {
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

void describe_findings(Row& row, const Checked& candidate) {
    row.group("checks", true, [&] {
        for (std::size_t i = 0; i < candidate.check_names.size(); ++i) {
            const Finding& found = candidate.findings.at(i);
            const bool stands_out = row.is(in_text) && found.verdict == Verdict::fail;
            row.add({candidate.check_names[i], candidate.check_names[i]}, finding_json(found),
                    stands_out ? "FAIL" : std::string(verdict_name(found)));
        }
    });
    row.add({"failures", "", in_csv}, remedies_text(candidate));
}

void describe_game(Row& row, const GameCandidate& game) {
    row.add({row.is(in_json) ? "name" : "game", "game"}, game.name);
    row.add({"passed", "", in_json}, !game.failed());
    describe_findings(row, game);
}

void describe_player(Row& row, const Candidate& player) {
    const std::vector<std::string_view> games = game_names(player);
    const bool says_built_in = row.is(in_text) && std::ranges::equal(games, all_games(), {}, {}, &Position::game);
    row.add({row.is(in_json) ? "name" : "player", "player"}, player.name);
    row.add({"passed", "", in_json}, !player.failed());
    row.add({"games", "games"}, games, says_built_in ? "built-in" : fmt::format("{}", fmt::join(games, " ")));
    describe_findings(row, player);
}

void print_skips(std::ostream& out, const std::vector<Checked>& candidates) {
    std::map<std::string, std::set<std::string_view>> checks_by_reason;
    for (const Checked& candidate : candidates)
        for (std::size_t i = 0; i < candidate.check_names.size(); ++i)
            if (const Finding& found = candidate.findings.at(i); found.verdict == Verdict::skip)
                checks_by_reason[found.detail].insert(candidate.check_names[i]);
    for (const auto& [reason, checks] : checks_by_reason) {
        const bool is_all = checks.size() == game_check_names.size();
        out << fmt::format("Skipped where {}: {}.\n", printable(reason),
                           is_all ? "every check" : fmt::to_string(fmt::join(checks, ", ")));
    }
}

// A variant would only repeat them.
void print_remarks(std::ostream& out, const std::vector<GameCandidate>& games) {
    for (const GameCandidate& game : games)
        for (const Finding& found : game.findings)
            if (!game.is_variant && found.verdict == Verdict::pass && !found.detail.empty())
                out << fmt::format("\n{}: {}\n", printable(game.name), found.detail);
}

// Such as "3 games and 1 player".
std::string numbers_text(std::size_t games, std::size_t players) {
    if (games == 0) return counted(players, "player");
    return counted(games, "game") + (players == 0 ? "" : " and " + counted(players, "player"));
}

std::string conclusion(const std::vector<Checked>& all, std::uint64_t failed) {
    if (failed > 0) return with_commas(failed) + " failed";
    const auto in_doubt = static_cast<std::uint64_t>(std::ranges::count_if(all, &Checked::is_in_doubt));
    if (in_doubt == 0) return "all is well";
    return fmt::format("none failed, but `seed` and `memory` could not be tested for {}", with_commas(in_doubt));
}

}  // namespace

void print_findings(std::ostream& out, const std::vector<GameCandidate>& games, const std::vector<Candidate>& players,
                    OutputFormat format) {
    std::vector<Checked> all(games.begin(), games.end());
    all.insert(all.end(), players.begin(), players.end());
    const auto failed = static_cast<std::uint64_t>(std::ranges::count_if(all, &Checked::failed));
    if (format == OutputFormat::json) {
        constexpr int depth_of_a_check = 4;
        JsonWriter(out, depth_of_a_check)
            .value({{"format_version", 1},
                    {"passed", failed == 0},
                    {"games", json_list_of(games, describe_game)},
                    {"players", json_list_of(players, describe_player)}});
        return;
    }
    // Markdown has no text after the table, so it takes the column of failures, as CSV does.
    const Outputs output = format == OutputFormat::table ? in_text : in_csv;
    if (!games.empty()) print_table(out, table_of(output, "", games, describe_game), format);
    if (!games.empty() && !players.empty()) out << '\n';
    if (!players.empty()) print_table(out, table_of(output, "", players, describe_player), format);
    if (format != OutputFormat::table) return;
    print_skips(out, all);
    print_remarks(out, games);
    for (const Checked& candidate : all)
        for (const auto& [what, advice] : failures_of(candidate))
            out << fmt::format("\n{} fails {}\n  To mend it: {}\n", printable(candidate.name), printable_lines(what),
                               advice);
    out << fmt::format("\n{} checked: {}.\n", numbers_text(games.size(), players.size()), conclusion(all, failed));
}

}  // namespace taikai::check
