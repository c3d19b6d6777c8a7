#include <fmt/format.h>

#include <taikai/base/digest.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/plan/old_openings.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/store/finished_run.hpp>
#include <taikai/summary/history.hpp>
#include <taikai/tournament/run.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;

std::size_t threads_for(const Config& config, const Cluster* cluster) {
    if (config.threads > 0) return static_cast<std::size_t>(config.threads);
    return static_cast<std::size_t>(cluster != nullptr ? cluster->fair_threads() : available_cores());
}

// For this run's copies of the plugins, in place of any that a killed run left.
fs::path empty_plugin_folder(const fs::path& results) {
    fs::path folder = fs::absolute(results / ".plugins");
    std::error_code error;
    fs::remove_all(folder, error);
    fs::create_directory(folder, error);
    if (error)
        throw std::runtime_error(
            fmt::format("{}: cannot write results here: {}", shown_path(results), error.message()));
    return folder;
}

// The last log is kept beside the new one, since a rerun that plays nothing would otherwise erase it.
fs::path start_log(const fs::path& folder, const std::string& name) {
    fs::path log = fs::absolute(folder / (name + ".log"));
    std::error_code ignored;
    fs::rename(log, folder / (name + ".previous.log"), ignored);
    return log;
}

int ranks_of(const RunOptions& options) { return options.cluster != nullptr ? options.cluster->ranks() : 1; }

// With fewer pairs the usual way is quick, and it also checks every stored game.
bool repeat_if_finished(const Plan& plan, const RunOptions& options, const WorkerPool& pool,
                        const RunObserver& observer) {
    constexpr std::size_t fewest_pairs = 10'000;
    if (has_rounds(plan.info().format)) return false;
    const std::vector<Pair> pairs = plan.pairs();
    if (options.fresh || pairs.size() < fewest_pairs) return false;
    Execution execution = plan.info().execution;
    execution.threads = static_cast<int>(pool.threads());
    execution.ranks = ranks_of(options);
    const std::string key = plan.match_key(pairs.front().a, pairs.front().b);
    const std::optional<Execution> repeated = repeat_finished_run(options.folder, plan.info(), key, execution);
    if (repeated) observer.started(*repeated);
    return repeated.has_value();
}

}  // namespace

fs::path default_folder(const std::string& name) {
    constexpr std::size_t longest = 100;
    std::string safe = valid_utf8(name.substr(0, longest));
    for (char& c : safe) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < 0x80 && std::isalnum(byte) == 0 && std::string_view("-_.+ ").find(c) == std::string_view::npos)
            c = '_';
    }
    if (safe.empty() || safe.front() == '.' || safe.front() == '-') safe.insert(safe.begin(), '_');
    // So that two names that were mended alike do not share a folder.
    if (safe != name) safe += fmt::format("-{:.6}", digest_text(name));
    return fs::path("reports") / safe;
}

bool with_workers(Plan& plan, const RunOptions& options, const std::function<bool(WorkerPool&)>& play) {
    const auto copies = ScratchFolder::adopt(empty_plugin_folder(options.folder));
    const fs::path log = start_log(options.folder, "ai");
    plan.prepare(copies.path(), log, options.folder);
    auto own = std::make_unique<LocalPool>(plan, threads_for(plan.config(), options.cluster), log);
    const std::unique_ptr<WorkerPool> pool =
        options.cluster != nullptr ? options.cluster->gather(plan, std::move(own)) : std::move(own);
    return play(*pool);
}

bool play_missing_games(const Plan& plan, const RunOptions& options, WorkerPool& pool, const RunObserver& observer) {
    Recorder recorder(options.folder, plan.info(), options.fresh, current_outcome(options.folder));
    Supervisor supervisor(plan, recorder, pool, ranks_of(options));
    observer.started(supervisor.execution());
    return supervisor.run(observer.progressed);
}

bool run_tournament(Plan& plan, const RunOptions& options, const RunObserver& observer) {
    const FolderLock lock(options.folder);
    const bool finished = with_workers(plan, options, [&](WorkerPool& pool) {
        return repeat_if_finished(plan, options, pool, observer) || play_missing_games(plan, options, pool, observer);
    });
    observer.ended();
    return finished;
}

void assist_tournament(Cluster& cluster, const std::function<Config()>& load,
                       const std::function<fs::path(const Config&)>& folder_of) {
    const std::optional<Cluster::Briefing> briefing = cluster.await_briefing();
    if (!briefing) return;
    std::optional<ScratchFolder> copies;
    std::optional<Plan> plan;
    try {
        copies.emplace();
        Config config = load();
        if (briefing->keeps_old_openings) keep_old_default_openings(config);
        plan.emplace(std::move(config));
        plan->prepare(copies->path(), {}, folder_of(plan->config()));
    } catch (const std::runtime_error& error) {
        return cluster.decline(error.what());
    }
    const fs::path log = start_log(folder_of(plan->config()), fmt::format("ai-rank{}", cluster.rank()));
    LocalPool pool(*plan, threads_for(plan->config(), &cluster), log);
    cluster.serve(*plan, pool);
}

}  // namespace taikai
