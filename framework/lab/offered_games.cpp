#include <algorithm>

#include <taikai/base/error.hpp>
#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/lab/offered_games.hpp>
#include <taikai/lab/params.hpp>
#include <taikai/players/game_catalog.hpp>
#include <taikai/store/results.hpp>

namespace taikai::lab {
namespace {

std::optional<Position> game_of_results(const Options& options) {
    if (options.results.empty()) return std::nullopt;
    Position game = Results(options.results).info().game;
    if (!is_absent(game)) return game;
    return reopen_game(loaded_game(game)->source, options.results, options.plugin_paths, StoredRules::unchanged);
}

ParamText read_param(const std::string& text, const GameInfo& game, const std::vector<ParamText>& given) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) throw InputError("game", "expected key=value, but found '" + text + "'");
    ParamText param{std::string(trimmed(text.substr(0, equals))), std::string(trimmed(text.substr(equals + 1))),
                    "game"};
    const auto declared = std::ranges::find(game.params, param.name, &ParamInfo::name);
    if (declared == game.params.end()) throw InputError("game", game.name + " has no parameter '" + param.name + "'");
    const auto is_same = [&](const ParamText& own) { return own.name == param.name && own.value == param.value; };
    if (!is_open_to_requests(*declared) && std::ranges::none_of(given, is_same)) {
        throw InputError("game", "'" + param.name + "' could name a file, so only the command line may set it: " +
                                     "taikai serve --game " + game.name + ":" + param.name + "=...");
    }
    return param;
}

}  // namespace

std::string declared_name(const Position& game) { return std::string(game.game().substr(0, game.game().find(':'))); }

OfferedGames::OfferedGames(const Options& options) {
    const std::optional<Position> stored = game_of_results(options);
    first_ = options.game.value_or(stored.value_or(Position()));
    const GameCatalog catalog(options.plugin_paths);
    for (const Position& game : all_games()) {
        const auto resizes_it = [&](const GameInfo& info) { return info.is_bundled() && info.name == game.game(); };
        const auto sizes = std::ranges::find_if(catalog.games(), resizes_it);
        GameInfo info = sizes != catalog.games().end() ? *sizes : GameInfo{.name = std::string(game.game())};
        info.title = game.title();
        offer(info);
    }
    if (options.game) offer_opened(*options.game);
    if (stored) offer_opened(*stored);
    for (const GameInfo& info : catalog.games()) offer(info);
}

// The first to claim a name keeps it.
void OfferedGames::offer(const GameInfo& info, std::vector<ParamText> given) {
    const auto has_its_name = [&](const Offer& offer) { return offer.info.name == info.name; };
    if (std::ranges::none_of(offers_, has_its_name)) offers_.push_back({info, std::move(given)});
}

void OfferedGames::offer_opened(const Position& game) {
    const LoadedGame* loaded = loaded_game(game);
    if (loaded == nullptr) return;
    std::vector<ParamText> given;
    for (const Setting& setting : loaded->source.settings)
        if (setting.given) given.push_back({setting.name, setting.text.value_or(""), "game"});
    offer(find_game_in_file(loaded->source.file, loaded->source.name, ""), std::move(given));
    opened_.emplace(loaded->name, game);
}

std::vector<std::string> OfferedGames::names() const {
    std::vector<std::string> names;
    names.reserve(offers_.size());
    for (const Offer& offer : offers_) names.push_back(offer.info.name);
    return names;
}

nlohmann::json OfferedGames::describe() const {
    nlohmann::json list = nlohmann::json::array();
    for (const auto& [info, given] : offers_) {
        nlohmann::json params = nlohmann::json::array();
        for (const ParamInfo& param : info.params)
            if (is_open_to_requests(param)) params.push_back(describe_param(param, param.default_value.value_or("")));
        list.push_back({{"name", info.name},
                        {"title", info.title.empty() ? info.name : info.title},
                        {"description", info.description},
                        {"params", params}});
    }
    return list;
}

const OfferedGames::Offer& OfferedGames::find(const std::string& name) const {
    const std::optional<Position> built_in = find_game(name);
    const std::string wanted(built_in ? built_in->game() : name);
    for (const Offer& offer : offers_)
        if (offer.info.name == wanted) return offer;
    for (const Offer& offer : offers_)
        if (offer.info.answers_to(wanted)) return offer;
    throw InputError("game",
                     "the lab has no game '" + name + "'; start it with --game or --plugin-path to add your own");
}

Position OfferedGames::open(const std::string& text) {
    if (const std::optional<Position> built_in = find_game(text)) return *built_in;
    {
        const std::scoped_lock lock(mutex_);
        if (const auto known = opened_.find(text); known != opened_.end()) return known->second;
    }
    const std::size_t colon = text.find(':');
    const Offer& offer = find(text.substr(0, colon));
    std::vector<ParamText> params;
    if (colon != std::string::npos)
        for (const std::string& part : split(text.substr(colon + 1), ','))
            params.push_back(read_param(part, offer.info, offer.given));

    const Position game = open_game(source_of(offer.info, params, "game"), "game");
    const std::scoped_lock lock(mutex_);
    return opened_.emplace(game.game(), game).first->second;
}

}  // namespace taikai::lab
