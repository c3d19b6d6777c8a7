// What is written of a game reads back as the same.
#include <map>
#include <set>

#include <fmt/format.h>

#include <taikai/check/game_tests.hpp>
#include <taikai/games/notation.hpp>

namespace taikai::check {
namespace {

constexpr const char* advice_on_names =
    "Give each legal move of a position a name of its own in move_text(), which is the same whenever it is asked.";

void demand_different_names(const Position& position, std::map<Move, std::string>& earlier_names) {
    const bool has_fixed_names = (position.plugin_game()->table->flags & TAIKAI_GAME_FIXED_NAMES) != 0;
    std::set<std::string> names;
    for (const Move move : position.moves()) {
        position.move_path(move);
        const std::string name = position.legal_move_text(move);
        if (!names.insert(name).second)
            throw GameCheckFailed(GameCheck::names, "two legal moves are called '" + name + "'", advice_on_names);
        if (!has_fixed_names) continue;
        const std::string& earlier = earlier_names.try_emplace(move, name).first->second;
        if (earlier == name) continue;
        throw GameCheckFailed(
            GameCheck::names, fmt::format("move number {} is called '{}', but elsewhere '{}'", move, name, earlier),
            "If a name depends on the position, move_text() must not be static (in C, drop TAIKAI_GAME_FIXED_NAMES).");
    }
}

void demand_game_reads_back(const SampleGame& game) {
    const Position& start = game.positions.front();
    try {
        if (parse_moves(start, played_text(start, game.moves)).moves == game.moves) return;
    } catch (const NotationError& error) {
        throw GameCheckFailed(GameCheck::names, std::string("these names do not read back: ") + error.what(),
                              advice_on_names);
    }
    throw GameCheckFailed(GameCheck::names, "these names read back as other moves", advice_on_names);
}

void demand_board_reads_back(const Position& position) {
    constexpr const char* advice =
        "Let set_up() or read() set all that the text holds. If the moves depend on more than the cells and the side, "
        "write text() and read() in a form that has it.";
    const std::string text = position_text(position);
    std::string difference;
    try {
        const Position read = parse_board(position, text);
        difference = Appearance(read).difference_from(Appearance(position), position.description());
        if (difference.empty() && position_text(read) != text) difference = "its text";
    } catch (const NotationError& error) {
        throw GameCheckFailed(GameCheck::boards, fmt::format("it refuses its own \"{}\": {}", text, error.what()),
                              advice);
    }
    if (difference.empty()) return;
    throw GameCheckFailed(GameCheck::boards, fmt::format("\"{}\" reads back with a change in {}", text, difference),
                          advice);
}

}  // namespace

Finding check_move_names(SampleGames& games) {
    std::map<Move, std::string> earlier_names;
    games.for_each_position([&](const SampleGame& game) {
        if (game.is_over) demand_game_reads_back(game);
        else demand_different_names(game.now(), earlier_names);
    });
    return {};
}

Finding check_boards(SampleGames& games) {
    games.for_each_position([&](const SampleGame& game) {
        position_text(game.now());
        // A game may have ended by a counter, which the text leaves out.
        if (reads_boards(game.now()) && !game.is_over) demand_board_reads_back(game.now());
    });
    return {};
}

}  // namespace taikai::check
