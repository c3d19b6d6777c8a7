#include <cstddef>
#include <set>

#include <dlfcn.h>
#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/players/library.hpp>
#include <taikai/sdk/implied_roles.hpp>

namespace taikai {
namespace {

// The sizes in interface version 1. They name their last field, so that they hold when the structs grow.
constexpr std::size_t least_plugin_size = offsetof(taikai_plugin, ais) + sizeof(void*);
constexpr std::size_t least_ai_size = offsetof(taikai_ai, context) + sizeof(void*);
constexpr std::size_t least_param_size = offsetof(taikai_param, max) + sizeof(double);

constexpr std::array<const char*, 3> kind_names{"random", "rule", "search"};

std::string text_or_empty(const char* text) { return text == nullptr ? "" : valid_utf8(text); }

// The plugin's own size is the stride, whichever version it was built against.
const taikai_param& param_at(const taikai_ai& ai, std::size_t index) {
    return *reinterpret_cast<const taikai_param*>(reinterpret_cast<const char*>(ai.params) + index * ai.params->size);
}

// A plugin of release 1 has no such field, and one of a later release may have a role that is new to this host.
std::uint32_t declared_role(const taikai_param& param, std::size_t size) {
    if (size < offsetof(taikai_param, role) + sizeof param.role) return TAIKAI_ROLE_UNSTATED;
    return param.role <= TAIKAI_ROLE_PROOF_LIMIT ? param.role : std::uint32_t{TAIKAI_ROLE_OTHER};
}

void demand(bool condition, const std::string& otherwise) {
    if (!condition) throw std::runtime_error(otherwise);
}

void check_params(const taikai_ai& ai) {
    if (ai.param_count == 0) return;
    demand(ai.params != nullptr && ai.params->size >= least_param_size,
           fmt::format("the parameters of '{}' need `size` set to sizeof(taikai_param)", ai.name));
    std::set<std::string> names;
    for (std::size_t i = 0; i < ai.param_count; ++i) {
        const std::string name = text_or_empty(param_at(ai, i).name);
        demand(!name.empty() && names.insert(name).second,
               fmt::format("parameter {} of '{}' needs a name of its own", i + 1, ai.name));
        demand(param_at(ai, i).type <= TAIKAI_PARAM_FILE,
               fmt::format("parameter '{}' of '{}' has an unknown type", name, ai.name));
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

}  // namespace

std::vector<const taikai_ai*> load_library(const std::filesystem::path& file) {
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
    demand(plugin->ai_count > 0 && plugin->ais != nullptr, "it declares no AI");
    std::vector<const taikai_ai*> ais(plugin->ais, plugin->ais + plugin->ai_count);
    for (const taikai_ai* ai : ais) check_ai(ai);
    return ais;
}

AiInfo describe_ai(const taikai_ai& ai, const std::filesystem::path& file) {
    AiInfo info{.name = text_or_empty(ai.name),
                .aliases = words(text_or_empty(ai.aliases)),
                .description = text_or_empty(ai.description),
                .kind = kind_names.at(ai.kind),
                .games = words(text_or_empty(ai.games)),
                .flags = ai.flags | implied::ai_flags(ai.name),
                .counters = words(text_or_empty(ai.counters)),
                .file = file};
    for (std::size_t i = 0; i < ai.param_count; ++i) {
        const taikai_param& param = param_at(ai, i);
        info.params.push_back({.name = text_or_empty(param.name),
                               .type = param.type,
                               .help = text_or_empty(param.help),
                               .choices = words(text_or_empty(param.choices)),
                               .min = param.min,
                               .max = param.max,
                               .role = declared_role(param, ai.params->size)});
        if (param.default_value != nullptr) info.params.back().default_value = param.default_value;
    }
    return info;
}

}  // namespace taikai
