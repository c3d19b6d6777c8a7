#include <algorithm>

#include <fmt/format.h>

#include <taikai/players/engine_params.hpp>
#include <taikai/players/roles.hpp>
#include <taikai/sdk/implied_roles.hpp>

namespace taikai {
namespace {

// A bundled one comes first, so that a solver in the making does not become the judge of other AIs.
const AiInfo* find_solver(const Position& game, const Catalog& catalog) {
    const AiInfo* found = nullptr;
    for (const AiInfo& ai : catalog.ais()) {
        if (!ai.has_flag(TAIKAI_SOLVER) || !ai.plays(game)) continue;
        if (found == nullptr || ai.is_bundled()) found = &ai;
    }
    return found;
}

}  // namespace

std::uint32_t param_role(const AiInfo& ai, std::string_view name) {
    const auto found = std::ranges::find(ai.params, name, &ParamInfo::name);
    const ParamInfo param = found != ai.params.end() ? *found : ParamInfo();
    if (param.role != TAIKAI_ROLE_UNSTATED) return param.role;
    const std::uint32_t role = implied::param_role(name, param.choices);
    // Only effort is a role that several parameters can have.
    const bool taken = role != TAIKAI_ROLE_EFFORT && std::ranges::count(ai.params, role, &ParamInfo::role) > 0;
    return taken ? std::uint32_t{TAIKAI_ROLE_OTHER} : role;
}

const Setting* setting_with_role(const Entrant& entrant, std::uint32_t role) {
    for (const Setting& setting : entrant.settings)
        if (param_role(entrant.ai, setting.name) == role) return &setting;
    return nullptr;
}

std::optional<std::string> depth_param(const Entrant& entrant) {
    if (std::string name(implied::depth_name); entrant.is_engine() && has_place_for(entrant.spec, name)) return name;
    const Setting* const depth = setting_with_role(entrant, TAIKAI_ROLE_DEPTH);
    return depth != nullptr ? std::optional(depth->name) : std::nullopt;
}

std::optional<Entrant> without_shortcuts(const Entrant& entrant) {
    std::vector<ParamText> changes;
    for (const Setting& setting : entrant.settings) {
        const auto param = std::ranges::find(entrant.ai.params, setting.name, &ParamInfo::name);
        if (param == entrant.ai.params.end() || param->role != TAIKAI_ROLE_SHORTCUT || !setting.text) continue;
        if (param->type == TAIKAI_PARAM_BOOLEAN && setting.number != 0) changes.push_back({param->name, "false"});
        if (param->type == TAIKAI_PARAM_CHOICE && *setting.text != param->choices.front())
            changes.push_back({param->name, param->choices.front()});
    }
    return changes.empty() ? std::nullopt : std::optional(with_settings(entrant, changes));
}

std::optional<Entrant> unbounded_solver(const Position& game, const Catalog& catalog) {
    const AiInfo* const solver = find_solver(game, catalog);
    if (solver == nullptr) return std::nullopt;
    PlayerSpec spec{.name = "the solver", .ai = solver->name};
    for (const ParamInfo& param : solver->params)
        if (param.role == TAIKAI_ROLE_PROOF_LIMIT) spec.params.push_back({param.name, fmt::to_string(param.max)});
    spec.limits.timeout = std::chrono::years(1);
    return resolve_player(spec, game, catalog);
}

std::optional<Entrant> usual_judge(const Position& game, const Catalog& catalog) {
    const auto judge = std::ranges::find_if(catalog.ais(), [&](const AiInfo& ai) {
        return ai.is_bundled() && ai.has_flag(TAIKAI_JUDGE) && ai.plays(game);
    });
    if (judge == catalog.ais().end()) return std::nullopt;
    PlayerSpec spec{.name = judge->name, .ai = judge->name};
    spec.plugin = judge->file;  // a user's AI may have its name
    return resolve_player(spec, game, catalog);
}

std::optional<Entrant> exact_search(const Position& game, const Catalog& catalog, std::uint64_t most_nodes) {
    const auto search = std::ranges::find_if(catalog.ais(), [&](const AiInfo& ai) {
        return ai.is_bundled() && ai.has_flag(TAIKAI_SUGGESTED) && ai.plays(game);
    });
    if (search == catalog.ais().end()) return std::nullopt;
    PlayerSpec spec{.name = "the exact search", .ai = search->name};
    spec.plugin = search->file;  // a user's AI may have its name
    for (const auto& [name, value] : {std::pair{"table", "true"}, {"order", "table+killers+history"}})
        if (param_role(*search, name) == TAIKAI_ROLE_EFFORT) spec.params.push_back({name, value});
    spec.limits.nodes = most_nodes;
    return resolve_player(spec, game, catalog);
}

}  // namespace taikai
