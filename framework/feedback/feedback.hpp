// A page for each student, with nothing of the others but their aliases.
#pragma once

#include <taikai/store/results.hpp>

namespace taikai {

struct FeedbackOptions {
    std::filesystem::path folder;
    Micros solve_time{};  // for each lost game
    std::vector<std::filesystem::path> plugin_paths;
    std::function<void(double done, const std::string& what)> on_progress;
};

// Returns the number of pages. Without submissions, every player gets one.
std::size_t write_feedback(const Results& results, const FeedbackOptions& options);

}  // namespace taikai
