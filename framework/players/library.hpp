// Opens plugins. Call these only in a process that may crash: a damaged file can kill the loader.
#pragma once

#include <taikai/players/catalog.hpp>
#include <taikai/rules/loaded_game.hpp>

namespace taikai {

struct OpenLibrary {
    std::vector<const taikai_ai*> ais;
    std::vector<const taikai_game*> games;
};

// A library whose declarations have been checked. It stays loaded for good, since threads or exit handlers of its
// own may outlive its instances. Throws std::runtime_error with the cause.
OpenLibrary load_library(const std::filesystem::path& file);
// From `copy` if there is one, unless it loads only where it lies, as one that finds other libraries by $ORIGIN does.
OpenLibrary load_library(const std::filesystem::path& file, const std::filesystem::path& copy);

PluginFile describe_library(const OpenLibrary& library, const std::filesystem::path& file);

// These throw std::runtime_error with the cause. open_game() is the safe way.
const taikai_game& declared_game(const GameSource& source, const std::filesystem::path& copy = {});
const LoadedGame& load_game(const GameSource& source, const GameSurvey& survey = {},
                            const std::filesystem::path& copy = {});

}  // namespace taikai
