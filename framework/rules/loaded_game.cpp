#include <list>
#include <mutex>

#include <taikai/base/text.hpp>
#include <taikai/rules/declaration.hpp>
#include <taikai/rules/lent_rules.hpp>
#include <taikai/rules/loaded_game.hpp>
#include <taikai/sdk/game.hpp>

namespace taikai {
namespace {

// Never destroyed, since positions in other static objects point to them.
LoadedGame& new_game_record() {
    static auto& games = *new std::list<LoadedGame>;
    static std::mutex adding;
    const std::lock_guard lock(adding);
    return games.emplace_back();
}

// An AI looks a piece's side up there, so the usual two are spelt out.
void list_usual_pieces(taikai_game_rules& rules, const GameDescription& description) {
    struct Look {
        taikai_look look;
        std::array<taikai_piece, 2> pieces;
    };
    static auto& looks = *new std::list<Look>;
    static std::mutex adding;
    const std::lock_guard lock(adding);
    Look& own = looks.emplace_back(Look{*rules.look, {}});
    for (std::size_t side = 0; side < 2; ++side) {
        const auto shape = static_cast<std::uint32_t>(description.look.sides.at(side).shape);
        own.pieces.at(side) = {description.marks[side], static_cast<std::int32_t>(side), shape, "", ""};
    }
    own.look.piece_count = 2;
    own.look.pieces = own.pieces.data();
    rules.look = &own.look;
}

std::vector<std::string> names_of_targets(const GameDescription& game) {
    std::vector<std::string> names;
    if (game.move_target == MoveTarget::cell)
        for (int cell = 0; cell < game.cells(); ++cell) names.push_back(game.cell_name(cell));
    if (game.move_target == MoveTarget::column)
        for (int column = 1; column <= game.width; ++column) names.push_back(std::to_string(column));
    return names;
}

LoadedGame& adopt(const taikai_game_rules& declared, const GameSource& source, const std::string& title,
                  const GameSurvey& survey) {
    GameDescription description = read_declaration(declared);
    LoadedGame& game = new_game_record();
    game.source = source;
    game.name = source.full_name();
    game.title = title.empty() ? source.name : title;
    game.description = std::move(description);
    game.survey = survey;
    game.unwatched = declared;
    game.unwatched.size = sizeof(taikai_game_rules);
    game.unwatched.name = game.name.c_str();
    game.unwatched.max_moves = static_cast<std::uint32_t>(game.description.max_moves);
    game.unwatched.max_plies = static_cast<std::uint32_t>(game.description.max_plies);
    if (declared.look->piece_count == 0) list_usual_pieces(game.unwatched, game.description);
    complete_rules(game.unwatched);
    game.watched = watch_rules(game.unwatched);
    game.table = &game.watched.table;
    game.target_names = names_of_targets(game.description);
    game.simple_rules = simple_rules_of(game);
    return game;
}

struct Absent {
    static GameDescription description() { return {.width = 1, .height = 1}; }
    static GameMoves moves() { return {}; }
    static void play(Move /*move*/) {}
    static int side() { return 0; }
    static bool is_over() { return true; }
    static int final_score() { return 0; }
    static int owner(int /*cell*/) { return nobody; }
};

}  // namespace

const LoadedGame& create_game(const taikai_game& declared, const GameSource& source, const GameSurvey& survey) {
    const std::vector<taikai_setting> settings = lent_settings(source.settings);
    std::array<char, TAIKAI_ERROR_SIZE> error{};
    const taikai_game_setup setup{sizeof(taikai_game_setup), static_cast<std::uint32_t>(settings.size()),
                                  settings.data(), error.data()};
    const std::string name = source.full_name();
    taikai_game_rules rules{.size = sizeof(taikai_game_rules), .name = name.c_str()};
    if (declared.create(&declared, &setup, &rules) <= 0) {
        error.back() = '\0';
        throw RefusedSettings(error[0] != '\0' ? valid_utf8(error.data()) : "it failed without saying why");
    }
    tell_of_crashes_in_games();
    return adopt(rules, source, printable(declared.title != nullptr ? declared.title : ""), survey);
}

Position absent_game(const GameSource& source, const std::string& title, const GameSurvey& survey) {
    static const auto& nothing = *new GameRules(Absent());
    taikai_game_rules rules{};
    nothing.write_to(rules);
    LoadedGame& game = adopt(rules, source, title, survey);
    game.is_absent = true;
    return Position(game);
}

std::string game_identity(const Position& game) {
    const LoadedGame* loaded = loaded_game(game);
    return loaded == nullptr ? std::string(game.game()) : loaded->name + " " + loaded->source.digest;
}

}  // namespace taikai
