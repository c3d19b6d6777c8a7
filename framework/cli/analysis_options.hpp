// What `compare`, `exact`, `audit`, `tree` and `replay` share. The readers throw InputError.
#pragma once

#include <taikai/analysis/player_pool.hpp>
#include <taikai/analysis/positions.hpp>

#include "options.hpp"
#include "progress.hpp"

namespace taikai::cli {

namespace option {
Option positions();
Option random();
Option plies();
Option seed();
Option timeout();
}  // namespace option

// Options that come from the command line, or else from a config.
class Choices {
public:
    explicit Choices(const Arguments& arguments, std::map<std::string, OptionText> from_config = {});

    std::optional<OptionText> find(const std::string& option) const;
    std::int64_t integer(const std::string& option, std::int64_t fallback, std::int64_t min, std::int64_t max) const;
    std::uint64_t seed() const;
    int threads() const;
    // The index of `format` among table, json, csv, markdown and then `more`.
    std::size_t format(const std::vector<std::string>& more, const std::string& fallback) const;
    // From moves and board, positions, or random and plies. Nothing if none of them is set.
    std::optional<PositionSet> positions(const Position& game, std::size_t usual_count, int usual_plies) const;

private:
    const Arguments& arguments_;
    std::map<std::string, OptionText> from_config_;
};

inline int read_threads(const Arguments& arguments) { return Choices(arguments).threads(); }

// From --timeout, --move-time and --nodes, where they are given.
void apply_limit_flags(const Arguments& arguments, std::vector<Entrant>& entrants);

// Shows a pool's progress in `line`, counting its tasks as `tasks` (a plural), and lets Ctrl-C end it tidily.
PoolOptions with_progress(ProgressLine& line, const std::string& tasks, int threads);
// Prints the failures on standard error and returns the exit status, or throws Interrupted.
int unanswered_status(const Unanswered& unanswered);

}  // namespace taikai::cli
