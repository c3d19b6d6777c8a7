// A run under mpirun. Rank 0 keeps the schedule and the store, and every rank runs a worker.
#pragma once

#include <taikai/cluster/transport.hpp>
#include <taikai/worker/local_pool.hpp>

namespace taikai {

class Cluster {
public:
    // Null unless this process is one of several ranks. Throws if it is, but this build has no MPI,
    // and if it is one of several tasks that Slurm has not connected.
    static std::unique_ptr<Cluster> join();
    explicit Cluster(std::unique_ptr<Transport> transport) : transport_(std::move(transport)) {}
    // On rank 0 it dismisses the other ranks, however the run ended.
    ~Cluster();

    bool is_leader() const { return transport_->rank() == 0; }
    int rank() const { return transport_->rank(); }
    int ranks() const { return transport_->ranks(); }
    // This rank's share of the machine.
    int fair_threads() const;

    // What rank 0 has learnt from the results folder, which the others may not see.
    struct Briefing {
        bool keeps_old_openings = false;
    };
    void send_briefing(const Briefing& briefing);
    // Nothing if rank 0 has already finished.
    std::optional<Briefing> await_briefing();

    // On rank 0: waits for the others, and joins their workers to its own. Throws InputError if one of
    // them could not prepare the tournament, or would play it differently.
    std::unique_ptr<WorkerPool> gather(const Plan& plan, std::unique_ptr<LocalPool> own);

    // On the other ranks, one of these two. Both return once rank 0 has finished.
    void serve(const Plan& plan, LocalPool& pool);
    void decline(const std::string& error);

private:
    void leave();

    std::unique_ptr<Transport> transport_;
};

}  // namespace taikai
