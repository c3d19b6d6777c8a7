#include <algorithm>

#include <fmt/format.h>
#include <unistd.h>

#include <taikai/base/digest.hpp>
#include <taikai/base/text.hpp>
#include <taikai/config/keys.hpp>
#include <taikai/config/parts.hpp>
#include <taikai/config/yaml.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/players/catalog.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;
using yaml::Node;

void check_player_keys(const Node& item) {
    // "- alphabeta: depth=2" is a map to YAML.
    if (item.children.size() == 1 && std::ranges::count(player_keys, item.children[0].key) == 0) {
        const Node& only = item.children[0];
        if (only.scalar.find('=') != std::string::npos)
            throw item.error("write it without a space after the colon: " + in_quotes(only.key + ":" + only.scalar));
    }
    item.allow_keys(player_keys, {"limits", limits_keys, "An AI's own parameters belong under 'params'"});
    for (const char* other : {"ai", "plugin", "each"})
        item.refuse_both("command", other, "a player is either a command or an AI from a file");
    item.refuse_both("each", "plugin", "the pattern already names the files");
    item.refuse_both("each", "name", "each player is named by the part of its path that differs");
    for (const char* other :
         {"ai", "plugin", "each", "command", "cwd", "sweep", "protocol", "init", "isolate", "send_time", "send_passes"})
        item.refuse_both("submissions", other, "Taikai finds and runs each student's program itself");
    for (const char* key : {"student", "main"})
        if (const Node* value = item.find(key); value != nullptr && item.find("submissions") == nullptr)
            throw InputError(value->key_place, fmt::format("'{}' goes with 'submissions'", key));
    const yaml::Names sources{"ai", "plugin", "command", "each", "submissions"};
    if (std::ranges::none_of(sources, [&](const std::string& key) { return item.find(key); }))
        throw item.error("a player needs one of the keys ai, plugin, command, each or submissions");
}

// No shell reads a command, so one line of text is split only where that cannot start the wrong program.
std::vector<std::string> command_words(const Node& command, const fs::path& folder) {
    std::vector<std::string> found;
    for (const Node* word : command.items()) found.push_back(word->text());
    if (found.empty() || trimmed(found[0]).empty()) throw command.error("a command needs a program");
    std::error_code ignored;
    if (command.is_scalar() && !fs::exists(folder / found[0], ignored)) {
        found = words(command.scalar);
        const bool unsure = found[0].find('/') != std::string::npos && !fs::is_regular_file(folder / found[0], ignored);
        if (found.size() > 1 && (unsure || command.scalar.find_first_of("\"'\\|&;<>$") != std::string::npos))
            throw command.error("write this command as a list of words, such as [python3, \"my bot.py\"]");
    }
    const fs::path program = folder / found[0];
    if (program.extension() == ".py" && fs::exists(program, ignored) && access(program.c_str(), X_OK) != 0)
        found.insert(found.begin(), "python3");
    return found;
}

// The keys that say which AI or program it is.
PlayerSpec read_source(const Node& item, const fs::path& directory) {
    const Node* ai = item.find("ai");
    PlayerSpec player =
        ai != nullptr ? parse_ai_text(ai->text(), directory, ai->place) : PlayerSpec{.directory = directory};
    if (!player.plugin.empty() || !player.command.empty())
        for (const char* other : {"plugin", "each"}) item.refuse_both("ai", other, "both name a file");
    player.place = ai != nullptr ? ai->place : item.place;
    if (const Node* cwd = item.find("cwd")) {
        player.cwd = cwd->path(directory);
        if (!player.command.empty()) play_from_file(player, yaml::path_from(directory, player.command.back()));
    }
    if (const Node* plugin = item.find("plugin")) {
        player.plugin = plugin->path(directory);
        if (ai == nullptr) player.name = plugin->scalar;
    }
    if (const Node* command = item.find("command")) {
        player.command = command_words(*command, player.cwd.empty() ? directory : player.cwd);
        player.name = fmt::format("{}", fmt::join(player.command, " "));
    }
    return player;
}

void read_params(const Node& params, PlayerSpec& player) {
    const std::size_t in_name = player.params.size();
    for (const Node& entry : params.entries()) {
        if (entry.is_list()) throw entry.error("a parameter has one value; to try several, put it under 'sweep'");
        if (entry.key.find_first_of("=:") != std::string::npos && entry.kind == Node::Kind::empty)
            throw InputError(entry.key_place, "write " + in_quotes(entry.key) + " as key: value, with the space");
        add_param(player, {entry.key, entry.text(), entry.key_place, entry.quoted});
    }
    player.name = name_with_params(player.name, std::span(player.params).subspan(in_name), in_name > 0);
}

