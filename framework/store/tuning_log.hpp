// The results of a tuning's steps, in results.db. The values follow from them.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>

namespace taikai {

struct TuningStep {
    std::int64_t lead = 0;  // the first side's wins less its losses
    std::uint64_t forfeits = 0;
};

class Database;

// Nothing lasts until commit(). Hold the folder's lock first, and have no Recorder meanwhile.
class TuningLog {
public:
    // `key` is a digest of all that decides the steps. A fresh log leaves any earlier one with that key aside.
    TuningLog(const std::filesystem::path& folder, const std::string& key, bool fresh);
    ~TuningLog();

    // In order. Call it before add().
    void for_each_stored(const std::function<void(const TuningStep&)>& action);
    void add(const TuningStep& step);
    void commit();

private:
    std::uint64_t checksum_of_next(const TuningStep& step) const;

    std::unique_ptr<Database> database_;
    std::int64_t tuning_ = 0;
    std::uint64_t steps_ = 0;
};

}  // namespace taikai
