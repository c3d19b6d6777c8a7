#pragma once

#include <taikai/plan/plan.hpp>
#include <taikai/process/job.hpp>
#include <taikai/worker/heartbeat.hpp>

namespace taikai {

// The body of the worker process: takes Tasks from `link`, plays them with TBB on a thread for each
// heartbeat, and answers each with an Event. It is the only process that loads several players' plugins.
void run_worker(const Plan& plan, std::span<Heartbeat> heartbeats, JobLink& link);

}  // namespace taikai