void read_env_and_depends(const Node& item, PlayerSpec& player) {
    if (const Node* env = item.find("env")) {
        for (const Node& entry : env->entries()) {
            if (entry.key.empty() || entry.key.size() > 100 || entry.key.find('=') != std::string::npos ||
                printable(entry.key) != entry.key)
                throw InputError(entry.key_place, "expected NAME: value, but found " + in_quotes(entry.key));
            player.env[entry.key] = entry.text();
        }
    }
    if (const Node* depends = item.find("depends"))
        for (const Node* file : depends->items()) player.depends.push_back(file->path(player.directory));
}

// A line that an engine would not answer, or would answer twice, is refused here rather than waited for.
std::vector<std::string> read_init(const Node& init, Protocol protocol) {
    constexpr std::size_t most_lines = 100;
    constexpr std::size_t longest_line = 4096;
    std::vector<std::string> lines;
    for (const Node* item : init.items()) {
        if (item->is_map()) throw item->error("a line of 'init' is text; put it in quotes");
        const std::string_view line = trimmed(item->text());
        if (lines.size() == most_lines) throw item->error("'init' has more lines than the limit of 100");
        if (line.size() > longest_line) throw item->error("this line is longer than the limit of 4,096 bytes");
        if (line.empty() || (protocol == Protocol::gtp && line.starts_with('#')))
            throw item->error("an engine does not answer a blank line or a comment");
        if (printable(line) != line)
            throw item->error("a line of 'init' cannot hold a line break or another control character; write a list");
        lines.emplace_back(line);
    }
    return lines;
}

// The keys that make sense only for a plugin, or only for an engine.
void read_connection(const Node& item, PlayerSpec& player) {
    const bool engine = !player.command.empty();
    for (const char* key : {"protocol", "send_time", "init"})
        if (const Node* value = item.find(key); value != nullptr && !engine)
            throw InputError(value->key_place, fmt::format("'{}' is for a command, a script or a program", key));
    if (const Node* protocol = item.find("protocol"))
        player.protocol = static_cast<Protocol>(protocol->choice("protocol", protocol_names));
    if (const Node* time = item.find("send_time")) player.send_time = parse_boolean(time->text(), time->place);
    if (const Node* init = item.find("init")) player.init = read_init(*init, player.protocol);
    if (const Node* passes = item.find("send_passes")) {
        player.send_passes = parse_boolean(passes->text(), passes->place);
        if (player.protocol != Protocol::gtp) throw InputError(passes->key_place, "'send_passes' needs protocol: gtp");
    }
    if (const Node* isolate = item.find("isolate")) {
        player.isolate = parse_boolean(isolate->text(), isolate->place);
        if (!player.isolate && (engine || !player.cwd.empty() || !player.env.empty()))
            throw isolate->error("a command, and a player with 'cwd' or 'env', always has a process of its own");
    }
}

// The files beside a script decide its games too, if the folder is that player's alone. Its own top level may also
// get what it writes while it plays, so there only modules count.
void depend_on_folder(PlayerSpec& player, const fs::path& script) {
    std::vector<fs::path> parts;
    std::error_code error;
    for (fs::directory_iterator at(script.parent_path(), error); !error && at != fs::end(at); at.increment(error)) {
        const bool is_module =
            at->path().extension() == script.extension() && script.has_extension() && at->is_regular_file(error);
        const bool is_subfolder =
            at->is_directory(error) && counts_in_digest(*at) && !fs::exists(at->path() / "pyvenv.cfg", error);
        if (at->path() != script && (is_module || is_subfolder)) parts.push_back(at->path());
    }
    std::ranges::sort(parts);
    player.depends.insert(player.depends.end(), parts.begin(), parts.end());
}

PlayerSpec matched_player(PlayerSpec player, const PatternMatch& match, const Node& each) {
    player.name = match.name;
    play_from_file(player, match.file);
    if (player.command.empty()) return player;
    if (!player.ai.empty()) throw each.error("'ai' picks an AI from a plugin, but this matches other files too");
    if (player.cwd.empty()) player.cwd = match.file.parent_path();
    play_from_file(player, match.file);
    if (fs::path(each.scalar).filename() == match.file.filename()) depend_on_folder(player, match.file);
    return player;
}

