#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <taikai/games/notation.hpp>
#include <taikai/players/game_catalog.hpp>

namespace taikai {

// A built-in or bundled game, or the lab's `raid`.
inline Position game_called(const std::string& name, const std::vector<ParamText>& params = {}) {
    static const GameCatalog catalog({TAIKAI_BUILD_DIR "/lib/raid"});
    return open_game(source_of(catalog.find(name, ""), params, ""), "");
}

}  // namespace taikai
