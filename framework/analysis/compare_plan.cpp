#include "compare_plan.hpp"

#include <algorithm>

#include <taikai/players/entrant.hpp>
#include <taikai/players/roles.hpp>

namespace taikai {
namespace {

void add_contenders(ComparePlan& plan, const Entrant& entrant, const std::string& depths_place,
                    std::vector<std::string>& warnings) {
    const std::string& name = entrant.spec.name;
    const std::optional<std::string> param = depth_param(entrant);
    if (plan.depths.empty() || !param) {
        if (!plan.depths.empty())
            warnings.push_back(name + " has no depth parameter, so it searches each position once");
        plan.contenders.push_back({entrant});
        return;
    }
    if (std::ranges::count(entrant.spec.params, *param, &ParamText::name) > 0)
        warnings.push_back("the depths replace the depth that " + name + " was given");
    for (const int depth : plan.depths) plan.contenders.push_back({at_depth(entrant, depth, depths_place), depth});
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

Entrant at_depth(const Entrant& entrant, int depth, const std::string& place) {
    return with_settings(entrant, {{depth_param(entrant).value(), depth_text(depth), place}});
}

ComparePlan plan_comparison(CompareRequest request, std::vector<std::string>& warnings) {
    ComparePlan plan{.name = request.name,
                     .game = request.game,
                     .depths = request.depths,
                     .positions = std::move(request.set.positions),
                     .baseline = request.baseline,
                     .by_ply = request.by_ply,
                     .seed = request.seed};
    warnings.insert(warnings.end(), request.set.warnings.begin(), request.set.warnings.end());
    for (const Entrant& entrant : request.entrants) {
        plan.ais.push_back(entrant.spec.name);
        add_contenders(plan, entrant, request.depths_place, warnings);
    }
    std::ranges::stable_sort(plan.contenders, {},
                             [](const Contender& one) { return one.depth_limit.value_or(to_the_end + 1); });
    start_each_once(plan);
    return plan;
}

}  // namespace taikai
