// The process between a job and its caller. It outlives either, even after kill -9, and then kills
// everything that the job started. Meanwhile it drains the job's output into a log.
#pragma once

#include <taikai/process/job.hpp>

namespace taikai {

// Call it in a new child of the caller. It forks again to run `job`, which must not return, and leaves
// it no descriptor but the standard three and those of `job_channel`. When the job ends or `caller`
// closes, it cleans up and sends `caller` the text of how the job ended.
[[noreturn]] void keep_job(const std::function<void()>& job, Channel& job_channel, Channel& caller,
                           const JobOptions& options);

}  // namespace taikai
