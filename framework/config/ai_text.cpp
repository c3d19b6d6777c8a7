#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/config/parts.hpp>
#include <taikai/input/text_file.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;

bool is_plugin_file(const fs::path& file) {
    return file.extension() == ".so" || file.filename().string().find(".so.") != std::string::npos;
}

bool is_python_file(const fs::path& file) { return lower_case(file.extension().string()) == ".py"; }

// As in a shell, a bare word is a name even if a file has it too.
bool is_existing_path(std::string_view text, const fs::path& directory) {
    std::error_code ignored;
    return text.find_first_of("./") != std::string_view::npos &&
           fs::is_regular_file(yaml::path_from(directory, text), ignored);
}

bool is_path(std::string_view text, const fs::path& directory) {
    return text.find('/') != std::string_view::npos || is_plugin_file(text) || is_python_file(text) ||
           is_existing_path(text, directory);
}

// The colon before the parameters. A path before it, and a value after it, may hold colons too.
std::size_t params_colon(std::string_view text, const fs::path& directory) {
    if (is_existing_path(text, directory)) return std::string_view::npos;
    const std::size_t colon = text.substr(0, text.find('=')).rfind(':');
    const std::string_view key = text.substr(colon + 1, text.find('=') - colon - 1);
    return key.find('/') == std::string_view::npos ? colon : std::string_view::npos;
}

ParamText parse_param(std::string_view text, const std::string& place) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(place, fmt::format("expected a parameter as key=value, but found {}{}",
                                            in_quotes(trimmed(text)), lookalike_note(text)));
    }
    return {std::string(trimmed(text.substr(0, equals))), std::string(trimmed(text.substr(equals + 1))), place};
}

// Text has no key `ai` beside a plugin's path, so there the choice looks like a parameter.
void take_ai_param(PlayerSpec& player) {
    const auto choice = std::ranges::find(player.params, "ai", &ParamText::name);
    if (choice == player.params.end()) return;
    player.ai = lower_case(choice->value);
    player.params.erase(choice);
}

}  // namespace

void play_from_file(PlayerSpec& player, const fs::path& file) {
    if (is_plugin_file(file)) {
        player.plugin = file;
        return;
    }
    // A path inside the player's folder stays relative, so that the folder can move and keep its games.
    const fs::path relative = file.lexically_relative(player.cwd.empty() ? player.directory : player.cwd);
    const bool inside = !relative.empty() && *relative.begin() != "..";
    const std::string word = inside ? relative.string() : file.string();
    if (is_python_file(file)) player.command = {"python3", word.starts_with('-') ? "./" + word : word};
    else player.command = {inside ? "./" + word : word};
}

void add_param(PlayerSpec& player, ParamText param) {
    constexpr std::size_t longest_name = 100;
    constexpr std::size_t most_params = 1'000;
    if (param.name.empty() || param.name.size() > longest_name || printable(param.name) != param.name)
        throw InputError(param.place, "expected a parameter's name, but found " + in_quotes(param.name));
    if (player.params.size() == most_params) throw InputError(param.place, "a player has at most 1,000 parameters");
    if (std::ranges::count(player.params, param.name, &ParamText::name) > 0)
        throw InputError(param.place, "the parameter " + in_quotes(param.name) + " is given twice");
    player.params.push_back(std::move(param));
}

std::string name_with_params(std::string base, std::span<const ParamText> params, bool has_params) {
    for (const ParamText& param : params) {
        base += fmt::format("{}{}={}", has_params ? ',' : ':', param.name, param.value);
        has_params = true;
    }
    return base;
}

NamedThing split_name_and_params(std::string_view text, const fs::path& directory, const std::string& place) {
    const std::size_t colon = params_colon(text, directory);
    const std::string name(trimmed(text.substr(0, colon)));
    PlayerSpec owner;
    if (colon != std::string_view::npos)
        for (const std::string& part : split(text.substr(colon + 1), ',')) add_param(owner, parse_param(part, place));
    return {name, is_path(name, directory), std::move(owner.params)};
}

PlayerSpec parse_ai_text(std::string_view text, const fs::path& directory, const std::string& place) {
    text = trimmed(text);
    PlayerSpec player{.place = place, .directory = yaml::path_from(fs::current_path(), directory.string())};
    std::string head(trimmed(text.substr(0, params_colon(text, player.directory))));
    if (head.empty()) throw InputError(place, "expected an AI's name, but found " + in_quotes(text));
    if (is_path(head, player.directory)) {
        play_from_file(player, yaml::path_from(player.directory, head));
    } else if (const Lookalike odd = find_lookalike(head)) {
        throw InputError(place, fmt::format("{} holds {}", in_quotes(head), odd.name));
    } else if (head.find_first_of(":,= \t\n") == std::string::npos) {
        // Seeds come from names, so the letter case must not reach them.
        head = lower_case(head);
        player.ai = head;
    } else if (head.find_first_of(":, \t\n") > head.find('=')) {
        throw yaml::stray_parameter(text, place);
    } else {
        throw InputError(place, "expected one AI, as name or name:key=value,key=value, but found " + in_quotes(text));
    }
    player.params = split_name_and_params(text, player.directory, place).params;
    player.name = valid_utf8(name_with_params(head, player.params));
    if (!player.plugin.empty()) take_ai_param(player);
    return player;
}

}  // namespace taikai
