#pragma once

#include <taikai/process/job.hpp>
#include <taikai/tournament/beacon.hpp>
#include <taikai/tournament/plan.hpp>

namespace taikai {

// The body of the worker process: takes Tasks from `link`, plays them with TBB on a thread for each
// beacon, and answers each with an Event. It is the only process that loads several players' plugins.
void run_worker(const Plan& plan, std::span<Beacon> beacons, JobLink& link);

}  // namespace taikai
