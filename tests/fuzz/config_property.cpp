#include <fstream>
#include <set>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/config/config.hpp>
#include <taikai/config/yaml.hpp>
#include <taikai/input/text_file.hpp>

#include "properties.hpp"

namespace taikai::fuzz {
namespace {

const std::filesystem::path& class_folder() {
    static const ScratchFolder folder;
    if (std::filesystem::create_directories(folder.path() / "class/ann")) {
        std::filesystem::create_directories(folder.path() / "class/bob");
        for (const char* file :
             {"class/ann/bot.py", "class/ann/eval.py", "class/bob/bot.py", "class/liba.so", "bot.py"})
            std::ofstream(folder.path() / file) << "\n";
    }
    return folder.path();
}

// Such a pattern would list the folders of whoever runs the test.
bool searches_outside(const yaml::Node& node) {
    const std::string& text = node.scalar;
    if (node.key == "each" && (text.starts_with('/') || text.starts_with('~') || text.find("..") != std::string::npos))
        return true;
    return std::ranges::any_of(node.children, searches_outside);
}

bool same_param(const ParamText& a, const ParamText& b) { return a.name == b.name && a.value == b.value; }

bool same_player(const PlayerSpec& a, const PlayerSpec& b) {
    return a.name == b.name && a.ai == b.ai && a.plugin == b.plugin && a.isolate == b.isolate &&
           a.command == b.command && a.protocol == b.protocol && a.send_passes == b.send_passes && a.cwd == b.cwd &&
           a.send_time == b.send_time && a.init == b.init && a.env == b.env && a.depends == b.depends &&
           a.limits == b.limits && std::ranges::equal(a.params, b.params, same_param);
}

bool same_tournament(const Config& a, const Config& b) {
    return a.name == b.name && a.game == b.game && a.format == b.format && a.games == b.games && a.seed == b.seed &&
           a.openings.fresh == b.openings.fresh && a.openings.random_plies == b.openings.random_plies &&
           a.openings.file == b.openings.file && a.keep_games == b.keep_games && a.plugin_paths == b.plugin_paths &&
           a.max_faults == b.max_faults && a.exclude_on_start_failure == b.exclude_on_start_failure &&
           a.anchor == b.anchor && a.sprt == b.sprt && std::ranges::equal(a.players, b.players, same_player);
}

void check_accepted(const Config& config) {
    std::set<std::string> names;
    for (const PlayerSpec& player : config.players) {
        require(!player.name.empty() && valid_utf8(player.name) == player.name, "a name is text");
        require(names.insert(player.name).second, "names are distinct");
        require(player.command.empty() != (player.ai.empty() && player.plugin.empty()), "a plugin or an engine");
    }
    require(names.size() >= 2 && names.size() <= 1000, "2 to 1,000 players");
    require(!config.anchor || names.contains(*config.anchor), "the anchor plays");
    require(config.games ? *config.games >= 1 && *config.games <= most_games : config.sprt.has_value(), "a length");
    require(config.openings.random_plies < config.game.empties(), "openings leave a move");

    // Written out in full, a large sweep may pass the limits on a config's size.
    const std::string text = to_yaml(config);
    if (text.size() > 200'000) return;
    require(same_tournament(config, parse_config(text, "again.yaml", config.directory)), "it reads back:\n" + text);
}

}  // namespace

bool check_config(std::string_view input) {
    Config config;
    try {
        if (searches_outside(yaml::parse(decode_text(std::string(input), "cup.yaml"), "cup.yaml"))) return false;
        config = parse_config(input, "cup.yaml", class_folder());
    } catch (const InputError& error) {
        require(split(error.place, ':').size() == 3 && error.place.starts_with("cup.yaml:"), error.what());
        require(!error.cause.empty() && printable_lines(error.cause) == error.cause, error.what());
        return false;
    }
    check_accepted(config);
    return true;
}

}  // namespace taikai::fuzz