// A list of values and of ranges such as 1..8.
std::vector<ParamText> sweep_values(const Node& entry) {
    std::vector<ParamText> values;
    for (const Node* item : entry.items()) {
        const std::string& text = item->text();
        const std::size_t dots = text.find("..");
        const bool starts_with_number = dots > 0 && text.find_first_not_of("+-_0123456789e ") == dots;
        if (dots == std::string::npos || !starts_with_number || text.find('/') != std::string::npos ||
            (item->quoted && entry.is_list())) {
            values.push_back({entry.key, text, item->place, item->quoted});
            continue;
        }
        constexpr std::int64_t largest = std::int64_t{1} << 53;
        const std::int64_t first = parse_integer(text.substr(0, dots), item->place, -largest, largest);
        const std::int64_t last = parse_integer(text.substr(dots + 2), item->place, first, largest);
        for (std::int64_t value = first; value <= last && values.size() <= most_players; ++value)
            values.push_back({entry.key, std::to_string(value), item->place});
    }
    if (values.empty()) throw entry.error("a sweep needs at least one value for " + in_quotes(entry.key));
    return values;
}

void check_player_count(std::size_t count, const Node& item, const Node& cause) {
    if (count > most_players) throw cause.error("this makes more players than the limit of 1,000");
    if (count * item.bytes() > yaml::most_expanded_bytes) throw cause.error("these players' settings exceed 32 MiB");
}

// The last key varies fastest.
void apply_sweep(const Node& item, const Node& sweep, bool has_params, std::vector<DraftPlayer>& players) {
    for (const Node& entry : sweep.entries()) {
        const std::vector<ParamText> values = sweep_values(entry);
        check_player_count(players.size() * values.size(), item, entry);
        std::vector<DraftPlayer> swept;
        for (DraftPlayer& player : players) {
            swept.insert(swept.end(), values.size() - 1, player);
            swept.push_back(std::move(player));
        }
        for (std::size_t i = 0; i < swept.size(); ++i) {
            const ParamText& value = values[i % values.size()];
            PlayerSpec& spec = swept[i].spec;
            add_param(spec, value);
            spec.name = name_with_params(std::move(spec.name), std::span(&value, 1), has_params);
        }
        players = std::move(swept);
        has_params = true;
    }
}

}  // namespace

std::optional<bool> read_sandbox(const Node& owner, std::optional<bool> inherited) {
    const Node* sandbox = owner.find("sandbox");
    return sandbox != nullptr ? parse_boolean(sandbox->text(), sandbox->place) : inherited;
}

void note_sandboxes(const Node& document) {
    const auto says_so = [](const Node* owner) { return owner->is_map() && read_sandbox(*owner).value_or(false); };
    const Node* list = document.find("players");
    if (says_so(&document) || (list != nullptr && list->is_list() && std::ranges::any_of(list->items(), says_so)))
        distrusts_plugin_path = true;
}

std::vector<DraftPlayer> read_player(const Node& item, const fs::path& directory, const PlayerDefaults& defaults) {
    if (item.is_scalar()) {
        DraftPlayer player{parse_ai_text(item.text(), directory, item.place)};
        player.spec.limits = defaults.limits;
        player.spec.sandbox = defaults.sandboxes_all || defaults.sandbox.value_or(false);
        return {player};
    }
    if (!item.is_map()) throw item.unexpected("a player");
    check_player_keys(item);
    PlayerSpec player = read_source(item, directory);
    player.limits = read_limits(item, defaults.limits);
    const bool has_students = item.find("submissions") != nullptr;
    player.sandbox = read_sandbox(item, defaults.sandbox).value_or(has_students) || defaults.sandboxes_all;
    if (const Node* params = item.find("params")) read_params(*params, player);
    read_env_and_depends(item, player);
    const Node* name = item.find("name");
    if (name != nullptr) player.name = name->any_text();
    if (name != nullptr && trimmed(player.name).empty()) throw name->error("a player's name cannot be empty");
    if (has_students) return read_students(item, player);

    std::vector<DraftPlayer> players;
    std::vector<fs::path> searched_folders;
    const Node* each = item.find("each");
    if (each != nullptr) {
        const PatternMatches matches = match_files(*each, directory);
        searched_folders = matches.folders;
        check_player_count(matches.files.size(), item, *each);
        for (const PatternMatch& match : matches.files)
            players.push_back({.spec = matched_player(player, match, *each), .matched = true});
    } else {
        players.push_back({player, name != nullptr});
    }
    for (DraftPlayer& draft : players) read_connection(item, draft.spec);
    if (const Node* sweep = item.find("sweep"))
        apply_sweep(item, *sweep, name == nullptr && each == nullptr && !player.params.empty(), players);
    players.front().searched_folders = std::move(searched_folders);
    return players;
}

}  // namespace taikai
