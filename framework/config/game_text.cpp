#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/config/parts.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/players/game_catalog.hpp>

namespace taikai {
namespace {

// A file with several games needs one chosen, which looks like a parameter.
std::string take_game_param(std::vector<ParamText>& params) {
    const auto choice = std::ranges::find(params, "game", &ParamText::name);
    if (choice == params.end()) return "";
    std::string name = choice->value;
    params.erase(choice);
    return name;
}

GameInfo game_at_path(const std::filesystem::path& file, std::vector<ParamText>& params, const std::string& place) {
    if (const std::filesystem::path kind = file.extension(); kind == ".cpp" || kind == ".c" || kind == ".cc")
        throw InputError(place, "that is source code; build it, and give the path of the .so file in its build folder");
    return find_game_in_file(file, take_game_param(params), place);
}

}  // namespace

Position parse_game(std::string_view text, const std::string& place, const std::filesystem::path& directory,
                    const std::vector<std::filesystem::path>& plugin_paths) {
    text = trimmed(text);
    if (const std::optional<Position> built_in = find_game(text)) return *built_in;
    const std::filesystem::path start = yaml::path_from(std::filesystem::current_path(), directory.string());
    NamedThing named = split_name_and_params(text, start, place);
    const GameInfo game = named.is_path ? game_at_path(yaml::path_from(start, named.name), named.params, place)
                                        : GameCatalog(plugin_paths).find(named.name, place);
    return open_game(source_of(game, named.params, place), place);
}

}  // namespace taikai
