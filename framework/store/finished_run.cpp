#include <taikai/store/finished_run.hpp>

#include "database.hpp"
#include "run_json.hpp"
#include "seal.hpp"

namespace taikai {
namespace {

// Nothing unless each pair has all its games.
std::optional<std::uint64_t> games_if_finished(SQLite::Database& sql) {
    const auto number = [&](const char* query) { return sql.execAndGet(query).getInt64(); };
    const std::int64_t planned = number("SELECT sum(game_limit) FROM current_pairs");
    const std::int64_t counted = number(
        "SELECT sum(end_game - c.first_game) FROM current_batches c CROSS JOIN current_pairs USING (a, b) "
        "CROSS JOIN batches ON id = batch AND end_game <= game_limit");
    return counted == planned ? std::optional(static_cast<std::uint64_t>(counted)) : std::nullopt;
}

// A release that plays other games from the same config has other keys.
bool has_first_match(SQLite::Database& sql, const std::string& key) {
    SQLite::Statement row(sql,
                          "SELECT key FROM (SELECT batch FROM current_batches LIMIT 1) "
                          "JOIN batches b ON b.id = batch JOIN matches m ON m.id = match_id");
    return row.executeStep() && row.getColumn(0).getString() == key;
}

}  // namespace

std::optional<Execution> repeat_finished_run(const std::filesystem::path& folder, const RunInfo& info,
                                             const std::string& first_match_key, Execution execution) {
    if (!std::filesystem::exists(folder / "results.db")) return std::nullopt;
    Database database(folder, Database::Access::amend);
    return database.guarded([&]() -> std::optional<Execution> {
        SQLite::Database& sql = database.sql();
        SQLite::Transaction transaction(sql);
        SQLite::Statement last(sql,
                               "SELECT id, r.info, e.info FROM runs r JOIN executions e ON run = id ORDER BY id DESC");
        if (!last.executeStep() || last.getColumn(1).getString() != run_info_json(info)) return std::nullopt;
        const std::int64_t run = last.getColumn(0).getInt64();
        const std::string stored = last.getColumn(2).getString();
        last.reset();
        if (!has_seal(stored)) return std::nullopt;
        const std::uint64_t sealed_rows = check_seal(database, stored);

        // One kind of incident, an edit during the run, makes games unfit for reuse.
        if (parse_execution(stored).incidents != execution.incidents) return std::nullopt;
        const std::optional<std::uint64_t> games = games_if_finished(sql);
        if (!games || !has_first_match(sql, first_match_key)) return std::nullopt;

        execution.games_reused = *games;
        const std::string sealed = seal_execution(execution_json(execution), sealed_rows);
        database.execute("UPDATE executions SET info = ? WHERE run = ?", sealed, run);
        transaction.commit();
        return execution;
    });
}

}  // namespace taikai
