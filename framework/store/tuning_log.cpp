#include <taikai/store/tuning_log.hpp>

#include "checksum.hpp"
#include "database.hpp"

namespace taikai {

TuningLog::TuningLog(const std::filesystem::path& folder, const std::string& key, bool fresh)
    : database_(std::make_unique<Database>(folder, Database::Access::write)) {
    database_->guarded([&] {
        database_->sql().exec("BEGIN IMMEDIATE");
        migrate(*database_);
        SQLite::Statement& row = database_->cached("SELECT id FROM tunings WHERE key = ? ORDER BY id");
        for (bind_all(row, key); !fresh && row.executeStep();) tuning_ = row.getColumn(0).getInt64();
        if (tuning_ != 0) return;
        database_->execute("INSERT INTO tunings (key) VALUES (?)", key);
        tuning_ = database_->sql().getLastInsertRowid();
    });
}

TuningLog::~TuningLog() = default;

std::uint64_t TuningLog::checksum_of_next(const TuningStep& step) const {
    Checksum sum;
    sum.add_all(static_cast<std::uint64_t>(tuning_), steps_, static_cast<std::uint64_t>(step.lead), step.forfeits);
    return sum.value();
}

void TuningLog::for_each_stored(const std::function<void(const TuningStep&)>& action) {
    database_->guarded([&] {
        SQLite::Statement& row =
            database_->cached("SELECT lead, forfeits, checksum FROM tuning_steps WHERE tuning = ? ORDER BY step");
        for (bind_all(row, tuning_); row.executeStep(); ++steps_) {
            const TuningStep step{row.getColumn(0).getInt64(), count_at(row, 1)};
            if (count_at(row, 2) != checksum_of_next(step))
                database_->refuse_as_damaged("the steps of a tuning are not as they were stored");
            action(step);
        }
    });
}

void TuningLog::add(const TuningStep& step) {
    database_->guarded([&] {
        database_->execute("INSERT INTO tuning_steps VALUES (?, ?, ?, ?, ?)", tuning_, steps_, step.lead, step.forfeits,
                           checksum_of_next(step));
    });
    ++steps_;
}

void TuningLog::commit() {
    database_->guarded([&] { database_->sql().exec("COMMIT; BEGIN IMMEDIATE"); });
}

}  // namespace taikai
