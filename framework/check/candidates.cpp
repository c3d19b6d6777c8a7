#include <algorithm>

#include <taikai/base/files.hpp>
#include <taikai/check/conformance.hpp>
#include <taikai/players/remote_player.hpp>

namespace taikai::check {
namespace {

Finding cannot_begin(const PlayerSpec& player, const std::string& cause) {
    const char* advice =
        "Build it with taikai_add_ai() or taikai_add_game() against this Taikai, and let it start with its parameters.";
    if (player.submission && player.command.empty())
        advice = "Hand in one program in Python, JavaScript, Java, C or C++ that builds and starts.";
    else if (player.protocol == Protocol::gtp) advice = "Run its command in a terminal and type clear_board.";
    else if (player.protocol == Protocol::nboard)
        advice = "Run its command in a terminal, and type nboard 2 and ping 1.";
    else if (player.protocol == Protocol::piskvork) advice = "Run its command in a terminal and type START 15.";
    else if (!player.command.empty())
        advice = R"(Mend the error in the message. A script in Python must not call input(), and must either end in )"
                 R"(taikai.run(choose) or be entered as bot.py:function=NAME. )"
                 R"(Any other must read the hello line, answer {"ready": true} on one line, and flush its output.)";
    return {Verdict::fail, cause, advice};
}

Candidate failed_candidate(const PlayerSpec& player, const std::string& cause) {
    Candidate candidate(player.name.empty() ? shown_path(player.plugin) : player.name);
    candidate.note(Check::interface, cannot_begin(player, cause));
    return candidate;
}

Candidate started_candidate(const PlayerSpec& player, const std::vector<Position>& games, const Catalog& catalog) {
    std::vector<Entrant> entrants;
    try {
        for (const Position& game : games) entrants.push_back(resolve_player(player, game, catalog));
    } catch (const StartError& error) {
        return failed_candidate(player, error.cause);
    }
    Candidate candidate(player.name);
    const std::vector<std::optional<StartError>> errors = check_start(entrants);
    // An engine declares no games: it plays those for which it starts.
    const bool picks_games = !player.command.empty() && std::ranges::any_of(errors, [](auto& error) { return !error; });
    for (std::size_t i = 0; i < entrants.size(); ++i) {
        if (errors[i] && picks_games) continue;
        Finding found = errors[i] ? cannot_begin(player, errors[i]->cause) : Finding{};
        if (errors[i]) found.game = games[i].game();
        else candidate.entrants.push_back(entrants[i]);
        candidate.note(Check::interface, found);
    }
    return candidate;
}

// If it plays none of them, resolve_player() says so.
std::vector<Position> games_of(const AiInfo& ai, const std::vector<Position>& games) {
    std::vector<Position> played = games;
    std::erase_if(played, [&](const Position& game) { return !ai.plays(game); });
    return played.empty() ? games : played;
}

}  // namespace

std::vector<Candidate> candidates_of(const PlayerSpec& player, const std::vector<Position>& games,
                                     const Catalog& catalog) {
    if (!player.command.empty()) return {started_candidate(player, games, catalog)};
    if (player.plugin.empty())
        return {started_candidate(player, games_of(catalog.find(player.ai, player.place), games), catalog)};

    const PluginFile file = open_plugin(player, "it");
    if (!file.error.empty()) return {failed_candidate(player, file.error)};
    std::vector<Candidate> found;
    for (const AiInfo& ai : file.ais) {
        if (!player.ai.empty() && !ai.answers_to(player.ai)) continue;
        const bool one_of_many = player.ai.empty() && file.ais.size() > 1;
        if (one_of_many && std::ranges::none_of(games, [&](const Position& game) { return ai.plays(game); })) continue;
        PlayerSpec picked = player;
        picked.ai = ai.name;
        if (player.name.empty()) picked.name = ai.name;
        else if (one_of_many) picked.name += " (" + ai.name + ")";
        found.push_back(started_candidate(picked, games_of(ai, games), catalog));
    }
    if (found.empty()) found.push_back(started_candidate(player, games, catalog));
    return found;
}

}  // namespace taikai::check
