#include <taikai/base/text.hpp>
#include <taikai/store/past_runs.hpp>

#include "batch_rows.hpp"
#include "run_json.hpp"

namespace taikai {
namespace {

void read_outcomes(Database& database, std::vector<PastRun>& runs) {
    if (!database.sql().tableExists("run_outcomes")) return;
    for (SQLite::Statement row(database.sql(), "SELECT run, verdict, games, complete FROM run_outcomes");
         row.executeStep();) {
        const auto run = std::ranges::find(runs, row.getColumn(0).getInt64(), &PastRun::number);
        if (run != runs.end()) run->outcome = {row.getColumn(1).getString(), count_at(row, 2), count_at(row, 3) != 0};
    }
}

// It is stored only as a line of the config.
std::uint64_t max_faults_of(const RunInfo& info) {
    constexpr std::string_view key = "\nmax_faults: ";
    const std::size_t at = info.config.find(key);
    return at == std::string::npos ? default_max_faults
                                   : std::strtoull(info.config.c_str() + at + key.size(), nullptr, 10);
}

void add_batches(Database& database, std::int64_t match, const RunInfo& info, PairEvidence& evidence,
                 PairResult& result) {
    std::vector<std::pair<std::int64_t, std::uint64_t>> batches;  // each with its first game
    SQLite::Statement& row =
        database.cached("SELECT id, first_game FROM batches WHERE match_id = ? ORDER BY first_game, end_game DESC");
    for (bind_all(row, match); row.executeStep();) batches.emplace_back(row.getColumn(0).getInt64(), count_at(row, 1));

    for (const auto& [id, first_game] : batches) {
        const bool opens_match = has_rounds(info.format) && evidence.end() == 0 && first_game == 1;
        if (first_game != evidence.end() && !opens_match) continue;
        Batch batch = read_batch(database, id);
        recover_opening_results(database, id, info, batch);
        evidence.add(batch);
        if (batch.fault) result.faults.add(batch.player_at_fault(), batch.fault->hang);
        if (!batch.fault || !result.faults.stops_pair(max_faults_of(info))) continue;
        result.stop = Stop::faults;
        const std::uint64_t played = evidence.tally().games();
        result.defaulted = std::max(info.games_per_pair.value_or(2 * played + 2), played) - played;
        return;
    }
}

}  // namespace

PastRuns::PastRuns(const std::filesystem::path& folder)
    : database_(std::make_unique<Database>(folder, Database::Access::read)) {
    database_->guarded([&] {
        SQLite::Statement row(
            database_->sql(),
            "SELECT id, started, r.info, e.info FROM runs r JOIN executions e ON run = id ORDER BY id");
        while (row.executeStep()) {
            PastRun& run = runs_.emplace_back(PastRun{row.getColumn(0).getInt64(), row.getColumn(1).getString()});
            try {
                run.info = parse_run_info(row.getColumn(2).getString());
                run.info.execution = parse_execution(row.getColumn(3).getString());
            } catch (const std::exception&) {
                database_->refuse_as_damaged("its description of an earlier run cannot be read");
            }
        }
        read_outcomes(*database_, runs_);
    });
}

PastRuns::~PastRuns() = default;

void PastRuns::for_each_match(const std::function<void(const PastRun&, const PairResult&)>& action) const {
    database_->guarded([&] {
        // Games from after an edit in the middle of a run may be of either version.
        SQLite::Statement row(database_->sql(),
                              "SELECT id, run, a, b FROM matches WHERE key NOT LIKE '% edited %' ORDER BY id");
        while (row.executeStep()) {
            const auto run = std::ranges::lower_bound(runs_, row.getColumn(1).getInt64(), {}, &PastRun::number);
            if (run == runs_.end()) database_->refuse_as_damaged("a match belongs to no run");
            const auto number_of = [&](int column) {
                const std::vector<PlayerInfo>& players = run->info.players;
                const auto found =
                    std::ranges::find(players, valid_utf8(row.getColumn(column).getString()), &PlayerInfo::name);
                if (found == players.end()) database_->refuse_as_damaged("a match names no player");
                return static_cast<std::size_t>(found - players.begin());
            };
            PairResult result{{number_of(2), number_of(3)}};
            PairEvidence evidence(run->info);
            add_batches(*database_, row.getColumn(0).getInt64(), run->info, evidence, result);
            take_evidence(evidence, result);
            result.complete = true;
            if (result.tally.games() > 0) action(*run, result);
        }
    });
}

}  // namespace taikai
