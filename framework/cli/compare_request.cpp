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

PlayerSpec read_player(const OptionText& text, const std::vector<PlayerSpec>& known) {
    const auto named = std::ranges::find(known, text.value, &PlayerSpec::name);
    return named != known.end() ? *named : parse_ai_text(text.value, std::filesystem::current_path(), text.place);
}

// Each --ai, which may name a player of the config; or else all of its players.
std::vector<PlayerSpec> compared_players(const Arguments& arguments, const std::vector<PlayerSpec>& known,
                                         const std::optional<OptionText>& baseline) {
    std::vector<PlayerSpec> players;
    if (arguments.operand() && !arguments.has("ai")) players = known;
    else arguments.required("ai");
    for (const std::string& text : arguments.all("ai")) players.push_back(read_player({text, "--ai"}, known));
    number_repeated_names(players);
    if (baseline && std::ranges::count(players, baseline->value, &PlayerSpec::name) == 0) {
        PlayerSpec added = read_player(*baseline, known);
        if (std::ranges::count(players, added.name, &PlayerSpec::name) == 0) players.insert(players.begin(), added);
    }
    return players;
}

}  // namespace

Arguments with_config_options(const Arguments& typed, const CompareConfig& config) {
    const bool has_line_or_file = typed.has("moves") || typed.has("board") || typed.has("positions");
    const bool has_positions = has_line_or_file || typed.has("random");
    Arguments all = typed;
    for (const auto& [option, text] : config.options) {
        // Typed positions replace the config's. A count of random ones keeps its plies, and plies keep its count or
        // file.
        if (has_positions && option == "positions") continue;
        if ((has_positions || typed.has("plies")) && (option == "moves" || option == "board")) continue;
        if (has_line_or_file && (option == "random" || option == "plies")) continue;
        all.set_from_config(option, text);
    }
    return all;
}

CompareRequest read_compare_request(const Arguments& arguments, const CompareConfig& config) {
    constexpr std::size_t usual_count = 20;
    const bool game_from_config = !config.players.empty() && !arguments.has("game");
    const Position game = game_from_config ? config.game : read_game(arguments, config.plugin_paths);
    CompareRequest request{.name = arguments.operand() ? std::optional(config.name) : std::nullopt,
                           .game = game,
                           .by_ply = arguments.has("by-ply"),
                           .seed = read_seed(arguments)};
    request.set = read_positions(arguments, game, usual_count, game.survey().midgame_plies)
                      .value_or(single_position(Line(game), ""));
    if (const std::optional<OptionText> depths = arguments.with_place("depths")) {
        request.depths = parse_depths(*depths);
        request.depths_place = depths->place;
    }

    const std::optional<OptionText> baseline = arguments.with_place("baseline");
    const std::vector<PlayerSpec> players = compared_players(arguments, config.players, baseline);
    if (baseline) request.baseline = read_player(*baseline, players).name;
    const Catalog catalog = read_catalog(arguments, config.plugin_paths);
    for (const PlayerSpec& player : players) request.entrants.push_back(resolve_player(player, game, catalog));
    apply_limit_flags(arguments, request.entrants);
    return request;
}

}  // namespace taikai::cli
