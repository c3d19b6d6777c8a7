#pragma once

#include <taikai/plan/task.hpp>
#include <taikai/worker/heartbeat.hpp>
#include <taikai/worker/live_players.hpp>

namespace taikai {

// Plays a task's games in order, up to its end, a forfeit, or the heartbeat's request to close.
// A fault of a player in this process is not trusted, other than computing for too long: it gives LostTasks.
// The heartbeat still names the task afterwards.
Event play_task(const Plan& plan, const Task& task, LivePlayers& live_players, Heartbeat& heartbeat);

}  // namespace taikai
