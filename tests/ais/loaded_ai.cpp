#include "loaded_ai.hpp"

#include <map>
#include <sstream>

#include <dlfcn.h>

#include <taikai/sdk/derived_rules.hpp>

namespace taikai::test {
namespace {

const taikai_plugin* load(const std::string& file) {
    void* library = dlopen(file.c_str(), RTLD_NOW);
    if (library == nullptr) throw std::runtime_error(dlerror());
    return reinterpret_cast<decltype(&taikai_plugin_entry)>(dlsym(library, "taikai_plugin_entry"))();
}

const taikai_game& declared_game(const std::string& name) {
    const taikai_plugin* own = load(OWN_GAMES_PLUGIN);
    for (const taikai_game* game : std::span(own->games, own->game_count))
        if (game->name == name) return *game;
    return *load(TAIKAI_BUILD_DIR "/lib/taikai/games/lib" + name + ".so")->games[0];
}

std::map<std::string, const taikai_ai*> load_all() {
    std::vector<std::string> files{OWN_SEARCH_PLUGIN, OWN_GAMES_PLUGIN};
    for (const std::string name : {"random", "rules", "search", "montecarlo"})
        files.push_back(TAIKAI_BUILD_DIR "/lib/taikai/ais/lib" + name + ".so");
    std::map<std::string, const taikai_ai*> ais;
    for (const std::string& file : files) {
        const taikai_plugin* plugin = load(file);
        for (const taikai_ai* ai : std::span(plugin->ais, plugin->ai_count))
            for (const std::string& name : split(std::string(ai->name) + " " + ai->aliases, ' ')) ais[name] = ai;
    }
    return ais;
}

taikai_setting setting_of(const char* text, bool given) {
    if (text == nullptr) return {};
    const std::string_view word = text;
    const double number = word == "true" ? 1 : std::strtod(text, nullptr) * (word.ends_with("MiB") ? 1 << 20 : 1);
    return {text, number, given ? 1U : 0U};
}

// Text such as name:key=value,key=value.
struct Named {
    explicit Named(const std::string& text)
        : name(text.substr(0, text.find(':'))),
          pairs(split(text.substr(std::min(name.size() + 1, text.size())), ',')) {}

    // They point into `pairs`.
    std::vector<taikai_setting> settings(std::span<const taikai_param> params) const {
        std::vector<taikai_setting> all;
        for (const taikai_param& param : params) all.push_back(setting_of(param.default_value, false));
        for (const std::string& pair : pairs) {
            if (pair.empty()) continue;
            const std::size_t equals = pair.find('=');
            const auto param = std::ranges::find(params, pair.substr(0, equals), &taikai_param::name);
            if (param == params.end()) throw std::runtime_error("undeclared: " + pair);
            all[static_cast<std::size_t>(param - params.begin())] = setting_of(pair.c_str() + equals + 1, true);
        }
        return all;
    }

    std::string name;
    std::vector<std::string> pairs;
};

template <class Call>
Reply with_turn(const Asked& asked, Allowance allowance, Call call) {
    Reply reply{.work = {.size = sizeof(taikai_work)}};
    const std::uint32_t never = 0;
    std::array<char, TAIKAI_ERROR_SIZE> error{};
    const taikai_turn turn{.size = sizeof(taikai_turn),
                           .legal_count = static_cast<std::uint32_t>(asked.legal.size()),
                           .legal = asked.legal.data(),
                           .position = asked.position,
                           .history = asked.history.data(),
                           .history_count = asked.history.size(),
                           .time_us = allowance.time_us,
                           .node_limit = allowance.nodes,
                           .stop = allowance.stop != nullptr ? allowance.stop : &never,
                           .work = &reply.work,
                           .nodes_by_ply = reply.by_ply.data(),
                           .error = error.data(),
                           .start = asked.start,
                           .side = asked.side};
    reply.move = call(&turn);
    if (reply.move == TAIKAI_FAILED) throw std::runtime_error(error.data());
    return reply;
}

}  // namespace

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

const taikai_ai& declared_ai(const std::string& name) {
    static const auto ais = load_all();
    return *ais.at(name);
}

const taikai_game_rules& loaded_game(const std::string& text) {
    static std::map<std::string, taikai_game_rules> games;
    const auto [entry, is_new] = games.try_emplace(text);
    taikai_game_rules& rules = entry->second;
    if (!is_new) return rules;
    rules = {.size = sizeof(taikai_game_rules), .name = entry->first.c_str()};
    const Named named(text);
    const taikai_game& game = declared_game(named.name);
    const std::vector<taikai_setting> settings = named.settings({game.params, game.param_count});
    std::array<char, TAIKAI_ERROR_SIZE> error{};
    const taikai_game_setup setup{sizeof(taikai_game_setup), game.param_count, settings.data(), error.data()};
    if (game.create(&game, &setup, &rules) == 0) throw std::runtime_error(error.data());
    complete_rules(rules);
    return rules;
}

LoadedAi::LoadedAi(const std::string& text, const Position& game) : LoadedAi(text, game.rules(), nullptr) {}

LoadedAi::LoadedAi(const std::string& text, const taikai_game_rules& game)
    : LoadedAi(text, {.size = sizeof(taikai_rules), .name = game.name, .position_size = game.position_size}, &game) {}

LoadedAi::LoadedAi(const std::string& text, const taikai_rules& rules, const taikai_game_rules* game) {
    const Named named(text);
    const taikai_ai& ai = declared_ai(named.name);
    const std::vector<taikai_setting> settings = named.settings({ai.params, ai.param_count});
    std::array<char, TAIKAI_ERROR_SIZE> error{};
    const taikai_setup setup{sizeof(taikai_setup), ai.param_count, settings.data(), &rules, error.data(), game};
    if (ai.create(&ai, &setup, &instance_) == 0) throw std::runtime_error(error.data());
    owner_ = {instance_.self, instance_.destroy};
    new_game();
}

Reply LoadedAi::choose(const Asked& position, Allowance allowance) const {
    return with_turn(position, allowance,
                     [&](const taikai_turn* turn) { return instance_.choose(instance_.self, turn); });
}

Reply LoadedAi::trace(const Asked& position, std::function<void(const taikai_step&)> on_step,
                      Allowance allowance) const {
    const taikai_step_sink sink{sizeof(taikai_step_sink), &on_step, [](void* host, const taikai_step* step) {
                                    (*static_cast<decltype(on_step)*>(host))(*step);
                                }};
    const auto* table = static_cast<const taikai_trace*>(instance_.extension(instance_.self, TAIKAI_TRACE));
    return with_turn(position, allowance,
                     [&](const taikai_turn* turn) { return table->choose(instance_.self, turn, &sink); });
}

std::optional<std::vector<double>> LoadedAi::numbers(const char* extension, const Asked& position,
                                                     Allowance allowance) const {
    const auto* table = static_cast<const taikai_move_numbers*>(instance_.extension(instance_.self, extension));
    if (table == nullptr) return std::nullopt;
    std::vector<double> out(position.legal.size());
    const auto get = [&](const taikai_turn* turn) { return table->get(instance_.self, turn, out.data()); };
    return with_turn(position, allowance, get).move == 1 ? std::optional(out) : std::nullopt;
}

}  // namespace taikai::test
