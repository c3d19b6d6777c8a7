// The bundled games through their C interface alone, with no host.
#pragma once

#include <map>
#include <sstream>

#include <dlfcn.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <taikai/abi/plugin.h>
#include <taikai/games/repetitions.hpp>
#include <taikai/sdk/derived_rules.hpp>

namespace taikai::bundled {

inline taikai_game_rules create(const std::string& text) {
    const std::string path = TAIKAI_BUILD_DIR "/lib/taikai/games/lib" + text.substr(0, text.find(':')) + ".so";
    void* library = dlopen(path.c_str(), RTLD_NOW);
    if (library == nullptr) throw std::runtime_error(dlerror());
    const auto entry = reinterpret_cast<decltype(&taikai_plugin_entry)>(dlsym(library, "taikai_plugin_entry"));
    const taikai_game& game = *entry()->games[0];

    std::vector<std::string> values(game.param_count);
    std::vector<taikai_setting> settings(game.param_count);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const std::string key = game.params[i].name + std::string("=");
        const std::size_t at = text.find(key);
        values[i] = at == std::string::npos ? game.params[i].default_value : text.substr(at + key.size());
        values[i] = values[i].substr(0, values[i].find(','));
        settings[i] = {values[i].c_str(), std::strtod(values[i].c_str(), nullptr), at != std::string::npos};
    }
    std::array<char, TAIKAI_ERROR_SIZE> error{};
    const taikai_game_setup setup{sizeof setup, game.param_count, settings.data(), error.data()};
    taikai_game_rules rules{};
    rules.size = sizeof rules;
    if (game.create(&game, &setup, &rules) == 0) throw std::invalid_argument(error.data());
    complete_rules(rules);
    return rules;
}

// `game` is as in a config: "hex:size=3".
inline AnyPosition start_of(const std::string& game) {
    static std::map<std::string, taikai_game_rules> created;
    if (!created.contains(game)) created.emplace(game, create(game));
    return AnyPosition(created.at(game));
}

inline AnyPosition read(const std::string& game, const std::string& text) {
    const taikai_game_rules& rules = start_of(game).game();
    std::array<std::uint64_t, TAIKAI_MAX_POSITION_SIZE / 8> bytes{};
    std::array<char, TAIKAI_ERROR_SIZE> error{};
    if (rules.read(&rules, text.c_str(), bytes.data(), error.data()) == 0) throw std::invalid_argument(error.data());
    return {rules, bytes.data()};
}

inline std::string text_of(const AnyPosition& position) {
    std::array<char, TAIKAI_POSITION_TEXT_SIZE> text;
    position.game().write(&position.game(), position.data(), text.data());
    return text.data();
}

inline std::vector<std::string> move_names(const AnyPosition& position) {
    std::vector<std::string> names;
    std::ranges::transform(position.moves(), std::back_inserter(names),
                           [&](Move move) { return position.move_text(move); });
    return names;
}

inline Move move_named(const AnyPosition& position, const std::string& name) {
    for (const Move move : position.moves())
        if (position.move_text(move) == name) return move;
    throw std::invalid_argument(name + " is not legal in " + text_of(position));
}

// `names` are separated by spaces.
inline AnyPosition played(AnyPosition position, const std::string& names) {
    std::istringstream words(names);
    for (std::string name; words >> name;) position.play(move_named(position, name));
    return position;
}

// Of a finished game.
inline int score_for(int side, const AnyPosition& position) {
    return position.side() == side ? position.final_score() : -position.final_score();
}

struct RandomGames {
    std::array<double, 3> shares{};  // of losses, draws and wins for the side to move
    double plies = 0;
};

inline RandomGames random_games(const AnyPosition& start, int count) {
    Random random(1);
    RandomGames found;
    for (int game = 0; game < count; ++game) {
        AnyPosition position = start;
        for (; !position.is_over(); found.plies += 1.0 / count) position.play(random.pick(position.moves()));
        found.shares.at(1U + static_cast<unsigned>(sign_of(score_for(start.side(), position)))) += 1.0 / count;
    }
    return found;
}

}  // namespace taikai::bundled
