// results.db as a file of ours: checking its format, and explaining its errors. Private to this folder.
#pragma once

#include <filesystem>
#include <map>

#include "connection.hpp"

namespace taikai {

class Database {
public:
    // `amend` is for rewriting a row, which is not worth a check of the whole file.
    enum class Access : std::uint8_t { read, amend, write };

    // Throws InputError, before changing anything, for a file that is damaged, foreign or too new.
    Database(const std::filesystem::path& folder, Access access);

    SQLite::Database& sql() { return connection_.sql(); }
    // Prepared once and reset, so a second call with the same text ends the first's use.
    SQLite::Statement& cached(const std::string& text);
    // Runs a cached statement that gives no rows, with its values as bind_all() takes them.
    void execute(const std::string& text, const auto&... values);

    // Runs `action`, turning SQLite's errors into ones that name the file and the cause.
    template <class Action>
    auto guarded(Action action) {
        try {
            if constexpr (std::is_void_v<decltype(action())>) {
                action();
                connection_.check_unchanged();
            } else {
                auto result = action();
                connection_.check_unchanged();
                return result;
            }
        } catch (const SQLite::Exception& error) {
            explain(error);
        }
    }
    [[noreturn]] void refuse_as_damaged(const std::string& detail) const;

private:
    bool is_blank();
    void check_version();
    void size_cache();
    void check_structure();
    void create();
    [[noreturn]] void explain(const SQLite::Exception& error) const;

    std::filesystem::path file_;
    Connection connection_;
    std::map<std::string, SQLite::Statement> statements_;
};

// Brings a file of an earlier format up to today's; readers take every format as it is. Call it inside a
// transaction, so that a run that is refused leaves the file as it was.
void migrate(Database& database);
// Release 1 stored no seal, but it stored most facts twice. This refuses a run of its making in which they disagree.
// The rules here are that release's, and must not follow later changes. The two texts are the run's stored JSON.
void check_unsealed_run(Database& database, const std::string& info, const std::string& execution);

// SQLite's integers are signed; counts keep their bits.
inline std::int64_t to_sql(std::uint64_t count) { return static_cast<std::int64_t>(count); }
inline std::uint64_t count_at(const SQLite::Statement& row, int column) {
    return static_cast<std::uint64_t>(row.getColumn(column).getInt64());
}

// Binds the values in order. Unsigned ones are counts, and a string_view is a blob.
template <class... Values>
SQLite::Statement& bind_all(SQLite::Statement& statement, const Values&... values) {
    int index = 0;
    const auto bind_one = [&]<class Value>(const Value& value) {
        if constexpr (std::is_same_v<Value, std::string_view>)
            statement.bindNoCopy(++index, static_cast<const void*>(value.data()), static_cast<int>(value.size()));
        else if constexpr (std::is_same_v<Value, std::string>) statement.bind(++index, value);
        else statement.bind(++index, static_cast<std::int64_t>(value));
    };
    (bind_one(values), ...);
    return statement;
}

void Database::execute(const std::string& text, const auto&... values) { bind_all(cached(text), values...).exec(); }

}  // namespace taikai
