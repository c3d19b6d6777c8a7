#pragma once

#include <taikai/store/recorder.hpp>
#include <taikai/tournament/plan.hpp>
#include <taikai/tournament/schedule.hpp>

namespace taikai {

// Enters each pair in the store, and counts towards this run the stored games that still hold for it.
// Returns their number.
std::uint64_t reuse_stored_games(const Plan& plan, Schedule& schedule, Recorder& recorder);

}  // namespace taikai
