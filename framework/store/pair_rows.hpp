// The current run's pairs and rounds, as both its writer and its readers add them up. Private to this folder.
#pragma once

#include <taikai/store/results.hpp>

#include "database.hpp"

namespace taikai {

// A query of a, b, batch and shown, to which conditions can be added. `c` is the batch's place in the current run.
inline const std::string counted_batch_rows = R"sql(
    SELECT c.a, c.b, c.batch, c.shown FROM current_batches c
    CROSS JOIN current_pairs p ON p.a = c.a AND p.b = c.b
    CROSS JOIN batches ON id = c.batch AND end_game <= game_limit )sql";
inline const std::string in_game_order = " ORDER BY c.a, c.b, c.first_game";

Pair pair_at(const SQLite::Statement& row, Database& database, const RunInfo& info);
inline std::int64_t batch_at(const SQLite::Statement& row) { return row.getColumn(2).getInt64(); }
Batch read_evidence(Database& database, std::int64_t id, const RunInfo& info);

// Without the matches' results.
Rounds read_rounds(Database& database, const RunInfo& info);

// All of the pairs, or `only` one. `planned` gives a pair's games, or nothing for an SPRT without a cap.
void read_pairs(Database& database, const RunInfo& info, const std::optional<Pair>& only,
                const std::function<std::optional<GameRange>(const Pair&)>& planned,
                const std::function<void(const PairResult&)>& action);

}  // namespace taikai
