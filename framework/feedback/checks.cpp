#include <taikai/base/text.hpp>
#include <taikai/config/config.hpp>
#include <taikai/feedback/checks.hpp>
#include <taikai/plan/identity.hpp>
#include <taikai/rules/loaded_game.hpp>

namespace taikai {
namespace {

bool is_as_it_played(const PlayerSpec& spec, const PlayerInfo& stored, const Position& game, const Catalog& catalog) {
    try {
        WatchedFiles files;
        return player_digest(resolve_player(spec, game, catalog), files) == stored.digest;
    } catch (const StartError&) {
        return false;
    }
}

// The cause is told only to the teacher, since it may name other students.
std::optional<Config> stored_config(const RunInfo& info) {
    try {
        if (is_absent(info.game)) throw InputError("", "the game's plugin is gone or has changed");
        return parse_config(info.config, "the stored config", info.config_directory, info.game);
    } catch (const InputError& error) {
        fmt::print(stderr, "warning: the pages have no checks: {}\n", printable_lines(error.what()));
        return std::nullopt;
    }
}

}  // namespace

std::vector<PlayerChecks> check_stored_players(const RunInfo& info, const std::vector<std::size_t>& players,
                                               std::vector<std::filesystem::path> plugin_paths,
                                               const std::function<void(double, const std::string&)>& on_progress) {
    std::vector<PlayerChecks> results(players.size(), {.why_not = "the files that played are no longer at hand"});
    const std::optional<Config> config = stored_config(info);
    if (!config) return results;
    for (const std::filesystem::path& folder : config->plugin_paths)
        if (std::filesystem::exists(folder)) plugin_paths.push_back(folder);
    const Catalog catalog(plugin_paths);

    std::vector<check::Candidate> candidates;
    std::vector<PlayerChecks*> owners;
    for (std::size_t i = 0; i < players.size(); ++i) {
        const PlayerInfo& stored = info.players[players[i]];
        const PlayerSpec& spec = config->players.at(players[i]);
        if (stored.excluded) results[i].why_not = "the program did not start";
        if (stored.excluded || !is_as_it_played(spec, stored, info.game, catalog)) continue;
        candidates.push_back(check::candidates_of(spec, {info.game}, catalog).front());
        owners.push_back(&results[i]);
    }
    check::run_checks(candidates, on_progress);
    for (std::size_t i = 0; i < candidates.size(); ++i)
        owners[i]->checked = static_cast<check::Checked&>(candidates[i]);
    return results;
}

}  // namespace taikai
