// Makes the folder of a new AI or game from the starters in share/taikai/starters.
#pragma once

#include <taikai/games/position.hpp>

namespace taikai {

struct Starter {
    enum class Language : std::uint8_t { cpp, c, python, java, javascript };
    enum class Kind : std::uint8_t { rule, eval, search, game };

    std::string name;
    Language language = Language::cpp;
    Kind kind = Kind::search;
    Position game = StarterGame{};  // of an AI's tournament

    // Otherwise it is a program that runs as it is.
    bool is_plugin() const { return language == Language::cpp || language == Language::c; }
    bool is_game() const { return kind == Kind::game; }
};

// Fills the folder `name`, under the current one, and returns the name of the file that holds the AI or game.
// Throws InputError if the name is unfit or taken, or if the folder holds anything already.
std::string create_starter(const Starter& starter);

}  // namespace taikai
