// Opens results.db in the way that its permissions and its file system allow. Private to this folder.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <SQLiteCpp/SQLiteCpp.h>

namespace taikai {

class Connection {
public:
    explicit Connection(std::filesystem::path file) : file_(std::move(file)) {}

    // Starts one snapshot, and leaves nothing beside the file that could keep its owner out.
    void open_to_read();
    // Changes nothing yet, so that the file can still be refused.
    void open_to_write();
    // Call it before the first write.
    void choose_journal();

    SQLite::Database& sql() { return *sql_; }
    // Throws if a file that is being read without locks is no longer as it was.
    void check_unchanged() const;
    // Why SQLite could not open or write the file.
    std::string access_problem() const;

private:
    void open(const std::string& options, int flags);
    void open_without_locks();
    std::filesystem::path beside(const char* suffix) const { return file_.string() + suffix; }
    std::optional<std::filesystem::path> unwritable_side_file() const;

    std::filesystem::path file_;
    std::optional<SQLite::Database> sql_;
    std::optional<std::string> unlocked_stamp_;
};

}  // namespace taikai
