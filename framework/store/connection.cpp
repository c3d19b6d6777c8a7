#include "connection.hpp"

#include <iostream>
#include <thread>

#include <fmt/format.h>
#include <sqlite3.h>

#include <taikai/base/files.hpp>
#include <taikai/process/signals.hpp>
#include <taikai/store/results.hpp>

#include "file_system.hpp"

namespace taikai {
namespace {

constexpr int lock_patience_ms = 10'000;
constexpr int lock_retry_ms = 10;
constexpr int lock_attempts = lock_patience_ms / lock_retry_ms;

std::string uri_of(const std::filesystem::path& file) {
    std::string uri = "file:";
    for (const char c : file.string()) uri += c == '/' ? "/" : fmt::format("%{:02x}", static_cast<unsigned char>(c));
    return uri;
}

bool has_content(const std::filesystem::path& file) {
    std::error_code missing;
    return std::filesystem::file_size(file, missing) > 0 && !missing;
}

// Closing a descriptor of our own would drop every lock that this process has on the file, so SQLite's is used.
sqlite3_file& file_under(SQLite::Database& sql) {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(sql.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    return *file;
}

// Returns 0, or the errno of a file system without locks, which SQLite would take for a busy or a failing one.
int take_read_lock(sqlite3_file& file) {
    for (int attempt = 0;; ++attempt) {
        errno = 0;
        const int status = file.pMethods->xLock(&file, SQLITE_LOCK_SHARED);
        if (status == SQLITE_OK) return 0;
        if (means_no_locks(errno)) return errno;
        if (status != SQLITE_BUSY || attempt == lock_attempts) throw SQLite::Exception(sqlite3_errstr(status), status);
        std::this_thread::sleep_for(std::chrono::milliseconds(lock_retry_ms));
    }
}

// Asking in SQL would already make the log's files.
bool uses_log(sqlite3_file& file) {
    constexpr int read_version_offset = 19;
    constexpr char log_version = 2;
    char version = 0;
    return file.pMethods->xRead(&file, &version, 1, read_version_offset) == SQLITE_OK && version == log_version;
}

// Without a log, a commit must wait for every reader. A slow one may hold the run up, but must not end it.
int wait_for_readers(void* file, int attempt) {
    if (attempt >= lock_attempts && interrupted()) return 0;
    if (attempt == lock_attempts) {
        std::cerr << fmt::format("\nWaiting for another program to finish reading {}.\n",
                                 shown_path(*static_cast<const std::filesystem::path*>(file)));
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(lock_retry_ms));
    return 1;
}

}  // namespace

// Only one thread at a time uses a connection, so it needs no mutex.
void Connection::open(const std::string& options, int flags) {
    sql_.emplace(uri_of(file_) + "?" + options, flags | SQLite::OPEN_URI | SQLite::OPEN_NOMUTEX, lock_patience_ms);
    sql().exec("PRAGMA cell_size_check = ON");
}

void Connection::open_to_read() {
    open("readonly_shm=1", SQLite::OPEN_READONLY);
    // While we hold this lock, a run that ends cannot take its log away.
    const int lock_error = take_read_lock(file_under(sql()));
    if (lock_error != 0 && has_content(beside("-journal"))) {
        throw std::runtime_error(fmt::format("{}: it is in the middle of a write, and {}. Copy the folder elsewhere",
                                             shown_path(file_), no_locks_text(lock_error)));
    }
    const bool logged = uses_log(file_under(sql()));
    const bool can_share_log = lock_error == 0 && !is_on_network(file_.parent_path());
    const bool owns_log =
        acts_as_owner(file_) && can_write(file_) && can_write(file_.parent_path()) && !unwritable_side_file();
    const bool has_log = std::filesystem::exists(beside("-wal")) && std::filesystem::exists(beside("-shm"));
    if (logged ? can_share_log && owns_log : lock_error == 0) {
        // Only a connection that may write can clear the log away, or undo the last write of a killed run.
        open("", SQLite::OPEN_READWRITE);
    } else if (!can_share_log || !has_log) {
        open_without_locks();
    }
    sql().exec("PRAGMA query_only = ON; BEGIN");
}

void Connection::open_without_locks() {
    unlocked_stamp_ = write_stamp(file_);
    if (!has_content(beside("-wal"))) return open("immutable=1", SQLite::OPEN_READONLY);
    // A connection that believes itself alone keeps the log's index in its own memory, not in a -shm file.
    open("vfs=unix-none", SQLite::OPEN_READONLY);
    sqlite3_db_config(sql().getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    sql().exec("PRAGMA locking_mode = EXCLUSIVE");
}

void Connection::open_to_write() {
    // SQLite would fall back to reading, and leave read-only files beside it.
    if ((std::filesystem::exists(file_) && !can_write(file_)) || unwritable_side_file())
        throw SQLite::Exception(sqlite3_errstr(SQLITE_READONLY), SQLITE_READONLY);
    open("", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    if (!is_on_network(file_.parent_path())) return;
    sqlite3_busy_handler(sql().getHandle(), wait_for_readers, &file_);
    // So that a log that the file came with is read without shared memory.
    sql().exec("PRAGMA locking_mode = EXCLUSIVE");
}

void Connection::choose_journal() {
    sql().exec("PRAGMA page_size = 16384");
    if (!is_on_network(file_.parent_path())) {
        // A log lets others read during a run. NORMAL may lose the last commits to a power cut, but never the file.
        sql().exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
        return;
    }
    sql().exec("PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL; PRAGMA locking_mode = NORMAL");
    // Pages that spill from the cache keep readers out until the next commit, so up to 64 MiB stay in it.
    sql().exec("PRAGMA cache_spill = -65536");
    std::error_code ignored;
    std::filesystem::remove(beside("-shm"), ignored);
}

std::string write_stamp(const std::filesystem::path& file) {
    std::string stamp;
    for (const std::string& path : {file.string(), file.string() + "-wal"}) {
        if (!has_content(path)) continue;
        std::error_code gone;
        const auto size = std::filesystem::file_size(path, gone);
        const auto time = std::filesystem::last_write_time(path, gone);
        stamp += fmt::format("{}:{};", size, time.time_since_epoch().count());
    }
    return stamp;
}

void Connection::check_unchanged() const {
    if (unlocked_stamp_ && *unlocked_stamp_ != write_stamp(file_))
        throw std::runtime_error(shown_path(file_) + ": a run changed it while it was being read; try again");
}

std::optional<std::filesystem::path> Connection::unwritable_side_file() const {
    for (const char* suffix : {"-wal", "-shm", "-journal"})
        if (!can_write(beside(suffix)) && errno != ENOENT) return beside(suffix);
    return std::nullopt;
}

std::string Connection::access_problem() const {
    if (std::filesystem::exists(file_) && !can_read(file_)) return "you may not read it";
    if (!can_write(file_) && has_content(beside("-journal")))
        return "a run was killed in the middle of a write, which only someone who may write the file can undo, "
               "for example with `taikai report`";
    const std::optional<std::filesystem::path> side_file = unwritable_side_file();
    if (!side_file || !can_write(file_))
        return "it cannot be opened for writing; the file or its folder may be read-only";
    const bool holds_games = has_content(beside("-wal")) || has_content(beside("-journal"));
    return fmt::format("{} beside it is read-only or another user's; {}", side_file->filename().string(),
                       holds_games ? "make it writable, or copy the folder"
                                   : "once nobody is reading, delete results.db-wal and results.db-shm");
}

}  // namespace taikai
