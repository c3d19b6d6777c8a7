#include <cstddef>
#include <set>

#include <dlfcn.h>
#include <fmt/format.h>

#include <taikai/base/digest.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/players/library.hpp>
#include <taikai/rules/declaration.hpp>
#include <taikai/sdk/implied_roles.hpp>

namespace taikai {
namespace {

// The sizes in interface version 1. They name their last field, so that they hold when the structs grow.
constexpr std::size_t least_plugin_size = offsetof(taikai_plugin, ais) + sizeof(void*);
constexpr std::size_t size_with_games = offsetof(taikai_plugin, games) + sizeof(void*);
constexpr std::size_t least_ai_size = offsetof(taikai_ai, context) + sizeof(void*);
constexpr std::size_t least_param_size = offsetof(taikai_param, max) + sizeof(double);

constexpr std::array<const char*, 3> kind_names{"random", "rule", "search"};

std::string text_or_empty(const char* text) { return text == nullptr ? "" : valid_utf8(text); }

// The plugin's own size is the stride, whichever version it was built against.
const taikai_param& param_at(const auto& owner, std::size_t index) {
    const auto* bytes = reinterpret_cast<const char*>(owner.params);
    return *reinterpret_cast<const taikai_param*>(bytes + index * owner.params->size);
}

// A plugin of release 1 has no such field, and one of a later release may have a role that is new to this host.
std::uint32_t declared_role(const taikai_param& param, std::size_t size) {
    if (size < offsetof(taikai_param, role) + sizeof param.role) return TAIKAI_ROLE_UNSTATED;
    return param.role <= TAIKAI_ROLE_SHORTCUT ? param.role : std::uint32_t{TAIKAI_ROLE_OTHER};
}

void demand(bool condition, const std::string& otherwise) {
    if (!condition) throw std::runtime_error(otherwise);
}

void check_params(const auto& owner) {
    if (owner.param_count == 0) return;
    demand(owner.params != nullptr && owner.params->size >= least_param_size,
           fmt::format("the parameters of '{}' need `size` set to sizeof(taikai_param)", owner.name));
    std::set<std::string> names;
    for (std::size_t i = 0; i < owner.param_count; ++i) {
        const std::string name = text_or_empty(param_at(owner, i).name);
        demand(!name.empty() && names.insert(name).second,
               fmt::format("parameter {} of '{}' needs a name of its own", i + 1, owner.name));
        demand(param_at(owner, i).type <= TAIKAI_PARAM_FILE,
               fmt::format("parameter '{}' of '{}' has an unknown type", name, owner.name));
    }
}

void check_ai(const taikai_ai* ai) {
    demand(ai != nullptr && ai->size >= least_ai_size, "each AI needs `size` set to sizeof(taikai_ai)");
    demand(!text_or_empty(ai->name).empty(), "one of its AIs has no name");
    demand(ai->create != nullptr, fmt::format("'{}' has no create function", ai->name));
    demand(ai->kind < kind_names.size(), fmt::format("'{}' has an unknown kind", ai->name));
    demand(ai->games == nullptr || !words(ai->games).empty(),
           fmt::format("'{}' plays no game; in C++, its choose(), candidates() or score() must be public and take "
                       "a const position",
                       ai->name));
    demand(words(text_or_empty(ai->counters)).size() <= TAIKAI_MAX_COUNTERS,
           fmt::format("'{}' declares more than {} counters", ai->name, int{TAIKAI_MAX_COUNTERS}));
    check_params(*ai);
}

void check_game(const taikai_game* game) {
    constexpr std::size_t longest_name = 60;
    demand(game != nullptr && game->size >= sizeof(taikai_game), "each game needs `size` set to sizeof(taikai_game)");
    const std::string name = text_or_empty(game->name);
    demand(!name.empty(), "one of its games has no name");
    demand(name.size() <= longest_name && is_plain_name(name) && name.find_first_of(":=/'") == name.npos,
           fmt::format("the name of the game '{}' must be one word of at most 60 bytes", printable(name)));
    demand(game->create != nullptr, fmt::format("'{}' has no create function", name));
    check_params(*game);
    for (std::size_t i = 0; i < game->param_count; ++i) {
        const taikai_param& param = param_at(*game, i);
        // The settings are part of the game's name, by which its stored games are known.
        demand(param.default_value != nullptr && param.type != TAIKAI_PARAM_FILE && param.type != TAIKAI_PARAM_TEXT,
               fmt::format("parameter '{}' of '{}' needs a default, and cannot be a file or free text",
                           text_or_empty(param.name), name));
    }
}

std::vector<ParamInfo> describe_params(const auto& owner) {
    std::vector<ParamInfo> params;
    for (std::size_t i = 0; i < owner.param_count; ++i) {
        const taikai_param& param = param_at(owner, i);
        params.push_back({.name = text_or_empty(param.name),
                          .type = param.type,
                          .help = text_or_empty(param.help),
                          .choices = words(text_or_empty(param.choices)),
                          .min = param.min,
                          .max = param.max,
                          .role = declared_role(param, owner.params->size)});
        if (param.default_value != nullptr) params.back().default_value = param.default_value;
    }
    return params;
}

AiInfo describe_ai(const taikai_ai& ai, const std::filesystem::path& file) {
    return {.name = text_or_empty(ai.name),
            .aliases = words(text_or_empty(ai.aliases)),
            .description = text_or_empty(ai.description),
            .kind = kind_names.at(ai.kind),
            .games = words(text_or_empty(ai.games)),
            .flags = ai.flags | implied::ai_flags(ai.name),
            .params = describe_params(ai),
            .counters = words(text_or_empty(ai.counters)),
            .file = file};
}

GameInfo describe_game(const taikai_game& game, const std::filesystem::path& file) {
    const std::string title = text_or_empty(game.title);
    return {.name = game.name,
            .title = title.empty() ? game.name : title,
            .aliases = words(text_or_empty(game.aliases)),
            .description = text_or_empty(game.description),
            .params = describe_params(game),
            .file = file};
}

}  // namespace

OpenLibrary load_library(const std::filesystem::path& file) {
    const std::string path = std::filesystem::absolute(file);
    void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (library == nullptr) {
        const std::string cause = dlerror();
        throw std::runtime_error(cause.starts_with(path + ": ") ? cause.substr(path.size() + 2) : cause);
    }
    const auto entry = reinterpret_cast<decltype(&taikai_plugin_entry)>(dlsym(library, "taikai_plugin_entry"));
    demand(entry != nullptr, "it does not export taikai_plugin_entry; in C++, end the file with TAIKAI_EXPORT(...)");
    const taikai_plugin* plugin = entry();
    demand(plugin != nullptr, "taikai_plugin_entry returned null");
    demand(plugin->abi_version == TAIKAI_ABI_VERSION,
           fmt::format("it was built for interface version {}, and this Taikai has version {}; rebuild it against "
                       "this Taikai's headers",
                       plugin->abi_version, int{TAIKAI_ABI_VERSION}));
    demand(plugin->size >= least_plugin_size, "its taikai_plugin needs `size` set to sizeof(taikai_plugin)");
    OpenLibrary found;
    if (plugin->ais != nullptr) found.ais.assign(plugin->ais, plugin->ais + plugin->ai_count);
    if (plugin->size >= size_with_games && plugin->games != nullptr)
        found.games.assign(plugin->games, plugin->games + plugin->game_count);
    demand(!found.ais.empty() || !found.games.empty(), "it declares no AI and no game");
    for (const taikai_ai* ai : found.ais) check_ai(ai);
    for (const taikai_game* game : found.games) check_game(game);
    return found;
}

OpenLibrary load_library(const std::filesystem::path& file, const std::filesystem::path& copy) {
    if (copy.empty()) return load_library(file);
    try {
        return load_library(copy);
    } catch (const std::runtime_error&) {
        return load_library(file);
    }
}

PluginFile describe_library(const OpenLibrary& library, const std::filesystem::path& file) {
    PluginFile found{.path = file};
    for (const taikai_ai* ai : library.ais) found.ais.push_back(describe_ai(*ai, file));
    for (const taikai_game* game : library.games) found.games.push_back(describe_game(*game, file));
    return found;
}

const taikai_game& declared_game(const GameSource& source, const std::filesystem::path& copy) {
    const std::string changed = shown_path(source.file) + " has changed since it was loaded; start again";
    demand(digest_file(copy.empty() ? source.file : copy) == source.digest, changed);
    for (const taikai_game* game : load_library(source.file, copy).games)
        if (game->name == source.name) return *game;
    throw std::runtime_error(changed);
}

const LoadedGame& load_game(const GameSource& source, const GameSurvey& survey, const std::filesystem::path& copy) {
    return create_game(declared_game(source, copy), source, survey);
}

}  // namespace taikai
