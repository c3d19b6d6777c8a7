#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/config/compare_config.hpp>
#include <taikai/config/keys.hpp>
#include <taikai/config/parts.hpp>
#include <taikai/input/scalars.hpp>

namespace taikai {
namespace {

using yaml::Node;

std::string joined_items(const Node& list) {
    std::vector<std::string> texts;
    for (const Node* item : list.items()) texts.push_back(item->text());
    return fmt::format("{}", fmt::join(texts, ","));
}

bool is_limit(const Node& entry) { return std::ranges::count(limits_keys, entry.key) > 0; }

// As the flags do, the budgets under `compare` hold for every player.
void apply_budgets(const Node& compare, std::vector<PlayerSpec>& players) {
    Node limits{.kind = Node::Kind::map, .place = compare.place, .key = "limits"};
    std::ranges::copy_if(compare.children, std::back_inserter(limits.children), is_limit);
    const Node owner{.kind = Node::Kind::map, .children = {limits}};
    for (PlayerSpec& player : players) player.limits = read_limits(owner, player.limits);
}

std::map<std::string, OptionText> read_compare_options(const Node& compare, const std::filesystem::path& directory) {
    std::map<std::string, OptionText> options;
    for (const Node& entry : compare.entries()) {
        if (entry.key == "game" || entry.key == "ai" || is_limit(entry)) continue;
        if (entry.key == "by_ply" || entry.key == "totals") {
            if (parse_boolean(entry.text(), entry.place))
                options[entry.key == "by_ply" ? "by-ply" : entry.key] = {"", entry.place};
        } else if (entry.key == "positions") {
            options[entry.key] = {entry.path(directory).string(), entry.place};
        } else {
            const bool is_list = entry.is_list() && (entry.key == "moves" || entry.key == "depths");
            options[entry.key] = {is_list ? joined_items(entry) : entry.text(), entry.place};
        }
    }
    return options;
}

}  // namespace

CompareConfig load_compare_config(const std::filesystem::path& given,
                                  const std::vector<std::filesystem::path>& more_plugin_paths) {
    const std::filesystem::path file = find_config(given);
    const Node document = load_document(file);
    const std::filesystem::path directory =
        yaml::path_from(std::filesystem::current_path(), file.parent_path().string());
    const Node no_options{.place = document.place};
    const Node& compare = document.find("compare") != nullptr ? *document.find("compare") : no_options;
    const auto own_or_shared = [&](const char* key) { return (compare.find(key) ? compare : document).find(key); };

    const Node* name = document.find("name");
    const std::string usual_name = default_name_of(file).empty() ? "comparison" : default_name_of(file);
    const Node* game = own_or_shared("game");
    if (game == nullptr) throw document.error("the key 'game' is missing, as in game: othello");
    note_sandboxes(document);
    std::vector<std::filesystem::path> plugin_paths = read_plugin_paths(document, directory, true);
    for (const std::filesystem::path& folder : more_plugin_paths)
        plugin_paths.push_back(std::filesystem::absolute(folder));
    CompareConfig config{.name = valid_utf8(name != nullptr ? name->any_text() : usual_name),
                         .game = parse_game(game->text(), game->place, directory, plugin_paths),
                         .plugin_paths = plugin_paths,
                         .options = read_compare_options(compare, directory)};
    for (const char* key : {"seed", "threads"})
        if (const Node* value = own_or_shared(key)) config.options[key] = {value->text(), value->place};

    const PlayerDefaults defaults{read_limits(document), read_sandbox(document)};
    PlayerList written(directory, defaults);
    if (const Node* players = document.find("players")) written.add(*players);
    config.players = written.players();
    config.warnings = written.warnings();
    if (const Node* ais = compare.find("ai")) {
        PlayerList picked(directory, defaults);
        picked.add(*ais, config.players);
        config.players = picked.players();
        config.warnings = picked.warnings();
    }
    if (config.players.empty()) throw compare.error("list the AIs to compare under 'players', or 'ai' in 'compare'");
    apply_budgets(compare, config.players);
    add_protocol_warnings(config.players, config.warnings);
    return config;
}

}  // namespace taikai
