#include <ostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/print/plan.hpp>

namespace taikai {
namespace {

void print_plan_json(std::ostream& out, const RunInfo& info, std::size_t pairs, const std::filesystem::path& folder) {
    using Json = nlohmann::ordered_json;
    Json players = Json::array();
    for (const PlayerInfo& player : info.players)
        players.push_back({{"name", player.name},
                           {"ai", player.ai},
                           {"kind", player.kind},
                           {"excluded", player.excluded ? Json(*player.excluded) : Json()}});
    const Json plan{{"format_version", 1},
                    {"name", info.name},
                    {"game", info.game.game()},
                    {"seed", info.seed},
                    {"format", info.gauntlet ? "gauntlet" : "round-robin"},
                    {"openings", info.openings},
                    {"pairs", pairs},
                    {"games_per_pair", info.games_per_pair ? Json(*info.games_per_pair) : Json()},
                    {"games", info.games_per_pair ? Json(*info.games_per_pair * pairs) : Json()},
                    {"players", players},
                    {"warnings", info.warnings},
                    {"config", info.config},
                    {"execution", {{"out", shown_path(folder)}, {"watched_files", info.execution.watched_files}}}};
    out << plan.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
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
                 {"Format", info.gauntlet ? "gauntlet" : "round-robin"},
                 {"Games", games},
                 {"Openings", info.openings},
                 {"Seed", std::to_string(info.seed)},
                 {"Results", shown_path(folder)}}};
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
    Table players{"Players", {"Name", "AI", "Kind", "Status"}, {}};
    for (const PlayerInfo& player : info.players)
        players.rows.push_back(
            {player.name, player.ai, player.kind, player.excluded ? "excluded: " + *player.excluded : "ready"});
    print_table(out, players, format);
}

}  // namespace taikai
