#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/config/keys.hpp>
#include <taikai/config/parts.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/input/text_file.hpp>

namespace taikai {
namespace {

using yaml::Node;

Node flag_node(const std::string& flag, const std::string& key, const std::string& value) {
    return {Node::Kind::scalar, flag, value, {}, key, flag};
}

// A range may also stand alone, as in 0..100.
Node as_tuned_param(Node entry) {
    if (!entry.is_scalar()) return entry;
    const std::size_t dots = entry.scalar.find("..");
    if (dots == std::string::npos) throw entry.unexpected("a range such as {min: 0, max: 100} or 0..100");
    entry.kind = Node::Kind::map;
    entry.children = {flag_node(entry.place, "min", entry.scalar.substr(0, dots)),
                      flag_node(entry.place, "max", entry.scalar.substr(dots + 2))};
    return entry;
}

TunedParamSpec read_tuned_param(const Node& entry) {
    TunedParamSpec param{.name = entry.key, .place = entry.key_place};
    if (entry.kind == Node::Kind::empty) return param;
    entry.allow_keys(tuned_param_keys);
    const auto number = [&](const char* key) -> std::optional<double> {
        const Node* node = entry.find(key);
        if (node == nullptr) return std::nullopt;
        if (node->text().find_first_of(".eE") != std::string::npos) param.has_only_whole_numbers = false;
        return parse_real(node->text(), node->place);
    };
    param.min = number("min");
    param.max = number("max");
    param.start = number("start");
    param.step = number("step");
    if (const Node* integer = entry.find("integer")) param.is_integer = parse_boolean(integer->text(), integer->place);
    return param;
}

Node with_tune_flags(const Node* given, const TuneFlags& flags) {
    Node tune = given != nullptr ? *given : Node{.kind = Node::Kind::map};
    tune.allow_keys(tune_keys);
    const auto replace = [&](Node node) {
        std::erase_if(tune.children, [&](const Node& old) { return old.key == node.key; });
        tune.kind = Node::Kind::map;
        tune.children.push_back(std::move(node));
    };
    for (const auto& [flag, value] : flags.values)
        replace(flag_node("--" + flag, flag == "match-games" ? "match_games" : flag, value));
    Node params{.kind = Node::Kind::map, .place = "--param", .key = "params"};
    for (const std::string& text : flags.params) {
        const std::size_t equals = text.find('=');
        params.children.push_back(flag_node("--param", text.substr(0, equals), text.substr(equals + 1)));
        if (equals == std::string::npos) params.children.back().kind = Node::Kind::empty;
    }
    if (!flags.params.empty()) replace(std::move(params));
    return tune;
}

PlayerSpec read_tuned_player(const Node& tune, const std::vector<PlayerSpec>& players) {
    const Node* name = tune.find("player");
    if (name == nullptr && players.size() == 1) return players.front();
    if (name == nullptr)
        throw tune.error("there are several players, so say which one to tune, with `player` or --player");
    if (const PlayerSpec* player = find_player(players, name->any_text())) return *player;
    yaml::Names names;
    for (const PlayerSpec& player : players) names.push_back(printable(player.name));
    throw name->error(unknown_name("player", name->scalar, names));
}

// Rounded up, since each opening is played from both seats.
std::uint64_t read_even_games(const Node& tune, const char* key, std::uint64_t fallback) {
    constexpr std::int64_t most = 1'000'000'000;
    const Node* node = tune.find(key);
    const auto games =
        node != nullptr ? static_cast<std::uint64_t>(parse_integer(node->text(), node->place, 1, most)) : fallback;
    return games + games % 2;
}

}  // namespace

TuneConfig read_tuning(Config config, const Node& document, const TuneFlags& flags) {
    constexpr std::uint64_t usual_games_for_each_param = 2'500;
    constexpr std::size_t most_tuned_params = 1'000;
    const Node tune = with_tune_flags(document.find("tune"), flags);
    const Node* params = tune.find("params");
    if (params == nullptr || params->entries().empty()) {
        throw InputError(
            tune.place.empty() ? document.place : tune.place,
            "say what to tune, as in `tune: {params: {weight: {min: 0, max: 100}}}`, or with --param weight=0..100");
    }
    if (params->entries().size() > most_tuned_params)
        throw params->error("this is more than the limit of 1,000 parameters");

    config.players = {read_tuned_player(tune, config.players)};
    TuneConfig tuning{.config = std::move(config)};
    for (const Node& entry : params->entries()) {
        if (std::ranges::count(tuning.params, entry.key, &TunedParamSpec::name) > 0)
            throw InputError(entry.key_place, "the parameter " + in_quotes(entry.key) + " is given twice");
        tuning.params.push_back(read_tuned_param(as_tuned_param(entry)));
    }
    tuning.games =
        read_even_games(tune, "games", usual_games_for_each_param * std::max<std::size_t>(tuning.params.size(), 2));
    tuning.match_games = read_even_games(tune, "match_games", std::clamp<std::uint64_t>(tuning.games / 10, 200, 2'000));
    if (const Node* parallel = tune.find("parallel"))
        tuning.parallel = static_cast<std::uint64_t>(parse_integer(parallel->text(), parallel->place, 1, 100'000));
    return tuning;
}

}  // namespace taikai
