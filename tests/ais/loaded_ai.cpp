#include "loaded_ai.hpp"

#include <map>
#include <sstream>

#include <dlfcn.h>

namespace taikai::test {
namespace {

std::map<std::string, const taikai_ai*> load_all() {
    std::vector<std::string> files{OWN_SEARCH_PLUGIN};
    for (const std::string name : {"random", "rules", "search", "montecarlo"})
        files.push_back(TAIKAI_BUILD_DIR "/lib/taikai/ais/lib" + name + ".so");
    std::map<std::string, const taikai_ai*> ais;
    for (const std::string& file : files) {
        void* library = dlopen(file.c_str(), RTLD_NOW);
        if (library == nullptr) throw std::runtime_error(dlerror());
        const auto* plugin = reinterpret_cast<decltype(&taikai_plugin_entry)>(dlsym(library, "taikai_plugin_entry"))();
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

template <class Call>
Reply with_turn(const Position& position, Allowance allowance, Call call) {
    Reply reply{.work = {.size = sizeof(taikai_work)}};
    const MoveList legal = position.moves();
    const std::uint32_t never = 0;
    std::array<char, TAIKAI_ERROR_SIZE> error{};
    const taikai_turn turn{.size = sizeof(taikai_turn),
                           .legal_count = static_cast<std::uint32_t>(legal.size()),
                           .legal = legal.data(),
                           .position = position.data(),
                           .time_us = allowance.time_us,
                           .node_limit = allowance.nodes,
                           .stop = allowance.stop != nullptr ? allowance.stop : &never,
                           .work = &reply.work,
                           .nodes_by_ply = reply.by_ply.data(),
                           .error = error.data()};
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

LoadedAi::LoadedAi(const std::string& text, const Position& game) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    const taikai_ai& ai = declared_ai(text.substr(0, colon));
    const std::span params(ai.params, ai.param_count);
    std::vector<taikai_setting> settings;
    for (const taikai_param& param : params) settings.push_back(setting_of(param.default_value, false));
    const std::vector<std::string> pairs = split(text.substr(std::min(colon + 1, text.size())), ',');
    for (const std::string& pair : pairs) {
        if (pair.empty()) continue;
        const std::size_t equals = pair.find('=');
        const auto param = std::ranges::find(params, pair.substr(0, equals), &taikai_param::name);
        if (param == params.end()) throw std::runtime_error("undeclared: " + pair);
        settings[static_cast<std::size_t>(param - params.begin())] = setting_of(pair.c_str() + equals + 1, true);
    }
    std::array<char, TAIKAI_ERROR_SIZE> error{};
    const taikai_setup setup{sizeof(taikai_setup), ai.param_count, settings.data(), &game.rules(), error.data()};
    if (ai.create(&ai, &setup, &instance_) == 0) throw std::runtime_error(error.data());
    owner_ = {instance_.self, instance_.destroy};
    new_game();
}

Reply LoadedAi::choose(const Position& position, Allowance allowance) const {
    return with_turn(position, allowance,
                     [&](const taikai_turn* turn) { return instance_.choose(instance_.self, turn); });
}

Reply LoadedAi::trace(const Position& position, std::function<void(const taikai_step&)> on_step,
                      Allowance allowance) const {
    const taikai_step_sink sink{sizeof(taikai_step_sink), &on_step, [](void* host, const taikai_step* step) {
                                    (*static_cast<decltype(on_step)*>(host))(*step);
                                }};
    const auto* table = static_cast<const taikai_trace*>(instance_.extension(instance_.self, TAIKAI_TRACE));
    return with_turn(position, allowance,
                     [&](const taikai_turn* turn) { return table->choose(instance_.self, turn, &sink); });
}

std::optional<std::vector<double>> LoadedAi::numbers(const char* extension, const Position& position,
                                                     Allowance allowance) const {
    const auto* table = static_cast<const taikai_move_numbers*>(instance_.extension(instance_.self, extension));
    if (table == nullptr) return std::nullopt;
    std::vector<double> out(position.moves().size());
    const auto get = [&](const taikai_turn* turn) { return table->get(instance_.self, turn, out.data()); };
    return with_turn(position, allowance, get).move == 1 ? std::optional(out) : std::nullopt;
}

std::string refusal(const std::string& text, const Position& game) {
    try {
        const LoadedAi ai(text, game);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
}

}  // namespace taikai::test
