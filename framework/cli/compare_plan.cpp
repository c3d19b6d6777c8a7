#include "compare_plan.hpp"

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
    std::multiset<std::string> names;
    for (const std::string& text : arguments.all("ai")) {
        std::string& name = players.emplace_back(look_up(text, "--ai")).name;
        names.insert(name);
        if (names.count(name) > 1) name += "#" + std::to_string(names.count(name));
    }
    if (baseline && std::ranges::count(players, baseline->value, &PlayerSpec::name) == 0) {
        PlayerSpec added = look_up(baseline->value, baseline->place);
        if (std::ranges::count(players, added.name, &PlayerSpec::name) == 0) players.insert(players.begin(), added);
    }
    return players;
}

// A script declares no parameters, so it is trusted to read `depth`.
bool takes_depth(const Entrant& entrant) {
    return entrant.is_engine() ? entrant.spec.protocol == Protocol::jsonl : entrant.setting("depth") != nullptr;
}

Entrant at_depth(const Entrant& entrant, int depth, const std::string& place, const Catalog& catalog) {
    PlayerSpec spec = entrant.spec;
    std::erase_if(spec.params, [](const ParamText& param) { return param.name == "depth"; });
    spec.params.push_back({"depth", depth_text(depth), place});
    return resolve_player(spec, entrant.game, catalog);
}

void add_contenders(ComparePlan& plan, const std::vector<Entrant>& entrants, const std::optional<OptionText>& depths,
                    const Catalog& catalog, std::vector<std::string>& warnings) {
    for (const Entrant& entrant : entrants) {
        const std::string& name = plan.ais.emplace_back(entrant.spec.name);
        const bool scores_like_files = !entrant.is_engine() && entrant.ai.name == solver_name;
        if (!depths || !takes_depth(entrant)) {
            if (depths) warnings.push_back(name + " has no depth parameter, so it searches each position once");
            plan.contenders.push_back({entrant, std::nullopt, scores_like_files});
            continue;
        }
        if (std::ranges::count(entrant.spec.params, "depth", &ParamText::name) > 0)
            warnings.push_back("the depths replace the depth that " + name + " was given");
        for (const int depth : plan.depths)
            plan.contenders.push_back({at_depth(entrant, depth, depths->place, catalog), depth, scores_like_files});
    }
    std::ranges::stable_sort(plan.contenders, {},
                             [](const Contender& one) { return one.depth_limit.value_or(to_the_end + 1); });
}

// With a depth, since a script may need one.
void start_each_once(const ComparePlan& plan) {
    std::vector<Entrant> entrants;
    entrants.reserve(plan.ais.size());
    for (const std::string& ai : plan.ais)
        entrants.push_back(std::ranges::find(plan.contenders, ai, &Contender::name)->entrant);
    for (const std::optional<StartError>& error : check_start(entrants))
        if (error) throw StartError(*error);
}

}  // namespace

ComparePlan read_compare_plan(const Arguments& arguments, const Choices& choices, const CompareConfig& config,
                              std::vector<std::string>& warnings) {
    constexpr std::size_t usual_count = 20;
    const bool game_from_config = !config.players.empty() && !arguments.has("game");
    ComparePlan plan{.name = arguments.operand() ? std::optional(config.name) : std::nullopt,
                     .game = game_from_config ? config.game : read_game(arguments),
                     .by_ply = choices.find("by-ply").has_value(),
                     .seed = choices.seed()};
    PositionSet set = choices.positions(plan.game, usual_count, plan.game.is<TicTacToe>() ? 3 : 10)
                          .value_or(single_position(Line(plan.game), ""));
    plan.positions = std::move(set.positions);
    warnings = std::move(set.warnings);
    const std::optional<OptionText> depths = choices.find("depths");
    if (depths) plan.depths = parse_depths(*depths);

    const std::optional<OptionText> baseline = choices.find("baseline");
    const std::vector<PlayerSpec> players = compared_players(arguments, config.players, baseline);
    if (baseline) {
        const bool named = std::ranges::count(players, baseline->value, &PlayerSpec::name) > 0;
        plan.baseline =
            named ? baseline->value : parse_ai_text(baseline->value, std::filesystem::current_path(), "").name;
    }
    const Catalog catalog = read_catalog(arguments, config.plugin_paths);
    std::vector<Entrant> entrants;
    entrants.reserve(players.size());
    for (const PlayerSpec& player : players) entrants.push_back(resolve_player(player, plan.game, catalog));
    apply_limit_flags(arguments, entrants);
    add_contenders(plan, entrants, depths, catalog, warnings);
    start_each_once(plan);
    return plan;
}

}  // namespace taikai::cli
