// A job's keeper ends the job's subprocesses. This does the same for those started outside any job.
#pragma once

namespace taikai {

// From now on, the process groups passed to note_started() are killed when we end, even by kill -9.
void start_orphan_guard();
// Call it before starting a job, which must not inherit the guard.
void stop_orphan_guard();

// Both do nothing without a guard.
void note_started(int process_group);
void note_ended(int process_group);

}  // namespace taikai
