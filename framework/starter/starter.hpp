// Makes a new AI's folder from the starters in share/taikai/starters.
#pragma once

#include <taikai/players/catalog.hpp>

namespace taikai {

struct Starter {
    enum class Language : std::uint8_t { cpp, c, python };
    enum class Kind : std::uint8_t { rule, eval, search };

    std::string name;
    Language language = Language::cpp;
    Kind kind = Kind::search;
    Position game = StarterGame{};
};

// Fills the folder `name`, under the current one, and returns the name of the file that holds the AI.
// Throws InputError if the name is unfit or among `taken`, or if the folder holds anything already.
std::string create_starter(const Starter& starter, const Catalog& taken);

}  // namespace taikai
