#include <ostream>

#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/output/row.hpp>
#include <taikai/print/commands.hpp>

namespace taikai {
namespace {

void describe_planned_player(Row& row, const PlayerInfo& player) {
    row.add({"name", "Name"}, player.name);
    row.add({"ai", "AI"}, player.ai, player.student ? player.student->program : player.ai);
    row.add({"kind", "Kind"}, player.kind);
    row.add({"excluded", "Status"}, player.excluded, player.excluded ? "excluded: " + *player.excluded : "ready");
}

void print_plan_json(std::ostream& out, const RunInfo& info, std::size_t pairs, const std::filesystem::path& folder) {
    Json plan{{"format_version", 1},
              {"name", info.name},
              {"game", info.game.game()},
              {"seed", info.seed},
              {"format", format_name(info.format)},
              {"openings", info.openings},
              {"pairs", pairs},
              {"games_per_pair", info.games_per_pair},
              {"games", info.games_per_pair ? Json(*info.games_per_pair * pairs) : Json()},
              {"players", json_list_of(info.players, describe_planned_player)},
              {"warnings", info.warnings},
              {"config", info.config},
              {"execution", {{"out", shown_path(folder)}, {"watched_files", info.execution.watched_files}}}};
    if (has_rounds(info.format)) plan["round_count"] = info.rounds;
    out << json_text(plan, 2) << '\n';
}

Table plan_facts(const RunInfo& info, std::size_t pairs, const std::filesystem::path& folder) {
    const std::string games =
        !info.games_per_pair
            ? "until the SPRT decides"
            : fmt::format("{}{} ({} of {})", info.sprt ? "at most " : "", with_commas(*info.games_per_pair * pairs),
                          counted(pairs, "pair"), with_commas(*info.games_per_pair));
    Table facts{"Plan (nothing was played)",
                {"Tournament", info.name},
                {{"Game", std::string(info.game.game())},
                 {"Format", format_name(info.format)},
                 {"Games", games},
                 {"Openings", info.openings},
                 {"Seed", std::to_string(info.seed)},
                 {"Results", shown_path(folder)}}};
    if (has_rounds(info.format)) facts.rows.insert(facts.rows.begin() + 2, {"Rounds", std::to_string(info.rounds)});
    if (const auto& sprt = info.sprt)
        facts.rows.push_back({"SPRT", fmt::format("elo0 {}, elo1 {}, alpha {}, beta {}", sprt->elo0, sprt->elo1,
                                                  sprt->alpha, sprt->beta)});
    return facts;
}

}  // namespace

void print_plan(std::ostream& out, const RunInfo& info, std::size_t pairs, const std::filesystem::path& folder,
                OutputFormat format) {
    if (format == OutputFormat::json) return print_plan_json(out, info, pairs, folder);
    if (format != OutputFormat::csv) {
        print_table(out, plan_facts(info, pairs, folder), format);
        out << '\n';
    }
    print_table(out, table_of(in_text, "Players", info.players, describe_planned_player), format);
}

}  // namespace taikai
