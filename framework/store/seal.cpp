#include "seal.hpp"

#include <span>

#include <fmt/format.h>
#include <sqlite3.h>

#include "checksum.hpp"

namespace taikai {
namespace {

constexpr std::string_view seal_field = R"(,"seal":")";
constexpr std::size_t seal_size = seal_field.size() + 16 + 2;

struct SealedTable {
    const char* name;
    int key_columns;     // the leading integers by which readers search it
    const char* linked;  // what readers join to a row, which is {0}
};

// A join drops a damaged row without a word, before its own checksum can be tested.
constexpr const char* batch_links =
    ", (SELECT end_game FROM batches WHERE id = {0}.batch), (SELECT checksum FROM batches WHERE id = {0}.batch)"
    ", (SELECT checksum FROM batch_games WHERE batch = {0}.batch)"
    ", (SELECT kind FROM batch_forfeits WHERE batch = {0}.batch)";

constexpr std::array sealed_tables{SealedTable{"current_players", 1, ""}, SealedTable{"current_pairs", 2, ""},
                                   SealedTable{"current_batches", 3, batch_links},
                                   SealedTable{"current_move_names", 0, ""}, SealedTable{"current_matches", 2, ""}};

// The values that are sealed of one row, as SQL.
std::string sealed_values(Database& database, const SealedTable& table, const std::string& row) {
    std::string values;
    SQLite::Statement columns(database.sql(), fmt::format("PRAGMA table_info({})", table.name));
    while (columns.executeStep()) values += fmt::format("{}.\"{}\", ", row, columns.getColumn(1).getString());
    return values + fmt::format("'{}'", table.name) + fmt::format(fmt::runtime(table.linked), row);
}

void add_value(Checksum& sum, sqlite3_value* value) {
    const int type = sqlite3_value_type(value);
    sum.add(static_cast<std::uint64_t>(type));
    if (type == SQLITE_INTEGER) return sum.add(static_cast<std::uint64_t>(sqlite3_value_int64(value)));
    const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
    sum.add(std::string_view(bytes, static_cast<std::size_t>(sqlite3_value_bytes(value))));
}

// The SQL function seal_row(sign, values...). Rows are summed, so that one can be taken out again.
void seal_row(sqlite3_context* context, int count, sqlite3_value** arguments) {
    Checksum row;
    for (sqlite3_value* value : std::span(arguments, static_cast<std::size_t>(count)).subspan(1)) add_value(row, value);
    std::uint64_t& sum = *static_cast<std::uint64_t*>(sqlite3_user_data(context));
    sum += static_cast<std::uint64_t>(sqlite3_value_int64(arguments[0])) * row.value();
}

// From now on seal_row() adds to `sum`, beginning with the last run's own row.
void start_sum(Database& database, std::uint64_t& sum) {
    database.sql().createFunction("seal_row", -1, false, &sum, seal_row);
    database.sql().exec(
        "SELECT seal_row(1, id, started, epoch, info) FROM (SELECT * FROM runs ORDER BY id DESC LIMIT 1)");
}

void follow_changes(Database& database, const SealedTable& table) {
    const std::string add = fmt::format("SELECT seal_row(1, {});", sealed_values(database, table, "new"));
    const std::string remove = fmt::format("SELECT seal_row(-1, {});", sealed_values(database, table, "old"));
    const auto after = [&](const char* change, const std::string& action) {
        database.sql().exec(fmt::format("CREATE TEMP TRIGGER seal_{0}_{1} AFTER {1} ON main.{0} BEGIN {2} END",
                                        table.name, change, action));
    };
    after("INSERT", add);
    after("DELETE", remove);
    after("UPDATE", remove + add);
}

// A sum cannot show that two pages have traded places, but the order of the keys does.
void sum_in_order(Database& database, const SealedTable& table) {
    const std::string values = sealed_values(database, table, "t");
    SQLite::Statement rows(database.sql(), fmt::format("SELECT *, seal_row(1, {}) FROM {} t", values, table.name));
    std::array<std::int64_t, 3> last_key{-1};
    while (rows.executeStep()) {
        std::array<std::int64_t, 3> key{};
        for (int column = 0; column < table.key_columns; ++column)
            key.at(static_cast<std::size_t>(column)) = rows.getColumn(column).getInt64();
        if (table.key_columns > 0 && key <= last_key)
            database.refuse_as_damaged(fmt::format("the rows of {} are out of order", table.name));
        last_key = key;
    }
}

// `fields` is the execution's JSON without its closing brace.
std::string with_seal(std::string_view fields, std::uint64_t rows) {
    Checksum sum;
    sum.add_all(rows, fields);
    return fmt::format("{}{}{:016x}\"}}", fields, seal_field, sum.value());
}

}  // namespace

Seal::Seal(Database& database) {
    // Without this, a row that REPLACE removes fires no trigger.
    database.sql().exec("PRAGMA recursive_triggers = ON");
    start_sum(database, sum_);
    for (const SealedTable& table : sealed_tables) follow_changes(database, table);
}

std::string Seal::on(std::string_view execution) const { return seal_execution(execution, sum_); }

std::string seal_execution(std::string_view execution, std::uint64_t rows) {
    return with_seal(execution.substr(0, execution.size() - 1), rows);
}

bool has_seal(std::string_view stored_execution) {
    return stored_execution.size() > seal_size &&
           stored_execution.substr(stored_execution.size() - seal_size).starts_with(seal_field);
}

std::uint64_t check_seal(Database& database, std::string_view stored_execution) {
    std::uint64_t sum = 0;
    start_sum(database, sum);
    // A file of an earlier format lacks the later tables.
    for (const SealedTable& table : sealed_tables)
        if (database.sql().tableExists(table.name)) sum_in_order(database, table);
    if (stored_execution != with_seal(stored_execution.substr(0, stored_execution.size() - seal_size), sum))
        database.refuse_as_damaged("the run's description, pairs or batches are not as they were stored");
    return sum;
}

}  // namespace taikai
