#include "run_json.hpp"

#include <taikai/base/json.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/match/opening.hpp>
#include <taikai/rules/game_source_json.hpp>
#include <taikai/rules/loaded_game.hpp>

namespace taikai {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Execution, seconds, threads, ranks, games_played, games_reused, incidents,
                                   watched_files, version, machine)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PlayerInfo, name, ai, kind, reproducible, node_limit, excluded, digest)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StudentInfo, id, name, status, program, build_log)
NLOHMANN_JSON_SERIALIZE_ENUM(SprtModel, {{SprtModel::logistic, "logistic"}, {SprtModel::normalized, "normalized"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SprtSettings, elo0, elo1, alpha, beta, model)
NLOHMANN_JSON_SERIALIZE_ENUM(OpeningSupply::Kind, {{OpeningSupply::Kind::none, "none"},
                                                   {OpeningSupply::Kind::fresh, "fresh"},
                                                   {OpeningSupply::Kind::random, "random"},
                                                   {OpeningSupply::Kind::file, "file"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(OpeningSupply, kind, lines, distinct)

namespace {

using nlohmann::json;

// Release 1 stored only words: "none", "4 random plies" or "xot.txt (500 openings)".
OpeningSupply supply_of_release_1(const RunInfo& info) {
    if (info.openings == "none") return {};
    if (info.openings.ends_with(')'))
        return {OpeningSupply::Kind::file, info.opening_count, static_cast<double>(info.opening_count)};
    const std::size_t plies = std::stoul(info.openings);
    if (plies >= static_cast<std::size_t>(info.game.empties())) throw std::out_of_range("too many plies");
    return {.kind = OpeningSupply::Kind::random, .distinct = effective_count_of_random_openings(info.game, plies)};
}

json plugin_json(const LoadedGame& game) {
    json plugin = game_source_json(game.source);
    plugin["title"] = game.title;
    plugin["small"] = game.survey.is_small;
    return plugin;
}

Format stored_format(const json& run) {
    if (!run.contains("format")) return run.at("gauntlet") ? Format::gauntlet : Format::round_robin;
    return run.at("format") == format_name(Format::swiss) ? Format::swiss : Format::knockout;
}

Position stored_game(const json& run) {
    if (!run.contains("game_plugin")) return find_game(run.at("game").get<std::string>()).value();
    const json& plugin = run.at("game_plugin");
    return absent_game(game_source_from(plugin), plugin.at("title"), {.is_small = plugin.at("small")});
}

}  // namespace

std::string run_info_json(const RunInfo& info) {
    json run{{"name", info.name},
             {"game", info.game.game()},
             {"cells", info.game.cells()},
             {"seed", info.seed},
             {"gauntlet", info.is_gauntlet()},
             {"games_per_pair", info.games_per_pair},
             {"openings", info.openings},
             {"opening_supply", info.opening_supply},
             {"opening_count", info.opening_count},
             {"anchor", info.anchor},
             {"sprt", info.sprt},
             {"players", info.players},
             {"warnings", info.warnings},
             {"config", info.config},
             {"config_directory", info.config_directory.string()}};
    if (const LoadedGame* game = loaded_game(info.game)) run["game_plugin"] = plugin_json(*game);
    if (info.records_moves) run["record"] = "moves";
    if (has_rounds(info.format)) run.update({{"format", format_name(info.format)}, {"rounds", info.rounds}});
    for (std::size_t player = 0; player < info.players.size(); ++player)
        if (const auto& student = info.players[player].student) run["players"][player]["student"] = *student;
    return json_text(run);
}

RunInfo parse_run_info(const std::string& text) {
    const json stored = json::parse(text);
    RunInfo info{.name = stored.at("name"),
                 .game = stored_game(stored),
                 .seed = stored.at("seed"),
                 .format = stored_format(stored),
                 .rounds = stored.value("rounds", std::size_t{0}),
                 .openings = stored.at("openings"),
                 .warnings = stored.at("warnings"),
                 .config = stored.at("config"),
                 .config_directory = stored.at("config_directory").get<std::string>()};
    stored.at("opening_count").get_to(info.opening_count);
    info.records_moves = stored.contains("record");
    info.from_release_1 = !stored.contains("opening_supply");
    info.opening_supply =
        info.from_release_1 ? supply_of_release_1(info) : stored.at("opening_supply").get<OpeningSupply>();
    stored.at("games_per_pair").get_to(info.games_per_pair);
    stored.at("anchor").get_to(info.anchor);
    stored.at("sprt").get_to(info.sprt);
    stored.at("players").get_to(info.players);
    for (std::size_t player = 0; player < info.players.size(); ++player)
        if (const json* student = find_field(stored.at("players").at(player), "student"))
            info.players[player].student = student->get<StudentInfo>();
    return info;
}

std::string execution_json(const Execution& execution) { return json_text(json(execution)); }

Execution parse_execution(const std::string& text) { return json::parse(text).get<Execution>(); }

}  // namespace taikai
