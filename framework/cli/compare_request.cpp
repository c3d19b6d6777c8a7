#include "compare_request.hpp"

#include <algorithm>
#include <set>

#include <taikai/base/text.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/input/text_file.hpp>

namespace taikai::cli {
namespace {

// Such as 1..8, or 2,4,end.
std::vector<int> parse_depths(const OptionText& text) {
    const auto plies = [&](std::string_view number) {
        return static_cast<int>(parse_integer(trimmed(number), text.place, 1, to_the_end));
    };
    std::set<int> depths;
    for (const std::string& part : split(text.value, ',')) {
        const std::size_t dots = part.find("..");
        if (dots == std::string::npos) {
            depths.insert(lower_case(trimmed(part)) == "end" ? to_the_end : plies(part));
            continue;
        }
        const int low = plies(part.substr(0, dots));
        const int high = plies(part.substr(dots + 2));
        if (low > high) throw InputError(text.place, "the range " + in_quotes(part) + " runs backwards");
        for (int depth = low; depth <= high; ++depth) depths.insert(depth);
    }
    return {depths.begin(), depths.end()};
}

// Each --ai, which may name a player of the config; or else all of its players.
std::vector<PlayerSpec> compared_players(const Arguments& arguments, const std::vector<PlayerSpec>& known,
                                         const std::optional<OptionText>& baseline) {
    const auto look_up = [&](const std::string& text, const std::string& place) {
        const auto named = std::ranges::find(known, text, &PlayerSpec::name);
        return named != known.end() ? *named : parse_ai_text(text, std::filesystem::current_path(), place);
    };
    std::vector<PlayerSpec> players;
    if (arguments.operand() && !arguments.has("ai")) players = known;
    else arguments.required("ai");
    for (const std::string& text : arguments.all("ai")) players.push_back(look_up(text, "--ai"));
    number_repeated_names(players);
    if (baseline && std::ranges::count(players, baseline->value, &PlayerSpec::name) == 0) {
        PlayerSpec added = look_up(baseline->value, baseline->place);
        if (std::ranges::count(players, added.name, &PlayerSpec::name) == 0) players.insert(players.begin(), added);
    }
    return players;
}

}  // namespace

CompareRequest read_compare_request(const Arguments& arguments, const Choices& choices, const CompareConfig& config) {
    constexpr std::size_t usual_count = 20;
    const bool game_from_config = !config.players.empty() && !arguments.has("game");
    const Position game = game_from_config ? config.game : read_game(arguments);
    CompareRequest request{.name = arguments.operand() ? std::optional(config.name) : std::nullopt,
                           .game = game,
                           .by_ply = choices.find("by-ply").has_value(),
                           .seed = choices.seed()};
    request.set = choices.positions(game, usual_count, game.description().midgame_plies)
                      .value_or(single_position(Line(game), ""));
    if (const std::optional<OptionText> depths = choices.find("depths")) {
        request.depths = parse_depths(*depths);
        request.depths_place = depths->place;
    }

    const std::optional<OptionText> baseline = choices.find("baseline");
    const std::vector<PlayerSpec> players = compared_players(arguments, config.players, baseline);
    if (baseline) {
        const bool named = std::ranges::count(players, baseline->value, &PlayerSpec::name) > 0;
        request.baseline =
            named ? baseline->value : parse_ai_text(baseline->value, std::filesystem::current_path(), "").name;
    }
    const Catalog catalog = read_catalog(arguments, config.plugin_paths);
    for (const PlayerSpec& player : players) request.entrants.push_back(resolve_player(player, game, catalog));
    apply_limit_flags(arguments, request.entrants);
    return request;
}

}  // namespace taikai::cli
