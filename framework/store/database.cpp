#include "database.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <sqlite3.h>

#include <taikai/base/error.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>

#include "schema.hpp"

namespace taikai {
namespace {

std::string io_problem(const SQLite::Exception& error) {
    switch (error.getExtendedErrorCode()) {
        case SQLITE_IOERR_LOCK:
        case SQLITE_IOERR_RDLOCK:
        case SQLITE_IOERR_UNLOCK:
        case SQLITE_IOERR_CHECKRESERVEDLOCK:
        case SQLITE_IOERR_SHMLOCK: return "its file system failed to lock it";
        case SQLITE_IOERR_SHMMAP: return "its file system cannot map files into memory; use a folder on another";
        case SQLITE_IOERR_READ: return "its disk failed to read it";
        default: return fmt::format("{}; the disk may be full, or a quota or file size limit reached", error.what());
    }
}

}  // namespace

Database::Database(const std::filesystem::path& folder, Access access)
    : file_(std::filesystem::absolute(folder / "results.db").lexically_normal()), connection_(file_) {
    const auto no_results = [&] {
        return InputError(shown_path(folder), "there are no results here; give the folder that `taikai run` wrote");
    };
    if (access == Access::read && !std::filesystem::is_regular_file(file_)) throw no_results();
    guarded([&] {
        if (access == Access::read) connection_.open_to_read();
        else connection_.open_to_write();
        const bool blank = is_blank();
        if (blank && access == Access::read) throw no_results();
        if (!blank) check_version();
        if (access == Access::read) return;
        if (!blank) size_cache();
        // A statement with a trigger saves the pages that it changes, which would otherwise go through a file.
        sql().exec("PRAGMA temp_store = MEMORY");
        if (access == Access::write) check_structure();
        connection_.choose_journal();
        if (blank) create();
    });
}

bool Database::is_blank() {
    if (sql().execAndGet("SELECT count(*) FROM sqlite_schema").getInt() != 0) return false;
    if (sql().execAndGet("PRAGMA user_version").getInt() != 0) return false;
    const std::int64_t pages = sql().execAndGet("PRAGMA page_count").getInt64();
    const std::int64_t page_size = sql().execAndGet("PRAGMA page_size").getInt64();
    if (std::cmp_greater(std::filesystem::file_size(file_), std::max<std::int64_t>(pages, 1) * page_size))
        refuse_as_damaged("its first page says that it is empty");
    return true;
}

// Matches are looked up by their digests, in no order. A cache that holds their index saves a read for each.
void Database::size_cache() {
    constexpr std::int64_t matches_per_kibibyte = 12;
    const std::int64_t matches = sql().execAndGet("SELECT coalesce(max(id), 0) FROM matches").getInt64();
    const std::int64_t kibibytes = std::clamp<std::int64_t>(matches / matches_per_kibibyte, 2'000, 48'000);
    sql().exec(fmt::format("PRAGMA cache_size = -{}", kibibytes));
}

// A run finds the games to reuse through the indexes, which quick_check would not compare with their tables.
void Database::check_structure() {
    const std::string verdict = sql().execAndGet("PRAGMA integrity_check(1)").getString();
    if (verdict != "ok") refuse_as_damaged(verdict.substr(verdict.rfind('\n') + 1));
    // A page from an earlier day is sound in itself, but lacks rows that other tables name.
    SQLite::Statement orphan(sql(), "PRAGMA foreign_key_check");
    if (orphan.executeStep()) refuse_as_damaged(fmt::format("rows of {} are missing", orphan.getColumn(2).getString()));
}

void Database::check_version() {
    const int version = sql().execAndGet("PRAGMA user_version").getInt();
    if (sql().execAndGet("PRAGMA application_id").getInt() != application_id)
        throw InputError(shown_path(file_), "this database is not Taikai's; it was left as it is");
    if (version > schema_version) {
        throw InputError(shown_path(file_),
                         fmt::format("it was written by a newer Taikai (format {}; this one reads up to {}), and was "
                                     "left as it is. Upgrade Taikai, or use another folder",
                                     version, schema_version));
    }
    if (version < 1) refuse_as_damaged(fmt::format("there is no format {}", version));
}

void Database::create() {
    SQLite::Transaction transaction(sql());
    sql().exec(schema_tables);
    sql().exec(schema_tables_of_format_3);
    sql().exec(schema_views);
    for (int value = 0; value < 256; ++value) {
        const auto code = static_cast<char>(value);
        execute("INSERT INTO byte_values VALUES (?, ?)", std::string_view(&code, 1), value);
    }
    sql().exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, schema_version));
    transaction.commit();
}

SQLite::Statement& Database::cached(const std::string& text) {
    SQLite::Statement& statement = statements_.try_emplace(text, sql(), text).first->second;
    statement.tryReset();
    return statement;
}

void Database::refuse_as_damaged(const std::string& detail) const {
    connection_.check_unchanged();
    throw InputError(shown_path(file_),
                     fmt::format("it is damaged ({}), and was left as it is. Restore a copy, try the .recover command "
                                 "of sqlite3, or use another folder",
                                 printable(detail)));
}

void Database::explain(const SQLite::Exception& error) const {
    std::string cause = error.what();
    // SQLiteCpp's own errors have no code, and mean that a row or a column is missing.
    if (error.getErrorCode() < 0) refuse_as_damaged(cause);
    switch (error.getErrorCode() & 0xff) {
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB:
        case SQLITE_TOOBIG:
        case SQLITE_ERROR: refuse_as_damaged(cause);
        case SQLITE_FULL: cause = "the disk is full"; break;
        case SQLITE_IOERR: cause = io_problem(error); break;
        case SQLITE_READONLY:
        case SQLITE_CANTOPEN: cause = connection_.access_problem(); break;
        case SQLITE_BUSY: cause = "another program has locked it"; break;
        default: break;
    }
    throw std::runtime_error(fmt::format("{}: {}. The games stored so far are safe", shown_path(file_), cause));
}

}  // namespace taikai
