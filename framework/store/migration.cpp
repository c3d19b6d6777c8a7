#include <fmt/format.h>

#include "database.hpp"
#include "schema.hpp"

namespace taikai {
namespace {

// The first leads from format 1 to format 2.
constexpr std::array<const char*, schema_version - 1> migration_steps{R"sql(
ALTER TABLE batches ADD COLUMN opening_results BLOB;
ALTER TABLE batches ADD COLUMN a_delayed_moves INTEGER;
ALTER TABLE batches ADD COLUMN b_delayed_moves INTEGER;
)sql",
                                                                      schema_tables_of_format_3};

}  // namespace

void migrate(Database& database) {
    SQLite::Database& sql = database.sql();
    const int version = sql.execAndGet("PRAGMA user_version").getInt();
    if (version == schema_version) return;
    // By name, since a user may have added views of their own.
    for (const char* view : schema_view_names) sql.exec(fmt::format("DROP VIEW IF EXISTS {}", view));
    for (int from = version; from < schema_version; ++from)
        sql.exec(migration_steps.at(static_cast<std::size_t>(from - 1)));
    sql.exec(schema_views);
    sql.exec(fmt::format("PRAGMA user_version = {}", schema_version));
}

}  // namespace taikai
