#pragma once

#include <taikai/plan/plan.hpp>
#include <taikai/schedule/schedule.hpp>
#include <taikai/store/recorder.hpp>

namespace taikai {

// Enters each pair in the store, and counts towards this run the stored games that still hold for it.
// Returns their number.
std::uint64_t reuse_stored_games(const Plan& plan, Schedule& schedule, Recorder& recorder);

// For games that may be of another version of a player: they count in this run, but no later one finds them.
std::int64_t unreusable_match(const Plan& plan, const Pair& pair, Recorder& recorder);

}  // namespace taikai
