#include <algorithm>
#include <regex>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/input/known_games.hpp>

namespace taikai {
namespace {

using enum Standard;

// Those without standards are here so that their files can be named as such.
const std::vector<KnownGame> known_games{
    {.name = "othello", .title = "Othello", .standards = {ggf, pgn, sgf, wthor, nboard}, .sgf_number = 2},
    {.name = "gomoku", .title = "Gomoku", .standards = {sgf, piskvork}, .sgf_number = 4},
    {.name = "hex", .title = "Hex", .standards = {sgf}, .sgf_number = 11, .sgf_names_cells = true},
    {.name = "checkers",
     .title = "checkers",
     .standards = {pgn},
     .pdn_number = 21,
     .pgn_move = R"(1\. ?(9|1[0-2])-1[3-6]\b)"},
    {.name = "chess", .title = "chess", .sgf_number = 3, .pgn_move = R"(\s(O-O|[NQK]x?[a-h][1-8]|[a-h]x[a-h][1-8]))"},
    {.name = "go", .title = "Go", .sgf_number = 1},
    {.name = "backgammon", .title = "backgammon", .sgf_number = 6},
    {.name = "shogi", .title = "shogi", .sgf_number = 8},
    {.name = "amazons", .title = "Amazons", .sgf_number = 18},
    {.name = "international", .title = "international draughts", .pdn_number = 20},
};

const KnownGame* first_known_game(const auto& matches) {
    const auto found = std::ranges::find_if(known_games, matches);
    return found != known_games.end() ? &*found : nullptr;
}

std::string_view without_params(std::string_view game) { return game.substr(0, game.find(':')); }

}  // namespace

const KnownGame* known_game(const Position& game) { return game_titled(without_params(game.game())); }

const KnownGame* game_titled(std::string_view title) {
    std::string name = lower_case(trimmed(title));
    if (name == "reversi") name = "othello";
    if (name == "draughts") name = "checkers";
    return first_known_game([&](const KnownGame& game) { return game.name == name; });
}

const KnownGame* game_numbered(int KnownGame::* numbering, std::string_view number) {
    return first_known_game(
        [&](const KnownGame& game) { return game.*numbering != 0 && std::to_string(game.*numbering) == number; });
}

const KnownGame* game_of_moves(std::string_view text) {
    const std::string sample(text.substr(0, 2000));
    return first_known_game([&](const KnownGame& game) {
        return !game.pgn_move.empty() && std::regex_search(sample, std::regex(std::string(game.pgn_move)));
    });
}

std::optional<std::string> objection_of(Standard standard, const Position& game) {
    constexpr std::array names{"GGF", "PGN", "SGF", "WTHOR", "NBoard", "Piskvork"};
    const auto knows = [&](const KnownGame& each) { return std::ranges::count(each.standards, standard) > 0; };
    const bool needs_usual_size = standard == wthor || standard == nboard;
    const KnownGame* known = known_game(game);
    if (known != nullptr && knows(*known) && (!needs_usual_size || known->name == game.game())) return std::nullopt;

    std::vector<std::string_view> titles;
    for (const KnownGame& each : known_games)
        if (knows(each)) titles.push_back(each.title);
    const std::string_view last = titles.back();
    titles.pop_back();
    return fmt::format("{} is for {}{}{}{}, and this game is {}", names.at(static_cast<std::size_t>(standard)),
                       fmt::join(titles, ", "), titles.empty() ? "" : " and ", last,
                       needs_usual_size ? " at its usual size" : "", game.game());
}

int piskvork_rule(const Position& game) { return game.game().find("rule=standard") != std::string_view::npos ? 1 : 0; }

std::optional<std::string> piskvork_game(const Position& like, int size, int rule) {
    if (rule != 0 && rule != 1) return std::nullopt;
    return fmt::format("{}:size={},rule={}", without_params(like.game()), size, rule == 1 ? "standard" : "freestyle");
}

}  // namespace taikai
