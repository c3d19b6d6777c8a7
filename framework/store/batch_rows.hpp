// A batch as rows of results.db. Private to this folder.
#pragma once

#include <taikai/store/batch.hpp>
#include <taikai/store/run_info.hpp>

#include "database.hpp"

namespace taikai {

// Returns the batch's id.
std::int64_t insert_batch(Database& database, std::int64_t match, const Batch& batch);

// All but `games` and `records`, which are large and often not needed. These refuse a batch whose checksum fails.
Batch read_batch(Database& database, std::int64_t id);
void read_packed_games(Database& database, std::int64_t id, Batch& batch);
// Returns whether it has any. The file must be of format 3 or later.
bool read_records(Database& database, std::int64_t id, Batch& batch);
// A batch of format 1 has no `opening_results`, so they are worked out from the games that it kept.
void recover_opening_results(Database& database, std::int64_t id, const RunInfo& info, Batch& batch);

}  // namespace taikai
