#include <taikai/plan/old_openings.hpp>
#include <taikai/store/results.hpp>

namespace taikai {

bool has_old_default_openings(const std::filesystem::path& folder, const Config& config) {
    if (!config.openings.by_default || !config.openings.fresh) return false;
    bool found = false;
    try {
        Results(folder, Results::Check::none).for_each_run([&](const RunInfo& run) {
            if (run.game != config.game || run.seed != config.seed) return true;
            found = run.from_release_1 && run.openings == "4 random plies";
            const bool moved_on = run.opening_supply.kind == OpeningSupply::Kind::fresh;
            return !found && !moved_on;
        });
    } catch (const std::exception&) {
        return false;  // there are no results, or the run itself will say what is wrong with them
    }
    return found;
}

void keep_old_default_openings(Config& config) {
    config.openings = {.random_plies = 4, .by_default = true};
    config.warnings.emplace_back(
        "An earlier release began this folder, so it keeps that release's 4 random plies. For openings that never "
        "repeat, add "
        "`--openings auto`, which plays all games anew");
}

}  // namespace taikai
