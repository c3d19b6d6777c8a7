#include "served_ai.hpp"

#include <taikai/players/game_catalog.hpp>
#include <taikai/rules/loaded_game.hpp>

namespace taikai {

bool is_name_of(std::string_view name, const Position& game) {
    if (game.plugin_game() == nullptr) return find_game(name) == game;
    if (lower_case(name) == lower_case(game.game())) return true;
    const GameSource& source = loaded_game(game)->source;
    const std::size_t colon = std::min(name.find(':'), name.size());
    if (lower_case(name.substr(colon)) != lower_case(source.params_text())) return false;
    return find_game_in_file(source.file, source.name, "").answers_to(name.substr(0, colon));
}

}  // namespace taikai
